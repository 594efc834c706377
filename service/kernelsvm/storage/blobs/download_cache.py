"""This host's copies of remote blobs. Its processes share them, and so share the pages that they map."""

import fcntl
import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from io import BufferedRandom, BufferedReader
from pathlib import Path

from kernelsvm.settings import variable
from kernelsvm.storage.faults import require_writable
from kernelsvm.temporary import private_folder


class LocalCopies:
    """The least recently opened go first, and the newest always stays. An open file outlives its name."""

    def __init__(self, parent: Path | None, max_bytes: int) -> None:
        self._parent = parent
        self._max_bytes = max_bytes

    def open(self, address: str, download: Callable[[BufferedRandom], None]) -> BufferedReader:
        path = self._path(address)
        with suppress(FileNotFoundError):
            return _used(path)
        # One process downloads while the others wait. Copies share 256 locks, so none need ever be deleted.
        with (path.parent / f"{path.name[:2]}.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            with suppress(FileNotFoundError):
                return _used(path)
            opened = _downloaded(path, download)
        self._make_room(sparing=path)
        return opened

    def scratch(self) -> BufferedRandom:
        """A file without a name, so that a kill leaves nothing behind."""
        return tempfile.TemporaryFile(dir=self._folder())

    def check(self) -> None:
        """Every blob passes through this folder on its way out, too."""
        require_writable(self._folder())

    def drop(self, address: str) -> None:
        self._path(address).unlink(missing_ok=True)

    def _path(self, address: str) -> Path:
        return self._folder() / f"{hashlib.sha256(address.encode()).hexdigest()}.copy"

    def _folder(self) -> Path:
        return private_folder("kernelsvm", self._parent, f"set {variable('download_folder')}")

    def _make_room(self, sparing: Path) -> None:
        found = []
        for path in sparing.parent.iterdir():
            if path.suffix != ".lock":
                with suppress(FileNotFoundError):
                    status = path.stat()
                    found.append((status.st_mtime_ns, status.st_size, path))
        excess_bytes = sum(size_bytes for _, size_bytes, _ in found) - self._max_bytes
        for _, size_bytes, path in sorted(found):
            if excess_bytes > 0 and path != sparing:
                path.unlink(missing_ok=True)
                excess_bytes -= size_bytes


def _downloaded(path: Path, download: Callable[[BufferedRandom], None]) -> BufferedReader:
    partial = path.with_suffix(".partial")
    try:
        with partial.open("w+b") as file:
            download(file)
            file.seek(0)
            try:
                partial.replace(path)
                return _used(path)
            except FileNotFoundError:  # Another process wanted the room.
                return os.fdopen(os.dup(file.fileno()), "rb")
    finally:
        partial.unlink(missing_ok=True)


def _used(path: Path) -> BufferedReader:
    os.utime(path)
    return path.open("rb")
