import pytest

from kernelsvm.storage.blobs.folder import FolderStore
from tests.storage.stores import in_s3


@pytest.fixture(params=["folder", "s3"])
def blobs(request, tmp_path):
    """An empty store of each kind."""
    if request.param == "folder":
        return FolderStore(tmp_path)
    return in_s3(request.getfixturevalue("s3").new_store(), tmp_path)
