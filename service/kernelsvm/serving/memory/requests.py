"""A request's allowance: memory from the budget, and time for as long as its caller stays."""

import math
import random
import time
from typing import Protocol

from kernelsvm.errors import Busy, CallerGone, KernelSVMError, OverLimit
from kernelsvm.serving.memory.allocator import give_back
from kernelsvm.serving.memory.ledger import SMALL_BYTES, Claim, Ledger
from kernelsvm.serving.memory.sizes import MIB
from kernelsvm.settings import variable

# A request that needs less does not look at the ledger at all.
UNCLAIMED_BYTES = 4 * MIB
WAIT_SECONDS = 10.0  # For all of a request's waits together.
# Requests that each hold a part may all be waiting for more. Then the later ones give theirs up.
_GIVE_WAY_SECONDS = 2.0
_POLL_SECONDS = 0.02
_STEP_BYTES = 8 * MIB


class Caller(Protocol):
    def has_hung_up(self) -> bool: ...

    def free_slot(self) -> None:
        """Let another request work in this one's place."""


class RequestAllowance:
    """A `refusal` is final. Readers catch errors to try another reading, and must not get past it."""

    def __init__(self, ledger: Ledger, caller: Caller | None = None) -> None:
        self.n_bytes = 0.0
        self.claim: Claim | None = None
        self.refusal: KernelSVMError | None = None
        self._expected = self._waited_seconds = 0.0
        self._ledger, self._caller, self._granted = ledger, caller, UNCLAIMED_BYTES

    def take(self, n_bytes: float) -> None:
        self.n_bytes += n_bytes
        if self.refusal:
            raise self.refusal
        if self.n_bytes > self._granted:
            self.require_possible(self.n_bytes)
            self._grow(self.n_bytes)

    def require_possible(self, n_bytes: float) -> None:
        if n_bytes > (budget := self._ledger.shares.budget):
            self.refusal = OverLimit(
                f"The request needs at least {n_bytes:,.0f} bytes of memory, and this server has {budget:,} "
                f"for all its requests and fits ({variable('memory_bytes')}). Send fewer rows at a time, or "
                "numbers as Parquet or .npy.",
                code="too_much_memory",
            )
            raise self.refusal

    def expect(self, n_bytes: float) -> None:
        """Claim ahead, since a request that waits before it holds anything is in nobody's way."""
        if n_bytes > max(self._granted, self._expected):
            self._expected = n_bytes
            # It is only a guess, and must not keep out a request that would fit.
            most = (self._ledger.shares.budget - self._ledger.claimed_bytes()["fits"]) / 3
            if min(n_bytes, most) > self._granted:
                self._grow(min(n_bytes, most))

    def expect_nothing(self) -> None:
        """Keep only what has been taken."""
        if self.claim:
            self.claim.shrink(_STEP_BYTES * math.ceil(self.n_bytes / _STEP_BYTES))
            self._granted = max(self.claim.n_bytes, UNCLAIMED_BYTES)

    def check(self) -> None:
        if self._caller and self._caller.has_hung_up():
            self.refusal = CallerGone("The caller hung up, so the work was stopped.")
        if self.refusal:
            raise self.refusal

    def stand_aside(self) -> None:
        self.release()
        if self._caller:
            self._caller.free_slot()

    def release(self) -> None:
        self.refusal = None  # Its traceback holds the rows.
        if self.claim:
            give_back(self.claim.n_bytes)
            self.claim.close()
        self.n_bytes, self.claim, self._granted = 0.0, None, UNCLAIMED_BYTES

    def _grow(self, needed: float) -> None:
        claim = self.claim = self.claim or Claim(self._ledger)
        n_bytes = min(_STEP_BYTES * math.ceil(needed / _STEP_BYTES), claim.budget)
        began = time.monotonic()
        while not claim.try_to_grow(n_bytes):
            gives_way = claim.n_bytes > SMALL_BYTES and claim.is_behind_others()
            seconds = time.monotonic() - began
            if self._waited_seconds + seconds > WAIT_SECONDS or (gives_way and seconds > _GIVE_WAY_SECONDS):
                self.refusal = Busy(
                    f"The request needs {n_bytes:,} bytes of memory, and other work is using too much of the "
                    f"{claim.budget:,} that this server has ({variable('memory_bytes')}). Send it again "
                    "later, or send fewer rows at a time.",
                    code="memory_busy",
                )
                raise self.refusal
            if self._caller:
                self._caller.free_slot()
            time.sleep(_POLL_SECONDS * (1 + random.random()))
            self.check()
        self._granted = n_bytes
        self._waited_seconds += time.monotonic() - began
