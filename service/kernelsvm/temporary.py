"""Folders of this user's own under the temporary folder, which every process of the service finds by name."""

import errno
import os
import stat
import tempfile
from pathlib import Path


def private_folder(name: str, parent: Path | None = None, remedy: str = "set TMPDIR") -> Path:
    """Ask on each use: a cleaner may remove it from /tmp, and anyone may then make another."""
    folder = (parent or Path(tempfile.gettempdir())) / f"{name}-{os.geteuid()}"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.geteuid() or found.st_mode & 0o077:
        raise PermissionError(errno.EACCES, f"{folder} is open to other users: remove it, or {remedy}")
    return folder
