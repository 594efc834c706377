"""What every BlobStore promises, and what the one in S3 adds."""

import multiprocessing
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from kernelsvm.errors import Unavailable
from kernelsvm.storage import artifacts
from tests.servers import free_ports
from tests.storage.stores import in_s3, put, read

FORK = multiprocessing.get_context("fork")
LARGE = np.random.default_rng(0).bytes(20 * 2**20)


def keys(blobs, prefix=""):
    return sorted(blobs.list(prefix))


@pytest.mark.parametrize("content", [b"", b"abc", LARGE], ids=len)
def test_a_blob_comes_back_as_written(blobs, content):
    put(blobs, "a/é b+c", content)
    assert read(blobs, "a/é b+c") == content
    assert keys(blobs) == ["a/é b+c"]


def test_a_blob_exists_only_once_its_block_has_ended_well(blobs):
    with pytest.raises(ZeroDivisionError), blobs.create("a/b") as file:
        file.write(LARGE)
        with pytest.raises(FileNotFoundError):
            blobs.open("a/b")
        raise ZeroDivisionError
    assert keys(blobs) == []


def test_a_deleted_blob_is_gone_but_for_those_who_have_it_open(blobs):
    put(blobs, "a/b", b"abc")
    with blobs.open("a/b") as file:
        blobs.delete("a/b")
        blobs.delete("a/b")
        assert file.read() == b"abc"
    with pytest.raises(FileNotFoundError):
        blobs.open("a/b")


def test_a_listing_gives_the_keys_under_a_prefix(blobs):
    blobs.check()
    assert keys(blobs, "a/") == []
    for key in ("a/1", "a/2", "ab/3", "b/4"):
        put(blobs, key, b"abc")
    assert keys(blobs, "a/") == ["a/1", "a/2"]
    assert keys(blobs, "a") == ["a/1", "a/2", "ab/3"]
    assert keys(blobs, "") == ["a/1", "a/2", "ab/3", "b/4"]


def test_a_kill_during_a_save_leaves_only_what_a_sweep_can_find(blobs):
    def die(*_, **__):
        os.kill(os.getpid(), signal.SIGKILL)

    def save():
        from botocore.handlers import BUILTIN_HANDLERS

        # Each store is killed with all bytes written, just before the step that gives them their name.
        os.fsync = die
        BUILTIN_HANDLERS.append(("before-call.s3.CompleteMultipartUpload", die))
        put(blobs, "a/killed", LARGE)

    put(blobs, "a/earlier", b"abc")
    writer = FORK.Process(target=save)
    writer.start()
    writer.join()
    assert writer.exitcode == -signal.SIGKILL
    with pytest.raises(FileNotFoundError):
        blobs.open("a/killed")
    assert keys(blobs) == ["a/earlier", "a/killed.partial"]
    assert keys(blobs, "a/k") == ["a/killed.partial"]
    blobs.delete("a/killed.partial")
    assert keys(blobs) == ["a/earlier"]
    assert read(blobs, "a/earlier") == b"abc"


def test_stores_whose_names_begin_alike_share_nothing(s3, tmp_path):
    url = s3.new_store()
    short, long = in_s3(url, tmp_path), in_s3(url + "2", tmp_path)
    put(long, "a", b"long")
    assert keys(short) == []
    put(short, "a", b"short")
    assert (read(short, "a"), read(long, "a")) == (b"short", b"long")


def test_a_damaged_local_copy_is_fetched_again(s3, tmp_path):
    store = in_s3(s3.new_store(), tmp_path)
    artifact = artifacts.save(store, "a", {"bias": 1.0})
    artifacts.load(store, artifact)
    [copy] = tmp_path.glob("*/*.copy")
    os.truncate(copy, 5)
    assert artifacts.load(store, artifact) == {"bias": 1.0}
    assert copy.stat().st_size == artifact.size_bytes


def test_local_copies_stay_within_their_size_and_the_least_used_go(s3, tmp_path):
    def kept():
        return sorted(copy.read_bytes()[:1] for copy in tmp_path.glob("*/*.copy"))

    store = in_s3(s3.new_store(), tmp_path, download_cache_bytes=250)
    for key, size_bytes in {"a": 100, "b": 100, "c": 100, "d": 999}.items():
        put(store, key, key.encode() * size_bytes)
    for key in "abac":
        read(store, key)
        time.sleep(0.02)  # File times are coarse.
    assert kept() == [b"a", b"c"]
    assert read(store, "d") == b"d" * 999
    assert kept() == [b"d"]


def test_processes_that_evict_each_others_copies_all_load(s3, tmp_path):
    def load_all():
        with ThreadPoolExecutor(3) as pool:
            states = pool.map(lambda artifact: artifacts.load(store, artifact), saved * 5)
        assert [state["rows"].sum() for state in states] == [0, 2**18, 2**19] * 5

    store = in_s3(s3.new_store(), tmp_path, download_cache_bytes=1)
    saved = [artifacts.save(store, str(at), {"rows": np.full(2**18, at)}) for at in range(3)]
    readers = [FORK.Process(target=load_all) for _ in range(3)]
    for reader in readers:
        reader.start()
    for reader in readers:
        reader.join()
    assert [reader.exitcode for reader in readers] == [0] * 3


def test_copies_are_kept_only_where_no_other_user_can_reach(s3, tmp_path):
    store = in_s3(s3.new_store(), tmp_path)
    artifact = artifacts.save(store, "a", {})
    [folder] = tmp_path.iterdir()
    assert folder.stat().st_mode & 0o777 == 0o700
    folder.chmod(0o777)
    with pytest.raises(Unavailable, match=r"open to other users.*KERNELSVM_DOWNLOAD_FOLDER"):
        artifacts.load(store, artifact)


@pytest.mark.parametrize("fault", ["closed port", "wrong secret", "no keys", "bad endpoint"])
def test_s3_out_of_reach_is_not_a_damaged_file(s3, tmp_path, monkeypatch, fault):
    url = s3.new_store()
    store = in_s3(url, tmp_path)
    copied, remote = (artifacts.save(store, key, {"key": key}) for key in "ab")
    artifacts.load(store, copied)
    name, value = {
        "closed port": ("AWS_ENDPOINT_URL_S3", f"http://127.0.0.1:{free_ports(1)[0]}"),
        "wrong secret": ("AWS_SECRET_ACCESS_KEY", "wrong"),
        "no keys": ("AWS_SECRET_ACCESS_KEY", ""),
        "bad endpoint": ("AWS_ENDPOINT_URL_S3", "not a url"),
    }[fault]
    monkeypatch.setenv(name, value)
    store = in_s3(url, tmp_path)
    assert artifacts.load(store, copied) == {"key": "a"}
    for call in (store.check, lambda: artifacts.load(store, remote), lambda: artifacts.save(store, "c", {})):
        with pytest.raises(Unavailable) as caught:
            call()
        assert caught.value.code == "store_unavailable"
        assert "127.0.0.1" not in caught.value.message


def test_a_missing_bucket_is_not_a_damaged_file(s3, tmp_path):
    store = in_s3("s3://absent/models", tmp_path)
    for call in (store.check, lambda: store.open("a")):
        with pytest.raises(Unavailable, match="NoSuchBucket"):
            call()


def test_a_check_of_a_frozen_server_ends(s3, tmp_path):
    store = in_s3(s3.new_store(), tmp_path)
    s3.process.send_signal(signal.SIGSTOP)
    try:
        with pytest.raises(Unavailable, match="ReadTimeout"):
            store.check()
    finally:
        s3.process.send_signal(signal.SIGCONT)
    store.check()


def test_without_boto3_the_message_names_the_extra():
    code = """import sys; sys.modules["boto3"] = None
from kernelsvm.settings import Settings
from kernelsvm.storage.blobs.opening import open_blob_store
open_blob_store(Settings(store="s3://bucket", database_url="postgresql://"))"""
    ended = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert 'needs the package boto3. In a clone of kernelsvm, run: pip install ".[s3]"' in ended.stderr
