"""Where the bytes of artifacts and job inputs live. A blob is written once, whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from io import BufferedRandom
from pathlib import Path
from typing import Protocol

from kernelsvm.settings import Settings


class BlobStore(Protocol):
    """Keys are relative paths that the service makes up, and each is used once."""

    def create(self, key: str) -> AbstractContextManager[BufferedRandom]:
        """A file to write and read back. The blob exists, durably, once the block ends without an error."""

    def local_path(self, key: str) -> Path:
        """The blob as a file that can be memory-mapped."""

    def delete(self, key: str) -> None:
        """Remove the blob, if it exists."""


class FolderStore:
    def __init__(self, root: Path) -> None:
        self._root = root

    @contextmanager
    def create(self, key: str) -> Iterator[BufferedRandom]:
        path = self.local_path(key)
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
            _sync_folder(self._root)
        partial = path.with_name(path.name + ".partial")
        try:
            with partial.open("w+b") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
        _sync_folder(path.parent)

    def local_path(self, key: str) -> Path:
        return self._root / key

    def delete(self, key: str) -> None:
        self.local_path(key).unlink(missing_ok=True)


def open_blob_store(settings: Settings) -> BlobStore:
    return FolderStore(settings.store)


def _sync_folder(folder: Path) -> None:
    """A new name survives a power cut only once its folder has been flushed too."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
