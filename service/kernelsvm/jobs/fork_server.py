"""The process that fits are forked from. It has the solver loaded, so they start in milliseconds."""

import logging
import multiprocessing
import os
import shutil
import signal
import threading
from contextlib import suppress
from multiprocessing import forkserver, util
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)
CONTEXT = multiprocessing.get_context("forkserver")
_starting = threading.Lock()


def start_fork_server(preload: list[str]) -> None:
    CONTEXT.set_forkserver_preload(preload)
    forkserver.ensure_running()


def await_fork_server() -> None:
    """Its imports take seconds, or minutes where the loops have to be compiled."""
    process = CONTEXT.Process(target=int)
    start(process)
    process.join()


def start(process: Any) -> None:
    with _starting:
        _replace_if_unreachable()
    process.start()


def remove_fork_server_socket() -> None:
    """For a process that is about to leave without running its exit handlers."""
    shutil.rmtree(util.get_temp_dir(), ignore_errors=True)


def _replace_if_unreachable() -> None:
    """A cleaner of temporary files may have taken its socket. Children that are running go on.

    multiprocessing has no public way to do this.
    """
    server: Any = forkserver._forkserver
    if server._forkserver_pid is None or Path(server._forkserver_address).exists():
        return
    log.warning("The fork server's socket is gone from the temporary folder; starting another server")
    os.kill(server._forkserver_pid, signal.SIGKILL)
    with suppress(FileNotFoundError):  # It ends by deleting the socket.
        server._stop()
    remove_fork_server_socket()
    del multiprocessing.current_process()._config["tempdir"]  # type: ignore[attr-defined]
    forkserver.ensure_running()
