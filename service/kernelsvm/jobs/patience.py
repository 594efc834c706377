"""Waits out faults of the database and the store that pass by themselves."""

import errno
import logging
import math
import time
from collections.abc import Callable
from typing import TypeVar

from kernelsvm.errors import Unavailable

log = logging.getLogger(__name__)
T = TypeVar("T")
_LONGEST_PAUSE_SECONDS = 2.0
_LASTING_ERRNOS = {
    *(errno.ENOSPC, errno.EDQUOT, errno.EFBIG),
    *(errno.EROFS, errno.EACCES, errno.EPERM),
    *(errno.ENOENT, errno.ENOTDIR, errno.EEXIST),
}
_POSTGRESQL_DISK_FULL = "53100"


def patiently(action: Callable[[], T], seconds: float = math.inf, *, come_what_may: bool = False) -> T:
    """`action()`, tried again for this long. Unless `come_what_may`, a fault like a full disk is raised."""
    deadline, pause_seconds = time.monotonic() + seconds, 0.125
    while True:
        try:
            return action()
        except Unavailable as error:
            if time.monotonic() >= deadline or not (come_what_may or _is_passing(error)):
                raise
            if pause_seconds == 1:  # Once, and not for a blip.
                log.warning("A job waits for the store: %s", error.message)
        time.sleep(pause_seconds)
        pause_seconds = min(2 * pause_seconds, _LONGEST_PAUSE_SECONDS)


def _is_passing(error: Unavailable) -> bool:
    cause: BaseException | None = error
    while cause is not None:
        if (
            getattr(cause, "errno", None) in _LASTING_ERRNOS
            or getattr(cause, "sqlite_errorname", None) == "SQLITE_FULL"
            or getattr(cause, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        ):
            return False
        cause = cause.__cause__
    return error.code == "store_unavailable"
