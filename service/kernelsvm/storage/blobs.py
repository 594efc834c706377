"""Where the bytes of artifacts and job inputs live. A blob is written once, whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from io import BufferedRandom, BufferedReader
from pathlib import Path
from typing import Protocol

from kernelsvm.errors import Unavailable
from kernelsvm.settings import Settings
from kernelsvm.storage.copies import LocalCopies

# What a blob's key ends in while it is being written, and for good if its writer was killed.
PARTIAL = ".partial"


class BlobStore(Protocol):
    """Keys are relative paths that the service makes up, and each is used once."""

    def create(self, key: str) -> AbstractContextManager[BufferedRandom]:
        """A file to write and read back. The blob exists, durably, once the block ends without an error."""

    def open(self, key: str) -> BufferedReader:
        """The blob as a file that can be memory-mapped. FileNotFoundError means that there is none."""

    def forget(self, key: str) -> bool:
        """Drop this host's copy of the blob, and say whether opening it again could give other bytes."""

    def delete(self, key: str) -> None:
        """Remove the blob, if it exists."""

    def list(self, prefix: str) -> Iterator[tuple[str, float]]:
        """Each key under `prefix`, half-written ones too, and when it was written, in epoch seconds."""

    def check(self) -> None:
        """Raise Unavailable, within seconds, unless the store can be reached."""


def store_unavailable(fault: str) -> Unavailable:
    return Unavailable(f"The store {fault}.", code="store_unavailable")


class FolderStore:
    def __init__(self, root: Path) -> None:
        self._root = root

    @contextmanager
    def create(self, key: str) -> Iterator[BufferedRandom]:
        path = self.local_path(key)
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
            _sync_folder(self._root)
        partial = path.with_name(path.name + PARTIAL)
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

    def open(self, key: str) -> BufferedReader:
        try:
            return self.local_path(key).open("rb")
        except FileNotFoundError:
            if not self._root.is_dir():  # A folder that is not mounted has lost nothing.
                self.check()
            raise

    def forget(self, key: str) -> bool:
        return False

    def delete(self, key: str) -> None:
        self.local_path(key).unlink(missing_ok=True)

    def list(self, prefix: str) -> Iterator[tuple[str, float]]:
        for folder, _, names in os.walk(self._root / prefix.rpartition("/")[0]):
            for path in (Path(folder, name) for name in names):
                key = path.relative_to(self._root).as_posix()
                if key.startswith(prefix):
                    with suppress(FileNotFoundError):  # Renamed or deleted since the folder was read.
                        yield key, path.stat().st_mtime

    def check(self) -> None:
        try:
            os.scandir(self._root).close()
        except OSError as error:
            raise store_unavailable(f"cannot be read ({error.strerror})") from error
        if not os.access(self._root, os.W_OK):
            raise store_unavailable("is read-only")


def open_blob_store(settings: Settings) -> BlobStore:
    """Opens no connection, so the store may be made before a fork."""
    if isinstance(settings.store, Path):
        return FolderStore(settings.store)
    try:
        from kernelsvm.storage.s3 import S3Store
    except ModuleNotFoundError as error:
        remedy = 'In a clone of kernelsvm, run: pip install ".[s3]"'
        message = f"A store in S3 needs the package {error.name}. {remedy}"
        raise Unavailable(message, code="store_unavailable") from error
    return S3Store(settings.store, LocalCopies(settings.download_folder, settings.download_cache_bytes))


def _sync_folder(folder: Path) -> None:
    """A new name survives a power cut only once its folder has been flushed too."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
