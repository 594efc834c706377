"""What the request on this thread may use. Code at any depth announces memory, and asks whether to go on.

Outside a request nothing is limited, and these functions do nothing.
"""

from contextvars import ContextVar
from typing import Protocol


class Allowance(Protocol):
    """`take` and `check` raise to end the request. Only `check` may be called from other threads."""

    n_bytes: float

    def take(self, n_bytes: float) -> None: ...

    def check(self) -> None: ...

    def stand_aside(self) -> None: ...


CURRENT: ContextVar[Allowance | None] = ContextVar("allowance", default=None)


def take_memory(n_bytes: float) -> None:
    """Before allocating about so much. It counts until the request ends, and the call may wait for room."""
    if allowance := CURRENT.get():
        allowance.take(n_bytes)


def check_wanted() -> None:
    """Between steps of long work: raises if the caller has hung up."""
    if allowance := CURRENT.get():
        allowance.check()


def stand_aside() -> None:
    """For a request that has dropped its rows and will now only wait: others get its memory and its slot."""
    if allowance := CURRENT.get():
        allowance.stand_aside()


class Scratch:
    """Memory that is taken within `with Scratch():` is free again after it."""

    def __enter__(self) -> None:
        self._allowance = CURRENT.get()
        self._n_bytes = self._allowance.n_bytes if self._allowance else 0

    def __exit__(self, *_: object) -> None:
        if self._allowance:
            self._allowance.n_bytes = self._n_bytes
