"""Spreads connections evenly over the web workers.

Left alone, the worker that wakes first accepts a whole burst of connections, and keeps them while they last.
"""

import mmap
import time
from typing import Any

from kernelsvm.api.monitoring.metrics import SLOTS_FOR_EACH_WORKER

_ABSENT = 2**62
_STALLED_SECONDS = 0.05


class ConnectionCounts:
    """Each worker's open and accepted connections, in shared memory. It is made before they fork."""

    def __init__(self, n_workers: int) -> None:
        size = SLOTS_FOR_EACH_WORKER * n_workers
        numbers = memoryview(mmap.mmap(-1, 2 * 8 * size)).cast("q")
        self.open_counts, self.accepted = numbers[:size], numbers[size:]
        for slot in range(size):
            self.open_counts[slot] = _ABSENT

    def add_worker(self, master: Any, worker: Any) -> None:
        """gunicorn's `pre_fork`. Workers beyond the last slot share the first, which skews the spread."""
        taken = {other.load.slot for other in master.WORKERS.values()}
        worker.load = WorkerLoad(self, min(set(range(len(self.open_counts))) - taken, default=0))

    def remove_worker(self, master: Any, worker: Any) -> None:
        """gunicorn's `child_exit`."""
        worker.load.set_open(None)


class WorkerLoad:
    """One worker's entry in the connection counts."""

    def __init__(self, counts: ConnectionCounts, slot: int) -> None:
        self.slot = slot
        self._counts = counts
        self._accepted_by_others = -1
        self._waiting_since = 0.0

    def set_open(self, n_connections: int | None) -> None:
        """None says that this worker takes no more."""
        self._counts.open_counts[self.slot] = _ABSENT if n_connections is None else n_connections

    def count_accepted(self) -> None:
        self._counts.accepted[self.slot] += 1

    def should_accept(self) -> bool:
        """Whether the next connection is ours: nobody holds fewer, or those who do have stopped accepting."""
        open_counts, accepted = self._counts.open_counts, self._counts.accepted
        if open_counts[self.slot] <= min(open_counts):
            return True
        by_others = sum(accepted) - accepted[self.slot]
        if by_others != self._accepted_by_others:
            self._accepted_by_others, self._waiting_since = by_others, time.monotonic()
        return time.monotonic() - self._waiting_since > _STALLED_SECONDS
