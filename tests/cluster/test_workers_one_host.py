"""Bare workers on SQLite. Their timeout is an hour, so nothing here can be waiting for it."""

import signal
import sqlite3
from contextlib import closing

import numpy as np
import pytest

from kernelsvm.jobs.worker import MAX_RECOVERIES
from tests.cluster.gates import XOR, running_site
from tests.harness import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with running_site(tmp_path_factory.mktemp("site"), "", 1, worker_timeout_seconds=3600) as running:
        yield running


def set_workflow(site, job, **columns):
    with closing(sqlite3.connect(site.cluster.store / "registry.sqlite", timeout=30)) as database, database:
        changes = ", ".join(f"{name} = :{name}" for name in columns)
        update = f"UPDATE workflow_status SET {changes} WHERE workflow_uuid = :job"
        assert database.execute(update, columns | {"job": job}).rowcount == 1


def test_jobs_left_by_the_last_release_are_recovered_unless_they_kept_killing_it(site):
    left, deadly = site.submit("left"), site.submit("deadly")
    set_workflow(site, left, status="PENDING", executor_id="local", recovery_attempts=1)
    set_workflow(site, deadly, status="PENDING", executor_id="local", recovery_attempts=MAX_RECOVERIES + 1)
    site.staff(1)
    site.release()
    assert site.api.wait_for_job(left)["version"] == 1
    assert site.api.wait_for_job(deadly)["error"]["code"] == "interrupted"


def test_a_hopeless_fit_times_out_and_frees_its_cpu_while_predictions_go_on(site):
    site.staff(1)
    assert site.api.wait_for_job(site.submit("xor", kernel="rbf"))["state"] == "succeeded"
    random = np.random.default_rng(0)
    data = {"X": random.normal(size=(2000, 5)).tolist(), "y": random.integers(2, size=2000).tolist()}
    job = site.submit("hopeless", kernel="linear", C=1e10, timeout_seconds=1, **data)

    def error_of_job():
        assert site.api.post("/predict", {"model": "xor", "X": XOR["X"]}).json()["predictions"] == XOR["y"]
        state = site.api.get(f"/jobs/{job}").json()
        assert state["state"] != "succeeded"
        return state.get("error")

    assert wait_until(error_of_job)["code"] == "timed_out"
    wait_until(lambda: not any(gate.worker.fits() for gate in site.gates), 30)


def test_a_stop_hands_a_job_back_even_on_its_last_recovery(site):
    site.staff()
    job = site.submit("handed")
    owner, other = site.owner_and_other()
    set_workflow(site, job, recovery_attempts=MAX_RECOVERIES + 1)
    other.open()
    owner.send(signal.SIGTERM)
    assert owner.worker.process.wait(60) == 0
    assert site.api.wait_for_job(job)["version"] == 1


def test_a_killed_workers_job_is_taken_at_once(site):
    site.staff()
    job = site.submit("killed")
    owner, other = site.owner_and_other()
    other.open()
    owner.kill()
    assert site.api.wait_for_job(job)["version"] == 1
    assert len(list(site.cluster.store.glob("kernelsvm-worker-*"))) == 1
