"""Keeps a child within its time and the host's memory, and kills it if it is no longer wanted."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import psutil

from kernelsvm.errors import Busy, Conflict, Invalid, KernelSVMError, Unavailable
from kernelsvm.serving.memory.ledger import Claim
from kernelsvm.serving.memory.sizes import MIB
from kernelsvm.settings import Settings, variable

_MEASURE_EVERY_SECONDS = 0.05
_ASK_EVERY_SECONDS = 0.5
# What a child may allocate between two measurements.
_HEADROOM_BYTES = 128 * MIB
# A child that ran for less of the time that it was ready to was short of processor time.
_ENOUGH_SHARE, _LEAST_JUDGED_SECONDS = 0.7, 0.5


class NoRoom(Busy):
    """The child had to give up its memory. With a claim of `n_bytes` from the start, it would get further."""

    def __init__(self, n_bytes: int) -> None:
        super().__init__("Other work is using the memory that the fit needs.", code="memory_busy")
        self.n_bytes = n_bytes


class Watchdog:
    """For one child. `stopped` is set once it has ended, for any reason.

    Its claim follows the memory that the child has added since it was forked. While the claim cannot grow,
    the child is paused and so is its clock; unless it `may_wait`, it is killed instead.
    """

    def __init__(
        self,
        settings: Settings,
        timeout_seconds: float,
        is_wanted: Callable[[], bool],
        claim: Claim,
        *,
        may_wait: bool = True,
        is_fit: bool = True,
    ) -> None:
        self.kill_reason: KernelSVMError | None = None
        self.stopped = threading.Event()
        self._settings, self._timeout_seconds, self._is_wanted = settings, timeout_seconds, is_wanted
        self._claim, self._may_wait = claim, may_wait
        self._subject, self._easing = ("fit", "lower C, scale the columns, ") if is_fit else ("job", "")
        self._headroom_bytes = min(_HEADROOM_BYTES, claim.budget // 8)
        self._clock_runs = True

    def wait_for_room(self, n_bytes: int) -> None:
        """Before the child starts, for what it is expected to need."""
        n_bytes, asked = self._with_headroom(n_bytes), time.monotonic()
        while not self._claim.try_to_grow(n_bytes):
            if not self._may_wait:
                raise NoRoom(n_bytes)
            time.sleep(_MEASURE_EVERY_SECONDS)
            if time.monotonic() - asked > _ASK_EVERY_SECONDS:
                if not self._seems_wanted():
                    raise _unwanted()
                asked = time.monotonic()

    @contextmanager
    def watching(self, pid: int) -> Iterator[None]:
        """The process does not outlive the block."""
        child = measuring = None
        with suppress(psutil.NoSuchProcess):
            child = psutil.Process(pid)
            # Two threads, since asking can hang on the database, and the limits must hold meanwhile.
            threading.Thread(target=self._watch_cancellation, args=(child,), daemon=True).start()
            measuring = threading.Thread(target=self._watch_limits, args=(child,), daemon=True)
            measuring.start()
        try:
            yield
        finally:
            self._end(child, None)
            if measuring:
                measuring.join()  # It uses the claim.

    def run_clock(self, runs: bool) -> None:
        """Time spent waiting for the store is not the fit's."""
        self._clock_runs = runs

    def _watch_limits(self, child: psutil.Process) -> None:
        spent = ready = 0.0
        with suppress(psutil.NoSuchProcess):
            inherited, last = child.memory_info().rss, time.monotonic()
            limit = self._settings.max_fit_memory_bytes or inherited + self._claim.budget
            while not self.stopped.is_set():
                seconds = time.monotonic() - last
                last += seconds
                spent += seconds * self._clock_runs
                ready += seconds * (child.status() == psutil.STATUS_RUNNING)
                if spent >= self._timeout_seconds:
                    self._end(child, self._timed_out(_main_thread_seconds(child), ready))
                elif (n_bytes := child.memory_info().rss) > limit:
                    self._end(child, self._out_of_memory(limit))
                else:
                    last += self._cover(child, self._with_headroom(n_bytes - inherited))
                self.stopped.wait(_MEASURE_EVERY_SECONDS)
        self.stopped.set()

    def _with_headroom(self, n_bytes: int) -> int:
        return min(n_bytes + self._headroom_bytes, self._claim.budget)

    def _cover(self, child: psutil.Process, n_bytes: int) -> float:
        """Grow the claim. Returns the seconds for which the child was paused."""
        claim, began = self._claim, time.monotonic()
        if n_bytes <= claim.n_bytes or claim.try_to_grow(n_bytes):
            return 0
        child.suspend()
        while not self.stopped.is_set() and not claim.try_to_grow(n_bytes):
            if not self._may_wait or claim.is_in_deadlock(n_bytes):
                self._end(child, NoRoom(n_bytes))
            elif not child.is_running():
                break
            self.stopped.wait(_MEASURE_EVERY_SECONDS)
        child.resume()
        return time.monotonic() - began

    def _watch_cancellation(self, child: psutil.Process) -> None:
        while not self.stopped.wait(_ASK_EVERY_SECONDS):
            if not self._seems_wanted():
                self._end(child, _unwanted())

    def _seems_wanted(self) -> bool:
        try:
            return self._is_wanted()
        except Unavailable:  # An outage is no reason to throw work away.
            return True

    def _end(self, child: psutil.Process | None, kill_reason: KernelSVMError | None) -> None:
        self.kill_reason = self.kill_reason or kill_reason
        self.stopped.set()
        if child is not None:
            with suppress(psutil.NoSuchProcess):
                child.kill()

    def _timed_out(self, ran_seconds: float, ready_seconds: float) -> Invalid:
        source = {
            self._settings.max_fit_seconds: f", the most that {variable('max_fit_seconds')} allows",
            self._settings.fit_timeout_seconds: f", the default from {variable('fit_timeout_seconds')}",
        }
        seconds = self._timeout_seconds
        named = next((text for limit, text in source.items() if limit == seconds), "")
        advice = f"Allow it more time, {self._easing}or send fewer rows."
        if (
            ready_seconds > max(seconds / 2, _LEAST_JUDGED_SECONDS)
            and ran_seconds < _ENOUGH_SHARE * ready_seconds
        ):
            advice = (
                f"It was short of processor time: other work left it {ran_seconds / ready_seconds:.0%} of "
                "what it asked for. Allow it more time, or give the training worker cores of its own."
            )
        message = f"The {self._subject} was stopped after timeout_seconds ({seconds:g}{named}). {advice}"
        return Invalid(message, code="timed_out", field="timeout_seconds")

    def _out_of_memory(self, limit: int) -> Invalid:
        setting = "max_fit_memory_bytes" if self._settings.max_fit_memory_bytes else "memory_bytes"
        message = (
            f"The {self._subject} was stopped at its memory limit of {limit:,} bytes ({variable(setting)}). "
            "Send fewer rows or columns, or raise the limit."
        )
        return Invalid(message, code="out_of_memory")


def _main_thread_seconds(child: psutil.Process) -> float:
    """Of that thread alone, since a process's status is that thread's too."""
    return sum(each.user_time + each.system_time for each in child.threads() if each.id == child.pid)


def _unwanted() -> Conflict:
    return Conflict("The job has ended, or is another's.", code="job_ended")
