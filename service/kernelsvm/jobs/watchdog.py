"""Kills a child that is past its time or its memory, or is no longer wanted."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from kernelsvm.errors import Conflict, Invalid, KernelSVMError, Unavailable
from kernelsvm.settings import Settings, variable

_MEASURE_EVERY_SECONDS = 0.05
_ASK_EVERY_SECONDS = 0.5
# The default leaves room to answer before the system kills a process of its own choice.
_SHARE_OF_MEMORY = 0.8


class Watchdog:
    """For one child. `stopped` is set once it has ended, for any reason."""

    def __init__(self, settings: Settings, timeout_seconds: float, is_wanted: Callable[[], bool]) -> None:
        self.kill_reason: KernelSVMError | None = None
        self.stopped = threading.Event()
        self._settings, self._timeout_seconds, self._is_wanted = settings, timeout_seconds, is_wanted
        self._memory_bytes = settings.max_fit_memory_bytes or int(_SHARE_OF_MEMORY * memory_bytes())
        self._clock_runs = True

    @contextmanager
    def watching(self, pid: int) -> Iterator[None]:
        """The process does not outlive the block."""
        child = None
        with suppress(psutil.NoSuchProcess):
            child = psutil.Process(pid)
            # Two threads, since asking can hang on the database, and the limits must hold meanwhile.
            for watch in (self._watch_limits, self._watch_cancellation):
                threading.Thread(target=watch, args=(child,), daemon=True).start()
        try:
            yield
        finally:
            self._end(child, None)

    def run_clock(self, runs: bool) -> None:
        """Time spent waiting for the store is not the fit's."""
        self._clock_runs = runs

    def _watch_limits(self, child: psutil.Process) -> None:
        spent, last = 0.0, time.monotonic()
        with suppress(psutil.NoSuchProcess):
            while not self.stopped.is_set():
                now = time.monotonic()
                spent, last = spent + (now - last) * self._clock_runs, now
                if spent >= self._timeout_seconds:
                    self._end(child, self._timed_out())
                elif child.memory_info().rss > self._memory_bytes:
                    self._end(child, self._out_of_memory())
                self.stopped.wait(_MEASURE_EVERY_SECONDS)
        self.stopped.set()

    def _watch_cancellation(self, child: psutil.Process) -> None:
        while not self.stopped.wait(_ASK_EVERY_SECONDS):
            with suppress(Unavailable):  # An outage is no reason to throw work away.
                if not self._is_wanted():
                    self._end(child, Conflict("The job has ended, or is another's.", code="job_ended"))

    def _end(self, child: psutil.Process | None, kill_reason: KernelSVMError | None) -> None:
        self.kill_reason = self.kill_reason or kill_reason
        self.stopped.set()
        if child is not None:
            with suppress(psutil.NoSuchProcess):
                child.kill()

    def _timed_out(self) -> Invalid:
        source = {
            self._settings.max_fit_seconds: f", the most that {variable('max_fit_seconds')} allows",
            self._settings.fit_timeout_seconds: f", the default from {variable('fit_timeout_seconds')}",
        }
        seconds = self._timeout_seconds
        named = next((text for limit, text in source.items() if limit == seconds), "")
        message = (
            f"The fit was stopped after timeout_seconds ({seconds:g}{named}). "
            "Allow it more time, lower C, scale the columns, or send fewer rows."
        )
        return Invalid(message, code="timed_out", field="timeout_seconds")

    def _out_of_memory(self) -> Invalid:
        message = (
            f"The fit was stopped at its memory limit of {self._memory_bytes:,} bytes "
            f"({variable('max_fit_memory_bytes')}). Send fewer rows or columns, or raise the limit."
        )
        return Invalid(message, code="out_of_memory")


def memory_bytes(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """The machine's memory, capped by a container's limit."""
    limits = [psutil.virtual_memory().total]
    for name in ("memory.max", "memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):  # No such cgroup version, or a limit of "max".
            limits.append(int((cgroup / name).read_text()))
    return min(limits)
