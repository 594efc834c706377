import errno
import os

import joblib
import numpy as np
import pytest
from scipy import sparse

from kernelsvm.errors import KernelSVMError, Notice, Unavailable
from kernelsvm.storage import artifacts
from kernelsvm.storage.blobs import FolderStore


@pytest.fixture
def blobs(tmp_path):
    return FolderStore(tmp_path)


def test_plain_data_comes_back_with_large_arrays_mapped(blobs):
    large = np.random.default_rng(0).normal(size=(500, 400))
    state = {"large": large, "more": [np.array(["é", "NA"], object), np.empty((0, 2)), np.arange(3), None]}
    artifact = artifacts.save(blobs, "a/b.joblib", state)
    loaded = artifacts.load(blobs, artifact)
    np.testing.assert_equal(loaded, state)
    assert type(loaded["large"]) is np.ndarray
    assert isinstance(loaded["large"].base, np.memmap)

    loaded["large"][0, 0] = 7
    np.testing.assert_equal(artifacts.load(blobs, artifact), state)


def test_the_file_names_no_class_of_ours(blobs):
    artifact = artifacts.save(blobs, "a", {"warning": Notice("code", "message"), "n": np.int64(3)})
    assert b"kernelsvm" not in blobs.local_path("a").read_bytes()
    assert artifacts.load(blobs, artifact) == {"warning": ("code", "message"), "n": 3}


@pytest.mark.parametrize("value", [sparse.eye_array(2), np.array([Unavailable("x")]), {1, 2}])
def test_an_object_is_not_saved(blobs, value):
    with pytest.raises(TypeError, match="plain data"):
        artifacts.save(blobs, "a", {"deep": [{"value": value}]})


@pytest.mark.parametrize("damage", ["truncated", "swapped", "missing"])
def test_a_damaged_file_is_never_unpickled(blobs, monkeypatch, damage):
    artifact = artifacts.save(blobs, "a", {"bias": 1.0})
    artifacts.save(blobs, "b", {"bias": 2.0})
    path = blobs.local_path("a")
    if damage == "truncated":
        os.truncate(path, artifact.size_bytes - 1)
    elif damage == "swapped":
        blobs.local_path("b").replace(path)
    else:
        path.unlink()
    monkeypatch.setattr(joblib, "load", lambda *_, **__: pytest.fail("unpickled"))
    with pytest.raises(Unavailable) as caught:
        artifacts.load(blobs, artifact)
    assert caught.value.code == "damaged_artifact"


def test_a_full_disk_leaves_no_file(blobs, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unavailable, match="No space left"):
        artifacts.save(blobs, "a", {"bias": 1.0})
    assert list(tmp_path.iterdir()) == []


def test_a_newer_format_is_refused(blobs, monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(artifacts, "FORMAT", artifacts.FORMAT + 1)
        artifact = artifacts.save(blobs, "a", {})
    with pytest.raises(KernelSVMError, match="Upgrade"):
        artifacts.load(blobs, artifact)
