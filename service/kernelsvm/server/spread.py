"""Spreads connections evenly over the web workers.

Left alone, the worker that wakes first accepts a whole burst of connections, and keeps them while they last.
"""

import mmap
import time
from typing import Any

from kernelsvm.api.counts import SLOTS_FOR_EACH_WORKER

_ABSENT = 2**62
_PATIENCE_SECONDS = 0.05


class Tally:
    """What each worker holds and has accepted, in memory that they share. It is made before they fork."""

    def __init__(self, n_workers: int) -> None:
        size = SLOTS_FOR_EACH_WORKER * n_workers
        numbers = memoryview(mmap.mmap(-1, 2 * 8 * size)).cast("q")
        self.held, self.accepted = numbers[:size], numbers[size:]
        for slot in range(size):
            self.held[slot] = _ABSENT

    def enrol(self, master: Any, worker: Any) -> None:
        """gunicorn's `pre_fork`. Workers beyond the last slot share the first, which skews the spread."""
        taken = {other.share.slot for other in master.WORKERS.values()}
        worker.share = Share(self, min(set(range(len(self.held))) - taken, default=0))

    def strike(self, master: Any, worker: Any) -> None:
        """gunicorn's `child_exit`."""
        worker.share.hold(None)


class Share:
    """One worker's place in the tally."""

    def __init__(self, tally: Tally, slot: int) -> None:
        self.slot = slot
        self._tally = tally
        self._accepted_by_others = -1
        self._waiting_since = 0.0

    def hold(self, n_connections: int | None) -> None:
        """None says that this worker takes no more."""
        self._tally.held[self.slot] = _ABSENT if n_connections is None else n_connections

    def count_accepted(self) -> None:
        self._tally.accepted[self.slot] += 1

    def is_due(self) -> bool:
        """Whether the next connection is ours: nobody holds fewer, or those who do have stopped accepting."""
        held, accepted = self._tally.held, self._tally.accepted
        if held[self.slot] <= min(held):
            return True
        by_others = sum(accepted) - accepted[self.slot]
        if by_others != self._accepted_by_others:
            self._accepted_by_others, self._waiting_since = by_others, time.monotonic()
        return time.monotonic() - self._waiting_since > _PATIENCE_SECONDS
