"""Both kinds of BlobStore, for tests that must hold on each."""

from kernelsvm.settings import Settings
from kernelsvm.storage.blobs.opening import open_blob_store


def in_s3(url, downloads, **settings):
    return open_blob_store(
        Settings(store=url, database_url="postgresql://", download_folder=downloads, **settings)
    )


def put(blobs, key, content):
    with blobs.create(key) as file:
        file.write(content)


def read(blobs, key):
    with blobs.open(key) as file:
        return file.read()
