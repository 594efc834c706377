"""The real command, with its gunicorn, training worker and fits."""

import os
import signal
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.harness import descendants, is_running, wait_until

XOR = [[0, 0], [0, 1], [1, 0], [1, 1]]
TRAINER_READY = r"Training worker ready \(pid (\d+)\)"


def endless_fit(**options):
    """Random labels at a huge C keep LIBSVM busy for minutes, in code that cannot be interrupted."""
    random = np.random.default_rng(0)
    data = {"X": random.normal(size=(2000, 5)).tolist(), "y": random.integers(2, size=2000).tolist()}
    return {"model": "endless", "kernel": "linear", "C": 1e10, "solver": "libsvm", **data, **options}


def test_after_a_retrain_every_worker_serves_the_new_version(server):
    for version, y in enumerate([[0, 1, 1, 0], [1, 0, 0, 1]] * 2, start=1):
        assert server.post("/train", {"model": "flipped", "X": XOR, "y": y, "C": 10}).status_code == 201
        with ThreadPoolExecutor(8) as pool:
            replies = pool.map(lambda _: server.post("/predict", {"model": "flipped", "X": XOR}), range(50))
        assert [(reply.json()["version"], reply.json()["predictions"]) for reply in replies] == [
            (version, y)
        ] * 50


def test_a_fit_past_its_deadline_fails_while_predictions_go_on(server):
    job_id = server.post("/train", endless_fit(model="overdue", timeout_seconds=1, wait=0)).json()["job_id"]
    server.wait_for_job(job_id, ["running", "failed"])
    assert server.post("/predict", {"model": "first", "X": [[1]]}).json()["predictions"] == [1]
    assert server.wait_for_job(job_id)["error"]["code"] == "timed_out"
    assert server.get("/models/overdue").status_code == 404


@pytest.mark.slow
def test_a_restart_changes_no_answer_and_loses_no_job(start_server, tmp_path):
    random = np.random.default_rng(1)
    data = {"X": random.normal(size=(90, 3)).tolist(), "y": ["é", "NA", "c"] * 30}
    kernels = {
        "built-in": {"type": "rbf", "gamma": 0.5},
        "formula": {"type": "formula", "formula": "exp(-0.5 * sqdist(x, y))"},
    }
    store = tmp_path / "100% a store?"

    def answers(service):
        return [service.post("/predict", {"model": name, "X": data["X"]}).json() for name in kernels]

    first = start_server(store, concurrent_fits=1)
    for name, kernel in kernels.items():
        job_id = first.post("/train", {"model": name, "kernel": kernel, "tol": 1e-9, **data}).json()["job_id"]
        assert first.wait_for_job(job_id)["result"]["solver"]["peak_memory_bytes"] > 10**7
    before = answers(first)
    running = first.post("/train", endless_fit(timeout_seconds=2, wait=0)).json()["job_id"]
    first.wait_for_job(running, ["running"])
    queued = first.post("/train", {"model": "queued", "wait": 0, **data}).json()["job_id"]
    family = descendants(first.process.pid)
    assert first.stop() == 0
    wait_until(lambda: not any(map(is_running, family)), 10)

    second = start_server(store)
    assert answers(second) == before
    np.testing.assert_allclose(before[0]["scores"], before[1]["scores"], atol=1e-6)
    assert second.wait_for_job(queued)["version"] == 1
    assert second.wait_for_job(running)["error"]["code"] == "timed_out"


@pytest.mark.slow
def test_a_killed_training_worker_is_replaced_and_a_killed_master_leaves_nothing(start_server):
    service = start_server()
    trainer = int(service.wait_for_log(TRAINER_READY))
    idle = set(descendants(trainer))
    job_id = service.post("/train", endless_fit(wait=0)).json()["job_id"]
    fits = wait_until(lambda: set(descendants(trainer)) - idle)
    started_at = service.get(f"/jobs/{job_id}").json()["started_at"]
    os.kill(trainer, signal.SIGKILL)
    wait_until(lambda: not any(map(is_running, fits)), 10)

    wait_until(lambda: service.get(f"/jobs/{job_id}").json()["started_at"] > started_at)
    assert service.post("/train", {"X": XOR, "y": [0, 1, 1, 0]}).status_code == 201

    family = descendants(service.process.pid)
    service.process.kill()
    wait_until(lambda: not any(map(is_running, family)), 20)
