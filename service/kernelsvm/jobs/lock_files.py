"""A file that each worker keeps locked. The system frees it at death, so its own host knows that at once."""

import fcntl
import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from kernelsvm.settings import Settings
from kernelsvm.storage.privacy import file_mode


class LockFiles:
    def __init__(self, settings: Settings) -> None:
        # SQLite's users share a host, and perhaps no other folder. A cluster's store may not pass locks on.
        self._folder = Path(tempfile.gettempdir() if settings.database_url else settings.store)
        self._timeout_seconds = settings.worker_timeout_seconds

    def lock(self, worker_id: str) -> int:
        """Lock a new file for the life of this process. Touching the returned descriptor is a heartbeat."""
        descriptor = os.open(
            self._path(worker_id), os.O_CREAT | os.O_EXCL | os.O_WRONLY, file_mode(self._folder)
        )
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        return descriptor

    def remove(self, worker_id: str) -> None:
        with suppress(OSError):
            self._path(worker_id).unlink()

    def has_died(self, worker_id: str) -> bool:
        """False for a worker of another host, of which nothing is known here."""
        return _is_locked(self._path(worker_id)) is False

    def any_running(self) -> bool:
        """Whether this host has a worker that is neither dead nor frozen."""
        for path in self._folder.glob(self._path("*").name):
            with suppress(OSError):
                if _is_locked(path) and time.time() - path.stat().st_mtime < self._timeout_seconds:
                    return True
        return False

    def _path(self, worker_id: str) -> Path:
        return self._folder / f"kernelsvm-worker-{worker_id}.lock"


def _is_locked(path: Path) -> bool | None:
    """None if there is no such file to try."""
    try:
        with path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except OSError:
        return None
    return False
