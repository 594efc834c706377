"""What every blob store does. A blob is written once, whole or not at all."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from io import BufferedRandom, BufferedReader
from typing import Protocol

from kernelsvm.errors import Unavailable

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

    def list(self, prefix: str) -> Iterator[str]:
        """Each key under `prefix`, half-written ones too."""

    def check(self) -> None:
        """Raise Unavailable, within seconds, unless the store can be reached; or else Unwritable."""


def store_unavailable(fault: str) -> Unavailable:
    return Unavailable(f"The store {fault}.", code="store_unavailable")
