"""A store or a database that can be read, but takes no writes."""

import errno
import tempfile
from pathlib import Path

from kernelsvm.errors import Unavailable

# More than a small model and its records take.
_PROBE_BYTES = 2**18
FULL_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Unwritable(Unavailable):
    """Models can still be loaded. `state` is "full" or "read_only"."""

    code = "store_unavailable"

    def __init__(self, message: str, state: str = "read_only") -> None:
        super().__init__(message)
        self.state = state


def require_writable(folder: Path) -> None:
    """By writing, since free space says nothing of quotas, inodes or blocks that are kept for root."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(_PROBE_BYTES))
    except OSError as error:
        message = f"The store cannot be written ({error.strerror})."
        raise Unwritable(message, "full" if error.errno in FULL_ERRNOS else "read_only") from error
