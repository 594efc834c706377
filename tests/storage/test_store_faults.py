"""When the store fails under a real service, the earlier version serves, and the failure is named."""

import os
import pickle
import shutil
import subprocess

import numpy as np
import pytest

from tests.harness import Server, wait_until

# Loaded by every process of the service: it dies with a model's bytes written, but not yet named.
KILL_IN_SAVE = """
import os
flush = os.fsync
def die_or_flush(descriptor):
    name = os.readlink(f"/proc/self/fd/{descriptor}")
    if "/artifacts/killed-" in name and os.path.exists(os.environ["ARMED"]):
        os.kill(os.getpid(), 9)
    flush(descriptor)
os.fsync = die_or_flush
"""


class Trap:
    def __init__(self, evidence):
        self.evidence = evidence

    def __reduce__(self):
        return os.mkdir, (str(self.evidence),)


def train(server, model, y, **more):
    return server.post("/train", {"model": model, "X": [[0], [1]], "y": y, "wait": 200} | more)


def answer(server, model):
    reply = server.post("/predict", {"model": model, "X": [[0]]}).json()
    return reply.get("code") or (reply["version"], *reply["predictions"])


@pytest.mark.parametrize("damage", ["truncated", "swapped", "pickle", "missing"])
def test_only_the_damaged_version_fails_and_a_restored_file_serves(server, tmp_path, damage):
    def files():
        return set(server.store.glob(f"artifacts/{model}-*"))

    model = f"damage-{damage}"
    train(server, model, ["a", "b"])
    [earlier] = files()
    train(server, model, ["b", "a"])
    [later] = files() - {earlier}
    sound = later.read_bytes()
    trap = pickle.dumps(Trap(tmp_path / "unpickled"))
    later.unlink()
    if content := {"truncated": sound[:-1], "swapped": earlier.read_bytes(), "pickle": trap}.get(damage):
        later.write_bytes(content)

    refusal = server.post("/predict", {"model": model, "X": [[0]]})
    assert (refusal.status_code, refusal.json()["code"]) == (503, "damaged_artifact")
    assert later.name in refusal.json()["detail"]
    assert answer(server, f"{model}:1") == (1, "a")
    assert not (tmp_path / "unpickled").exists()
    later.write_bytes(sound)
    assert answer(server, model) == (2, "b")


@pytest.mark.slow
def test_a_kill_during_a_save_adds_no_version(start_server, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(KILL_IN_SAVE)
    server = start_server(workers=1, PYTHONPATH=tmp_path, ARMED=tmp_path / "armed")
    train(server, "killed", ["a", "b"])
    (tmp_path / "armed").touch()
    assert train(server, "killed", ["b", "a"]).json()["code"] == "fit_crashed"
    assert answer(server, "killed") == (1, "a")
    assert answer(server, "killed:2") == "model_not_found"
    assert list(server.store.glob("artifacts/*.partial"))

    server.stop()
    server = start_server(workers=1)
    wait_until(lambda: not list(server.store.glob("artifacts/*.partial")))
    train(server, "killed", ["b", "a"])
    assert answer(server, "killed") == (2, "b")


@pytest.fixture
def small_disk(tmp_path):
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=32m", "small", tmp_path]).returncode:
        pytest.skip("mounting a small disk needs root")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


@pytest.mark.slow
def test_a_full_disk_fails_the_new_fit_and_nothing_else(small_disk):
    def fill(leaving_bytes):
        filler.write_bytes(b"")
        filler.write_bytes(bytes(shutil.disk_usage(small_disk).free - leaving_bytes))

    filler = small_disk / "filler"
    # Noise makes nearly every row a support vector, so the model is as large as its input.
    noise = np.random.default_rng(0).normal(size=(600, 600))
    server = Server(small_disk / "store", workers=1)
    try:
        train(server, "full", ["a", "b"])
        # Room for the input but not the model, then not even for the input, then for nothing.
        for room_bytes in (noise.nbytes * 3 // 2, noise.nbytes // 2, 0):
            fill(room_bytes)
            refusal = train(server, "full", ["a", "b"] * 300, X=noise.tolist())
            assert (refusal.status_code, refusal.json()["code"]) == (503, "store_unavailable"), refusal.text
            assert answer(server, "full") == (1, "a")
            assert len(list(server.store.glob("*/*.joblib*"))) == 1
        ready = server.get("/readyz")
        assert (ready.status_code, ready.json()["status"]) == (200, "degraded")
        assert ready.json()["checks"]["store"] == "full"
        assert 'kernelsvm_dependency_up{dependency="store"} 0.0' in server.get("/metrics").text
        assert [job["state"] for job in server.get("/jobs").json()["items"]] == ["failed", "succeeded"]
        filler.unlink()
        assert server.get("/readyz").json()["checks"]["store"] == "ok"
        train(server, "full", ["b", "a"])
        assert answer(server, "full") == (2, "b")
    finally:
        server.stop()
