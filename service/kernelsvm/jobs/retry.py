"""Retries transient faults of the database and the store."""

import errno
import logging
import math
import time
from collections.abc import Callable
from typing import TypeVar

from kernelsvm.errors import Unavailable
from kernelsvm.storage.faults import FULL_ERRNOS

log = logging.getLogger(__name__)
T = TypeVar("T")
_LONGEST_PAUSE_SECONDS, _STORE_SECONDS = 2.0, 600
_PERMANENT_ERRNOS = {
    *FULL_ERRNOS,
    *(errno.EROFS, errno.EACCES, errno.EPERM),
    *(errno.ENOENT, errno.ENOTDIR, errno.EEXIST),
}
_POSTGRESQL_DISK_FULL = "53100"


def retry(action: Callable[[], T], seconds: float = math.inf, *, include_permanent: bool = False) -> T:
    """Retry `action()` for this long. A permanent fault, like a full disk, is raised at once by default."""
    deadline, pause_seconds = time.monotonic() + seconds, 0.125
    while True:
        try:
            return action()
        except Unavailable as error:
            if time.monotonic() >= deadline or not (include_permanent or _is_transient(error)):
                raise
            if pause_seconds == 1:  # Once, and not for a blip.
                log.warning("A job waits for the store: %s", error.message)
        time.sleep(pause_seconds)
        pause_seconds = min(2 * pause_seconds, _LONGEST_PAUSE_SECONDS)


def retry_store(action: Callable[[], T]) -> T:
    """For a job's child. It is bounded, since a permanent fault can look like a transient one."""
    return retry(action, _STORE_SECONDS)


def _is_transient(error: Unavailable) -> bool:
    cause: BaseException | None = error
    while cause is not None:
        if (
            getattr(cause, "errno", None) in _PERMANENT_ERRNOS
            or getattr(cause, "sqlite_errorname", None) == "SQLITE_FULL"
            or getattr(cause, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        ):
            return False
        cause = cause.__cause__
    return error.code == "store_unavailable"
