"""Two APIs and two workers on PostgreSQL while things die. The workers know each other only by heartbeat."""

import signal
import time

import pytest

from tests.cluster.gates import XOR, running_site
from tests.harness import is_running, wait_until

pytestmark = pytest.mark.slow
WORKER_TIMEOUT_SECONDS = 5


@pytest.fixture(scope="module")
def shared(postgres, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("site"), postgres.new_database()
    with running_site(folder, url, 2, worker_timeout_seconds=WORKER_TIMEOUT_SECONDS) as site:
        yield site


@pytest.fixture
def site(shared):
    shared.staff()
    yield shared
    shared.release()


def files_of(site, model):
    return list(site.cluster.store.glob(f"artifacts/{model}-*"))


def test_jobs_spread_over_both_workers_and_serve_from_the_other_api(site):
    jobs = [site.submit("spread") for _ in range(4)]
    wait_until(lambda: all(gate.waiting() for gate in site.gates))
    site.release()
    assert sorted(site.apis[1].wait_for_job(job)["version"] for job in jobs) == [1, 2, 3, 4]
    reply = site.apis[1].post("/predict", {"model": "spread", "X": XOR["X"]}).json()
    assert (reply["version"], reply["predictions"]) == (4, XOR["y"])


def test_cancel_kills_the_fit_and_frees_its_place(site):
    job = site.submit("cancelled")
    owner, _ = site.owner_and_other()
    assert site.apis[1].post(f"/jobs/{job}/cancel").json()["state"] == "cancelled"
    wait_until(lambda: not owner.worker.fits(), 30)
    later = [site.submit("later") for _ in site.gates]
    wait_until(lambda: all(gate.waiting() for gate in site.gates))
    site.release()
    assert [site.api.wait_for_job(each)["state"] for each in later] == ["succeeded"] * 2
    assert site.api.get(f"/jobs/{job}").json()["state"] == "cancelled"
    assert site.api.get("/models/cancelled").status_code == 404
    assert not [each for each in owner.worker.records if each["level"] == "ERROR"]


def test_a_crash_of_postgresql_loses_no_job_and_repeats_no_fit(site, postgres):
    jobs = [site.submit("outage") for _ in range(4)]
    wait_until(lambda: all(gate.waiting() for gate in site.gates))
    finishing, fitting = site.gates
    fit, before = fitting.waiting(), [len(gate.worker.log) for gate in site.gates]
    postgres.kill()
    try:
        finishing.open()
        wait_until(lambda: files_of(site, "outage"))
        time.sleep(WORKER_TIMEOUT_SECONDS + 1)
        assert finishing.worker.passes_check()
    finally:
        postgres.start()
    wait_until(lambda: site.api.get("/models/outage").status_code == 200)
    time.sleep(2)  # Two looks for dead workers.
    assert fitting.waiting() == fit
    site.release()
    assert sorted(site.api.wait_for_job(job)["version"] for job in jobs) == [1, 2, 3, 4]
    since = "".join(gate.worker.log[at:] for gate, at in zip(site.gates, before, strict=True))
    assert "counts as dead" not in since
    logs = "".join(gate.worker.log for gate in site.gates)
    assert [logs.count(f"Job {job} is fitted here") for job in jobs] == [1] * 4


def test_a_finished_fit_waits_for_s3_to_come_back(tmp_path, database_url, s3):
    with running_site(tmp_path, database_url, 1, s3.new_store(), download_folder=tmp_path) as site:
        site.staff(1)
        job = site.submit("patient")
        gate, _ = site.owner_and_other()
        s3.kill()
        try:
            gate.open()
            gate.worker.wait_for_log("A job waits for the store")
        finally:
            s3.start()
        assert site.api.wait_for_job(job)["version"] == 1
        assert (
            site.api.post("/predict", {"model": "patient", "X": XOR["X"]}).json()["predictions"] == XOR["y"]
        )


def test_a_frozen_worker_loses_its_job_and_kills_the_fit_when_it_is_back(site):
    job = site.submit("frozen")
    frozen, other = site.owner_and_other()
    frozen.send(signal.SIGSTOP)
    wait_until(other.waiting)
    wait_until(lambda: not frozen.worker.passes_check())
    frozen.send(signal.SIGCONT)
    frozen.worker.wait_for_log(f"Job {job} was stopped here")
    wait_until(lambda: not frozen.waiting())
    assert site.api.get(f"/jobs/{job}").json()["state"] == "running"
    other.open()
    assert site.api.wait_for_job(job)["state"] == "succeeded"
    assert site.versions("frozen") == [1]
    assert frozen.worker.passes_check()


def test_the_job_of_a_killed_worker_is_finished_by_the_other_as_one_version(site):
    job = site.submit("killed")
    killed, other = site.owner_and_other()
    [fit] = killed.waiting()
    killed.kill()
    wait_until(lambda: not is_running(fit), 30)
    other.open()
    assert site.apis[1].wait_for_job(job)["state"] == "succeeded"
    other.worker.wait_for_log(f"Job {job} trained killed:1")
    assert site.versions("killed") == [1]
    assert len(files_of(site, "killed")) == 1
    assert not killed.worker.passes_check()
