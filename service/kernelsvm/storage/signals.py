"""Tells the processes that share a store that something changed, for the price of reading eight bytes."""

import mmap
import os
import time
from enum import IntEnum
from pathlib import Path

_STAMP_BYTES = 8
_POLL_SECONDS = 0.004


class Topic(IntEnum):
    MODELS = 0
    JOB_QUEUED = 1
    JOB_ENDED = 2


class Signals:
    """One stamp per topic in a memory-mapped file.

    A writer commits and then announces. A reader takes the stamp and then queries, and may keep the answer
    for as long as the stamp stays the same. Stamps are random, not counted, so writers need no lock.
    """

    def __init__(self, path: Path) -> None:
        with path.open("a+b", buffering=0) as file:
            # Written out, not left as a hole: touching a hole on a full disk kills the process.
            if os.fstat(file.fileno()).st_size < mmap.PAGESIZE:
                file.write(bytes(mmap.PAGESIZE))
            self._stamps = mmap.mmap(file.fileno(), mmap.PAGESIZE)

    def stamp(self, topic: Topic) -> bytes:
        return self._stamps[topic * _STAMP_BYTES : (topic + 1) * _STAMP_BYTES]

    def announce(self, topic: Topic) -> None:
        self._stamps[topic * _STAMP_BYTES : (topic + 1) * _STAMP_BYTES] = os.urandom(_STAMP_BYTES)

    def wait(self, topic: Topic, seen: bytes, timeout_seconds: float) -> bytes:
        """The topic's stamp, as soon as it differs from `seen` or the time is up."""
        deadline = time.monotonic() + timeout_seconds
        while (stamp := self.stamp(topic)) == seen and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        return stamp
