"""Who has claimed how much of the budget, across the processes of a host.

The ledger is a set of byte-range locks on the temporary folder, which a container has to itself. A claim of
n MiB is a lock of n bytes, and a place in a queue is a lock at the time of arrival. So a process that is
killed gives back all that it had, none can freeze while it holds up the others, and nothing is written.
"""

import fcntl
import os
import struct
import tempfile
import time
import zlib
from collections.abc import Iterator

from kernelsvm.serving.memory.sizes import MIB, Shares
from kernelsvm.settings import Settings

# A request's claim up to this size does not queue, and may use the spare memory.
SMALL_BYTES = 32 * MIB
# An offset has 16 bits for the ledger and 2 for the part. The rest are a claim's lane and its length, or the
# milliseconds of a place.
_PART_BITS, _LENGTH_BITS = 44, 26
_REQUESTS, _FITS, _QUEUE, _PAUSED_FITS = range(4)
_FLOCK = struct.Struct("hhqqi")


class Ledger:
    """Processes share one if they have the same store and the same memory."""

    def __init__(self, settings: Settings, shares: Shares) -> None:
        self.shares, self.folder = shares, tempfile.gettempdir()
        self.number = zlib.crc32(os.fsencode(f"{settings.store} {shares.total}")) % 2**16

    def claimed_bytes(self) -> dict[str, int]:
        with Claim(self) as nothing:
            return {"requests": nothing.of_others(_REQUESTS), "fits": nothing.of_others(_FITS)}


class Claim:
    """One request's or one fit's part of the budget, from 0 bytes up. For one thread at a time."""

    _descriptor: int | None = None

    def __init__(self, ledger: Ledger, *, is_fit: bool = False) -> None:
        self.n_bytes, self.budget = 0, ledger.shares.budget
        self._ledger, self._is_fit = ledger, is_fit
        self._place = int(time.monotonic() * 1000)
        self._lane: int | None = None
        self._descriptor = os.open(ledger.folder, os.O_RDONLY)

    def __enter__(self) -> "Claim":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    __del__ = close

    def try_to_grow(self, n_bytes: int) -> bool:
        """If there is no room, the claim stays as it is and takes its place in the queue.

        Work that has begun may grow out of turn, since only its end frees what it has.
        """
        is_small = n_bytes <= SMALL_BYTES and not self._is_fit
        room = self.budget - n_bytes
        has_turn = is_small or self.n_bytes > SMALL_BYTES or not self.is_behind_others()
        if has_turn and self._in_the_way(is_small) <= room:
            self._lock(n_bytes)
            if self._in_the_way(is_small) <= room:  # Another may have grown at the same moment.
                self.n_bytes = n_bytes
                self._queue_in(None)
                return True
            self._lock(self.n_bytes)
        # Fits may last for hours, so whoever needs their memory does not hold up the queue.
        is_paused_fit = self._is_fit and self.n_bytes > 0
        self._queue_in(_QUEUE if self.of_others(_FITS) <= room else _PAUSED_FITS if is_paused_fit else None)
        return False

    def shrink(self, n_bytes: int) -> None:
        if n_bytes < self.n_bytes:
            self._lock(n_bytes)
            self.n_bytes = n_bytes

    def is_behind_others(self) -> bool:
        return any(self._locks(self._start(_QUEUE), self._place))

    def is_in_deadlock(self, n_bytes: int) -> bool:
        """Whether this fit needs the memory of other fits, while one that came no later waits likewise."""
        is_blocked = self.of_others(_FITS) + n_bytes > self.budget
        return is_blocked and any(self._locks(self._start(_PAUSED_FITS), self._place + 1))

    def of_others(self, part: int) -> int:
        return MIB * sum(self._locks(self._start(part), 1 << _PART_BITS))

    def _in_the_way(self, is_small: bool) -> int:
        """Others' claims on the budget, once the small ones have been put in the spare memory."""
        requests = [MIB * length for length in self._locks(self._start(_REQUESTS), 1 << _PART_BITS)]
        spare = self._ledger.shares.spare
        if not is_small:
            spare = min(spare, sum(each for each in requests if each <= SMALL_BYTES))
        return self.of_others(_FITS) + sum(requests) - spare

    def _start(self, part: int) -> int:
        return (self._ledger.number << 2 | part) << _PART_BITS

    def _lock(self, n_bytes: int) -> None:
        length = max(-(-n_bytes // MIB), 1)
        while self._lane is None:
            number = int.from_bytes(os.urandom(4)) % 2 ** (_PART_BITS - _LENGTH_BITS)
            lane = self._start(_FITS if self._is_fit else _REQUESTS) + (number << _LENGTH_BITS)
            self._lane = None if any(self._locks(lane, 1)) else lane
        self._call(fcntl.F_OFD_SETLK, fcntl.F_RDLCK, self._lane, length)
        self._call(fcntl.F_OFD_SETLK, fcntl.F_UNLCK, self._lane + length, (1 << _LENGTH_BITS) - length)

    def _queue_in(self, wanted: int | None) -> None:
        for part in (_QUEUE, _PAUSED_FITS):
            kind = fcntl.F_RDLCK if part == wanted else fcntl.F_UNLCK
            self._call(fcntl.F_OFD_SETLK, kind, self._start(part) + self._place, 1)

    def _locks(self, start: int, length: int) -> Iterator[int]:
        """The lengths of others' locks in this range. The system names one at a time, in no order."""
        ranges = [(start, start + length)]
        while ranges:
            start, end = ranges.pop()
            if start < end:
                kind, _, at, length, _ = self._call(fcntl.F_OFD_GETLK, fcntl.F_WRLCK, start, end - start)
                if kind != fcntl.F_UNLCK:
                    yield at + length - max(at, start)  # One that has just grown is found twice.
                    ranges += [(start, at), (at + length, end)]

    def _call(self, command: int, kind: int, start: int, length: int) -> tuple[int, ...]:
        assert self._descriptor is not None
        request = _FLOCK.pack(kind, os.SEEK_SET, start, length, 0).ljust(32, b"\0")
        return _FLOCK.unpack_from(fcntl.fcntl(self._descriptor, command, request))
