import errno
import os
from pathlib import Path

import joblib
import numpy as np
import pytest
from scipy import sparse

from kernelsvm.errors import KernelSVMError, Notice, Unavailable
from kernelsvm.storage import artifacts
from kernelsvm.storage.blobs.folder import FolderStore
from tests.storage.stores import put, read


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
    assert b"kernelsvm" not in read(blobs, "a")
    assert artifacts.load(blobs, artifact) == {"warning": ("code", "message"), "n": 3}


@pytest.mark.parametrize("value", [sparse.eye_array(2), np.array([Unavailable("x")]), {1, 2}])
def test_an_object_is_not_saved(blobs, value):
    with pytest.raises(TypeError, match="plain data"):
        artifacts.save(blobs, "a", {"deep": [{"value": value}]})


@pytest.mark.parametrize("damage", ["truncated", "swapped", "missing"])
def test_a_damaged_file_is_never_unpickled(blobs, monkeypatch, damage):
    artifact = artifacts.save(blobs, "a", {"bias": 1.0})
    artifacts.save(blobs, "b", {"bias": 2.0})
    damaged = {"truncated": read(blobs, "a")[:-1], "swapped": read(blobs, "b")}
    blobs.delete("a")
    if damage in damaged:
        put(blobs, "a", damaged[damage])
    monkeypatch.setattr(joblib, "load", lambda *_, **__: pytest.fail("unpickled"))
    with pytest.raises(Unavailable) as caught:
        artifacts.load(blobs, artifact)
    assert caught.value.code == "damaged_artifact"


def test_a_file_swapped_in_after_the_check_is_not_the_one_unpickled(blobs, tmp_path, monkeypatch):
    def swap_then_load(*arguments, **options):
        with blobs.open("a") as checked, blobs.open("b") as other:
            Path(other.name).replace(checked.name)
        return load(*arguments, **options)

    saved = {key: artifacts.save(blobs, key, {"rows": np.full(2**18, ord(key))}) for key in "ab"}
    for key in saved:
        read(blobs, key)
    load = joblib.load
    monkeypatch.setattr(joblib, "load", swap_then_load)
    assert set(artifacts.load(blobs, saved["a"])["rows"]) == {ord("a")}


def test_a_folder_that_is_gone_is_not_a_damaged_file(tmp_path):
    blobs = FolderStore(tmp_path / "store")
    artifact = artifacts.save(blobs, "a/b", {})
    (tmp_path / "store").rename(tmp_path / "elsewhere")
    for call in (blobs.check, lambda: artifacts.load(blobs, artifact)):
        with pytest.raises(Unavailable) as caught:
            call()
        assert caught.value.code == "store_unavailable"


def test_a_disk_that_fills_at_the_flush_leaves_no_file(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unavailable, match="No space left"):
        artifacts.save(FolderStore(tmp_path), "a", {"bias": 1.0})
    assert list(tmp_path.iterdir()) == []


def test_a_newer_format_is_refused(blobs, monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(artifacts, "FORMAT", artifacts.FORMAT + 1)
        artifact = artifacts.save(blobs, "a", {})
    with pytest.raises(KernelSVMError, match="Upgrade"):
        artifacts.load(blobs, artifact)
