"""The training worker, as its parent sees it."""

import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

from kernelsvm.settings import Settings

log = logging.getLogger(__name__)
_RESTART_EVERY_SECONDS = 2.0


class TrainerProcess:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._process: subprocess.Popen[bytes] | None = None
        self._started = 0.0

    def keep_running(self) -> None:
        if self._settings.no_worker:
            return
        if self._process is not None:
            if self._process.poll() is None or time.monotonic() - self._started < _RESTART_EVERY_SECONDS:
                return
            log.warning("The training worker (pid %d) is gone; starting another", self._process.pid)
        self._started = time.monotonic()
        # Not `-m`: multiprocessing would import a main module again in every fit.
        code = f"from kernelsvm.server.trainer import main; main({os.getpid()})"
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", code],
            env=os.environ | self._settings.to_env(),
            stdin=subprocess.DEVNULL,
            # Ctrl-C is for the parent, which stops things in order. Not a new session: Linux shares the
            # processors evenly between sessions, whatever the priority of a fit.
            process_group=0,
        )

    def stop(self) -> None:
        if self._process is None:
            return
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        # Its whole group: a fork server that is still importing would not notice for seconds.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process = None
