"""A job's run when the store fails, or the job is taken from it. The fit runs in the test's own process."""

import errno
import os
import sys

import pytest

from kernelsvm.errors import Invalid, Unavailable
from kernelsvm.jobs import supervision
from kernelsvm.jobs.fit_process import fit_and_save
from kernelsvm.jobs.run_job import run_job
from kernelsvm.learning import FitOptions
from kernelsvm.storage.blobs.folder import FolderStore
from kernelsvm.tables import Dataset, JsonRows
from kernelsvm.usecases.train import TrainRequest, submit


@pytest.fixture
def job_id(services):
    request = TrainRequest("m", Dataset.read(JsonRows([[0.0], [1.0]]), y=[0, 1]), FitOptions())
    return submit(services, request).id


@pytest.fixture(autouse=True)
def after_fit(monkeypatch):
    """What is to happen between each fit and its publication."""
    events = []

    def fit_here(_target, arguments, _leash, parent):
        fitted = fit_and_save(*arguments, parent)
        if events:
            events.pop()()
        return fitted

    monkeypatch.setattr(supervision, "run_in_child", fit_here)
    return events


def fail_twice(monkeypatch, owner, name, error):
    real, errors = getattr(owner, name), [error] * 2

    def flaky(*arguments):
        if errors:
            raise errors.pop()
        return real(*arguments)

    monkeypatch.setattr(owner, name, flaky)
    return errors


def stored(services):
    return [key for folder in ("artifacts/", "inputs/") for key in services.blobs.list(folder)]


@pytest.mark.parametrize("method", ["open", "create"])
@pytest.mark.parametrize("error", [Unavailable("Down.", code="store_unavailable"), OSError(errno.ESTALE, "")])
def test_a_passing_fault_of_the_store_is_waited_out(services, job_id, monkeypatch, method, error):
    errors = fail_twice(monkeypatch, FolderStore, method, error)
    run_job(services, job_id)
    assert (services.job_log.find(job_id).version, errors) == (1, [])


def test_a_full_disk_fails_the_job_at_once_and_says_so(services, job_id, monkeypatch):
    fail_twice(monkeypatch, FolderStore, "create", OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)))
    run_job(services, job_id)
    error = services.job_log.find(job_id).error
    assert error.code == "store_unavailable"
    assert "No space left" in error.message
    assert not stored(services)


def test_a_job_whose_worker_died_while_failing_it_was_interrupted(services, job_id, after_fit, monkeypatch):
    def time_out():
        raise Invalid("Too late.", code="timed_out")

    after_fit.append(time_out)
    with monkeypatch.context() as patch:
        patch.setattr(services.job_log, "fail", lambda *_: sys.exit())
        with pytest.raises(SystemExit):
            run_job(services, job_id)
    assert not any(services.blobs.list("inputs/"))
    run_job(services, job_id)
    assert services.job_log.find(job_id).error.code == "interrupted"


def test_a_job_whose_input_has_changed_says_that_it_is_damaged(services, job_id):
    services.blobs.local_path(services.job_log.find(job_id).request["input"]["key"]).write_bytes(b"other")
    run_job(services, job_id)
    assert services.job_log.find(job_id).error.code == "damaged_artifact"


def test_a_fit_that_is_cancelled_as_it_ends_leaves_no_file(services, job_id, after_fit):
    after_fit.append(lambda: services.job_log.cancel(job_id))
    run_job(services, job_id)
    assert services.job_log.find(job_id).state == "cancelled"
    assert not stored(services)


def test_of_two_runs_of_a_job_the_slower_leaves_no_file(services, job_id, after_fit):
    after_fit.append(lambda: run_job(services, job_id))
    run_job(services, job_id)
    assert services.registry.latest_number("m") == 1
    assert stored(services) == [services.registry.find("m").artifact.key]


def test_a_run_that_has_lost_its_job_cannot_fail_it(services, job_id, after_fit):
    def time_out():
        raise Invalid("Too late.", code="timed_out")

    after_fit.append(time_out)
    run_job(services, job_id, is_owner=lambda: False)
    assert not services.job_log.find(job_id).ended
    run_job(services, job_id)
    assert services.job_log.find(job_id).version == 1


def test_forgetting_a_job_forgets_its_batches_and_no_others(services, job_id):
    with services.database.transaction() as connection:
        batches = [services.queue.enqueue_batch(connection, job, {}) for job in (job_id, "other")]
    for workflow in (job_id, *batches, "unknown"):
        services.queue.cancel(workflow)
    assert services.queue.ended([job_id, *batches]) == {job_id, *batches}
    services.queue.forget([job_id, "unknown"])
    assert services.queue.ended([job_id, *batches]) == {batches[1]}
