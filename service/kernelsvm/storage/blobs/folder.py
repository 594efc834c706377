"""Blobs as files in a folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedRandom, BufferedReader
from pathlib import Path

from kernelsvm.storage.blobs.base import PARTIAL, store_unavailable
from kernelsvm.storage.faults import require_writable
from kernelsvm.storage.privacy import create_file, folder_mode


class FolderStore:
    def __init__(self, root: Path) -> None:
        self._root = root

    @contextmanager
    def create(self, key: str) -> Iterator[BufferedRandom]:
        path = self.local_path(key)
        if not path.parent.is_dir():
            path.parent.mkdir(folder_mode(self._root), parents=True, exist_ok=True)
            _sync_folder(self._root)
        partial = path.with_name(path.name + PARTIAL)
        try:
            create_file(partial, self._root)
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

    def list(self, prefix: str) -> Iterator[str]:
        for folder, _, names in os.walk(self._root / prefix.rpartition("/")[0]):
            keys = (Path(folder, name).relative_to(self._root).as_posix() for name in names)
            yield from (key for key in keys if key.startswith(prefix))

    def check(self) -> None:
        try:
            os.scandir(self._root).close()
        except OSError as error:
            raise store_unavailable(f"cannot be read ({error.strerror})") from error
        require_writable(self._root)


def _sync_folder(folder: Path) -> None:
    """A new name survives a power cut only once its folder has been flushed too."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
