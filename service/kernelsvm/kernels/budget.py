"""Lets a caller refuse arithmetic and memory before they are spent. Without a budget there is no limit."""

from contextvars import ContextVar
from typing import Protocol

from kernelsvm.allowance import take_memory

# A number, and the copies on the way to it.
_BYTES_A_CELL = 3 * 8


class Budget(Protocol):
    """Each method raises to refuse."""

    def spend(self, operations: float) -> None: ...

    def reserve(self, n_cells: int, what: str, remedy: str) -> None: ...


CURRENT: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(operations: float) -> None:
    """Announce work. An operation is a step of a dense dot product: about a ten-billionth of a second."""
    if budget := CURRENT.get():
        budget.spend(operations)


def reserve(n_cells: int, what: str, remedy: str) -> None:
    """Announce that `what` is about to take the room of so many numbers."""
    if budget := CURRENT.get():
        budget.reserve(n_cells, what, remedy)
    take_memory(_BYTES_A_CELL * n_cells)
