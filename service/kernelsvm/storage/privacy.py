"""A store's files hold training rows, so only their owner may read them, whatever the umask.

A folder that is setgid and that its group may write to has been set up for sharing. There the group keeps
its access.
"""

import os
import stat
from contextlib import suppress
from pathlib import Path

_SHARED = stat.S_ISGID | stat.S_IWGRP


def folder_mode(store: Path) -> int:
    with suppress(FileNotFoundError):
        if store.stat().st_mode & _SHARED == _SHARED:
            return 0o770
    return 0o700


def file_mode(store: Path) -> int:
    return folder_mode(store) & 0o666


def create_file(path: Path, store: Path) -> None:
    """Unless it is there. Opening and closing one that is would end this process's SQLite locks on it."""
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, file_mode(store)))


def close_to_others(path: Path, store: Path) -> None:
    """For what was made with wider permissions. What is absent, or another user's, stays as it is."""
    with suppress(OSError):
        mode = stat.S_IMODE(path.stat().st_mode)
        if unwanted := mode & 0o777 & ~folder_mode(store):
            path.chmod(mode & ~unwanted)
