"""What the request on this thread may use. Code at any depth announces memory, and asks whether to go on.

Outside a request nothing is limited, and these functions do nothing.
"""

import mmap
from collections.abc import Iterable
from contextvars import ContextVar
from typing import Protocol

_MAP_FROM_BYTES = 2**21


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


def joined(chunks: Iterable[bytes]) -> bytes:
    """Takes the memory of each as it comes.

    Many go to mapped memory meanwhile. In the heap, they or a growing buffer would stay resident once freed.
    """
    mapped: list[mmap.mmap] = []
    latest: list[bytes] = []
    n_bytes = 0
    for chunk in chunks:
        take_memory(len(chunk))
        latest.append(chunk)
        if (n_bytes := n_bytes + len(chunk)) >= _MAP_FROM_BYTES:
            mapped.append(mmap.mmap(-1, n_bytes, mmap.MAP_PRIVATE))
            for each in latest:
                mapped[-1].write(each)
            latest, n_bytes = [], 0
    with Scratch():
        take_memory(sum(map(len, mapped)) + n_bytes)
        return b"".join([*mapped, *latest])


class Scratch:
    """Memory that is taken within `with Scratch():` is free again after it."""

    def __enter__(self) -> None:
        self._allowance = CURRENT.get()
        self._n_bytes = self._allowance.n_bytes if self._allowance else 0

    def __exit__(self, *_: object) -> None:
        if self._allowance:
            self._allowance.n_bytes = self._n_bytes
