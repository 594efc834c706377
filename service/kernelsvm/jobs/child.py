"""Runs a function in a process of its own, which can be killed at any time and returns all its memory."""

import fcntl
import logging
import multiprocessing
import os
import pkgutil
import resource
import signal
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from multiprocessing import connection
from typing import Any

from kernelsvm.errors import Invalid, KernelSVMError
from kernelsvm.jobs import fork_server
from kernelsvm.jobs.priority import take_short_turns
from kernelsvm.jobs.watchdog import Watchdog
from kernelsvm.settings import variable

log = logging.getLogger(__name__)
_PROGRESS_EVERY_SECONDS = 0.5
_DIED_AT_START = "The fit's process died as it started, perhaps for lack of memory. Send the request again."


def run_in_child(target: str, arguments: tuple[Any, ...], watchdog: Watchdog, parent: Any) -> Any:
    """`target(*arguments, parent)`, for a target written `module:function`. Its domain errors are raised.

    The target is named, not passed, so that this process need not import what only the child uses.
    The child may call any method of `parent`, which then runs here.
    """
    ours, theirs = fork_server.CONTEXT.Pipe()
    process = fork_server.CONTEXT.Process(target=_child_main, args=(target, arguments, theirs), daemon=True)
    with ours:
        with theirs:
            try:
                fork_server.start(process)
            except (ConnectionError, EOFError) as error:  # It died before it was told what to do.
                raise _crash(_DIED_AT_START) from error
        assert process.pid is not None
        with watchdog.watching(process.pid):
            try:
                return _serve(ours, parent)
            except _ChildGone:
                process.join(1)
                raise watchdog.kill_reason or _crash(_describe_exit(process.exitcode)) from None


def peak_memory_bytes() -> int:
    """The most resident memory that this process has held."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


class _ChildGone(Exception):
    """The child has closed its end of the pipe."""


def _serve(pipe: connection.Connection, parent: Any) -> Any:
    while True:
        try:
            kind, value = pipe.recv()
        except (EOFError, OSError):
            raise _ChildGone from None
        if kind == "result":
            return value
        if kind == "error":
            raise value
        if kind == "progress":
            parent.progress(value)
            continue
        answer = getattr(parent, kind)(*value)
        with suppress(OSError):  # It was killed meanwhile, as the next read shows.
            pipe.send(answer)


def _describe_exit(exit_code: int | None) -> str:
    if exit_code == -signal.SIGKILL:
        return (
            "The fit's process was killed, which usually means that the machine ran out of memory "
            f"before the fit reached its limit. If other programs share it, set {variable('memory_bytes')}."
        )
    return f"The fit's process ended with exit code {exit_code}. The server's log has the cause."


def _crash(message: str) -> KernelSVMError:
    log.error("%s", message)
    return KernelSVMError(message, code="fit_crashed")


def _child_main(target: str, arguments: tuple[Any, ...], pipe: connection.Connection) -> None:
    # A service manager or Ctrl-C signals every process at once. Dying of that would fail a job that should
    # resume.
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, signal.SIG_IGN)
    _die_with_parent()
    take_short_turns()
    try:
        pipe.send(("result", pkgutil.resolve_name(target)(*arguments, _Parent(pipe))))
    except KernelSVMError as error:
        pipe.send(("error", error))
    except MemoryError:
        message = (
            f"The fit needs more memory than the machine has, whatever {variable('max_fit_memory_bytes')} "
            "allows. Send fewer rows or columns."
        )
        pipe.send(("error", Invalid(message, code="out_of_memory")))
    except Exception:
        log.exception("A fit hit an unexpected error")
        sys.exit(1)


def _die_with_parent() -> None:
    """The system kills this process, even if it is paused, as the parent's end of their pipe closes."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
    fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
    if not parent.is_alive():
        os._exit(1)


class _Parent:
    """The child's proxy for `parent`, for any thread to call."""

    def __init__(self, pipe: connection.Connection) -> None:
        self._pipe, self._lock, self._reported = pipe, threading.Lock(), time.monotonic()

    def progress(self, fraction: float) -> None:
        """May be called very often, and waits for no answer."""
        with self._lock:
            if time.monotonic() - self._reported >= _PROGRESS_EVERY_SECONDS:
                self._reported = time.monotonic()
                self._pipe.send(("progress", float(fraction)))

    def __getattr__(self, method: str) -> Any:
        return partial(self._call, method)

    def _call(self, method: str, *arguments: Any) -> Any:
        with self._lock:
            self._pipe.send((method, arguments))
            return self._pipe.recv()
