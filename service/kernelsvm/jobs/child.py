"""Runs a function in a process of its own, which can be killed at a deadline and returns all its memory."""

import logging
import multiprocessing
import os
import pkgutil
import resource
import shutil
import signal
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing import connection, forkserver, util
from typing import Any

from kernelsvm.errors import Invalid, KernelSVMError
from kernelsvm.jobs.priority import give_way

log = logging.getLogger(__name__)
_CONTEXT = multiprocessing.get_context("forkserver")
_PROGRESS_EVERY_SECONDS = 0.5
# A short fit keeps its priority, so that it is short on a busy server too.
_GIVE_WAY_AFTER_SECONDS = 1.0

Progress = Callable[[float], None]


def start_fork_server(preload: list[str]) -> None:
    """Children are forked from a process that has imported these modules, so they start in milliseconds."""
    _CONTEXT.set_forkserver_preload(preload)
    forkserver.ensure_running()


def remove_fork_server_socket() -> None:
    """For a process that is about to leave without running its exit handlers."""
    shutil.rmtree(util.get_temp_dir(), ignore_errors=True)


def run_in_child(target: str, arguments: tuple[Any, ...], timeout_seconds: float, progress: Progress) -> Any:
    """`target(*arguments, progress)`, for a target written `module:function`. Its domain errors are raised.

    The target is named, not passed, so that the parent need not import what only the child uses.
    """
    receiver, sender = _CONTEXT.Pipe(duplex=False)
    process = _CONTEXT.Process(target=_child_main, args=(target, arguments, sender), daemon=True)
    with receiver:
        with sender:
            process.start()
        try:
            return _await_result(receiver, timeout_seconds, progress)
        except EOFError:
            process.join(1)
            raise _crash(process.exitcode) from None
        finally:
            if process.is_alive():
                process.kill()


def peak_memory_bytes() -> int:
    """The most resident memory that this process has held."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _await_result(receiver: connection.Connection, timeout_seconds: float, progress: Progress) -> Any:
    deadline = time.monotonic() + timeout_seconds
    while (left := deadline - time.monotonic()) > 0:
        if not receiver.poll(min(left, 60)):
            continue
        kind, value = receiver.recv()
        if kind == "result":
            return value
        if kind == "error":
            raise value
        progress(value)
    message = (
        f"The fit was stopped after timeout_seconds ({timeout_seconds:g}). "
        "Allow it more time, lower C, scale the columns, or send fewer rows."
    )
    raise Invalid(message, code="timed_out", field="timeout_seconds")


def _crash(exit_code: int | None) -> KernelSVMError:
    if exit_code == -signal.SIGKILL:
        message = "The fit's process was killed, which usually means that the machine ran out of memory."
    else:
        message = f"The fit's process ended with exit code {exit_code}. The server's log has the cause."
    log.error("%s", message)
    return KernelSVMError(message, code="fit_crashed")


def _child_main(target: str, arguments: tuple[Any, ...], sender: connection.Connection) -> None:
    # A service manager signals every process at once. Dying of that would fail a job that should resume.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Thread(target=_watch, daemon=True).start()
    try:
        sender.send(("result", pkgutil.resolve_name(target)(*arguments, _throttled(sender))))
    except KernelSVMError as error:
        sender.send(("error", error))
    except MemoryError:
        message = "The fit needs more memory than the machine has. Send fewer rows or columns."
        sender.send(("error", Invalid(message, code="out_of_memory")))


def _watch() -> None:
    """Give way to predictions after a while, and exit with the parent."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join(_GIVE_WAY_AFTER_SECONDS)
    give_way()
    parent.join()
    os._exit(1)


def _throttled(sender: connection.Connection) -> Progress:
    """A progress callback that any thread may call as often as it likes."""
    lock = threading.Lock()
    last = time.monotonic()

    def report(fraction: float) -> None:
        nonlocal last
        with lock:
            if time.monotonic() - last >= _PROGRESS_EVERY_SECONDS:
                last = time.monotonic()
                sender.send(("progress", float(fraction)))

    return report
