"""A search's batches on two real workers. Time spent at a gate is what makes a small search look long."""

import time

import numpy as np
import pytest

from tests.cluster.gates import running_site
from tests.harness import wait_until

pytestmark = pytest.mark.slow
_X = np.random.default_rng(0).normal(size=(120, 2))
SEARCH = {
    "X": _X.tolist(),
    "y": (_X[:, 0] * _X[:, 1] + 0.3 * np.random.default_rng(1).normal(size=120) > 0).tolist(),
    "tune": {
        "kernels": [*({"type": "gated", "width": width} for width in (0.01, 0.1, 10)), "rbf", "linear"],
        "C": [0.1, 1, 10],
        "budget_seconds": 600,
    },
}


def outcome(site, job):
    card = site.api.wait_for_job(job)["result"]
    return card["kernel"], card["tuning"] | {"seconds": None}


def batches_run(gate, job):
    return gate.worker.log.count(f"Job {job} has a batch of its search run here")


@pytest.fixture(scope="module")
def shared(postgres, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with running_site(folder, postgres.new_database(), 1, worker_timeout_seconds=10) as site:
        yield site


@pytest.fixture(scope="module")
def local(shared):
    """The outcome with one worker, which keeps even a long search in one process."""
    shared.staff(1)
    job = shared.submit("local", **SEARCH)
    only, _ = shared.owner_and_other()
    time.sleep(1)
    only.open()
    found = outcome(shared, job)
    assert found[1]["finished"]
    assert {"complete", "dropped"} == {trial["state"] for trial in found[1]["trials"]}
    assert batches_run(only, job) == 0
    return found


@pytest.fixture
def site(shared, local):
    shared.staff()
    time.sleep(1)  # A new worker's queue threads start within a second.
    yield shared
    shared.release()


def spread_search(site, **options):
    """A job and its worker, once the other worker is held up in a batch of it."""
    job = site.submit("searched", **SEARCH | options)
    owner, helper = site.owner_and_other()
    time.sleep(1)
    owner.open()
    wait_until(helper.waiting)
    return job, owner, helper


def test_both_workers_run_batches_and_find_what_one_finds(site, local):
    job, owner, helper = spread_search(site)
    wait_until(lambda: batches_run(owner, job))
    helper.open()
    assert outcome(site, job) == local
    assert batches_run(helper, job) >= 1
    assert f"Job {job} takes back" not in owner.worker.log


def test_more_searches_than_places_all_end(site, local):
    first, _, _ = spread_search(site)
    jobs = [first, *(site.submit("many", **SEARCH) for _ in range(4))]
    site.release()
    assert [outcome(site, job) for job in jobs] == [local] * 5


def test_cancel_kills_the_batches_too(site):
    job, _, _ = spread_search(site)
    assert site.api.post(f"/jobs/{job}/cancel").json()["state"] == "cancelled"
    wait_until(lambda: not any(gate.worker.fits() for gate in site.gates), 30)


def test_a_time_out_kills_the_batches_too(site):
    job, _, _ = spread_search(site, timeout_seconds=18)  # The budget is half, and needs 5 s left to spread.
    assert site.api.wait_for_job(job)["error"]["code"] == "timed_out"
    wait_until(lambda: not any(gate.worker.fits() for gate in site.gates), 30)


def test_a_batch_keeps_to_the_budget(site):
    kernels = [{"type": "gated", "width": width} for width in range(1, 41)]
    job, _, helper = spread_search(site, tune={"kernels": kernels, "C": 1, "budget_seconds": 9})
    time.sleep(8)
    helper.open()
    _, tuning = outcome(site, job)
    assert not tuning["finished"]
    assert {trial["folds"] for trial in tuning["trials"]} == {0, 1}


def test_the_batch_of_a_killed_worker_is_run_again(site, local):
    job, _, helper = spread_search(site)
    helper.kill()
    assert outcome(site, job) == local


def test_a_search_whose_own_worker_is_killed_starts_over_and_drops_its_old_batches(site, local):
    job, owner, helper = spread_search(site)
    [old_batch] = helper.waiting()
    owner.kill()
    wait_until(lambda: old_batch not in helper.waiting())
    helper.open()
    assert outcome(site, job) == local
