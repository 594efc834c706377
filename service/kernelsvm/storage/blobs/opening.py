"""Opens the blob store that the settings name."""

from pathlib import Path

from kernelsvm.errors import Unavailable
from kernelsvm.settings import Settings
from kernelsvm.storage.blobs.base import BlobStore
from kernelsvm.storage.blobs.download_cache import LocalCopies
from kernelsvm.storage.blobs.folder import FolderStore


def open_blob_store(settings: Settings) -> BlobStore:
    """Opens no connection, so the store may be made before a fork."""
    if isinstance(settings.store, Path):
        return FolderStore(settings.store)
    try:
        from kernelsvm.storage.blobs.s3 import S3Store
    except ModuleNotFoundError as error:
        remedy = 'In a clone of kernelsvm, run: pip install ".[s3]"'
        message = f"A store in S3 needs the package {error.name}. {remedy}"
        raise Unavailable(message, code="store_unavailable") from error
    return S3Store(settings.store, LocalCopies(settings.download_folder, settings.download_cache_bytes))
