"""Retries, the bound on the queue, and what a failing database may not lose."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import pytest

from kernelsvm.errors import Busy, Invalid, Unavailable
from kernelsvm.learning import FitOptions
from kernelsvm.serving.services import MAX_WAITERS, Services
from kernelsvm.settings import Settings
from kernelsvm.tables import Dataset, JsonRows
from kernelsvm.usecases.jobs import cancel_job
from kernelsvm.usecases.submission import wait_for
from kernelsvm.usecases.train import TrainRequest, submit
from tests import either_database
from tests.either_database import race
from tests.harness import wait_until

services, settings = either_database.services, either_database.settings


def request(key=None, rows=([0.0], [1.0]), y=(0, 1), **changes):
    dataset = Dataset.read(JsonRows(list(rows)), y=list(y))
    return replace(TrainRequest("m", dataset, FitOptions(), idempotency_key=key), **changes)


def inputs(services):
    return sorted(path.stem for path in services.settings.store.glob("inputs/*"))


def test_racing_retries_share_one_job_although_it_fills_the_queue(services):
    services.settings = replace(services.settings, max_queued_jobs=1)
    jobs = race(*[lambda: submit(services, request("k"))] * 6)
    jobs.append(submit(services, request("k")))
    assert list({job.id for job in jobs}) == inputs(services) == [services.job_log.with_key("k").id]


def test_a_key_is_refused_with_any_other_request(services):
    first = submit(services, request("k"))
    others = [
        {"model": "n"},
        {"activate": False},
        {"timeout_seconds": 5},
        {"options": FitOptions(C=2)},
        {"rows": ([0.0], [1.5])},
        {"rows": ({"a": 0.0}, {"a": 1.0})},
        {"y": (1, 0)},
        {"y": (False, True)},
        {"y": ("0", "1")},
    ]
    for change in others:
        with pytest.raises(Invalid, match=f"became job {first.id}"):
            submit(services, request("k", **change))
    assert inputs(services) == [first.id]


def test_racing_requests_never_overfill_the_queue_and_the_refused_leave_nothing(services, monkeypatch):
    services.settings = replace(services.settings, max_queued_jobs=3)
    outcomes = race(*[lambda: submit(services, request())] * 8)
    accepted = sorted(job.id for job in outcomes if not isinstance(job, Busy))
    assert (len(accepted), inputs(services)) == (3, accepted)
    with monkeypatch.context() as patch, pytest.raises(Busy, match="KERNELSVM_MAX_QUEUED_JOBS"):
        patch.delattr(type(services.blobs), "create")
        submit(services, request())
    cancel_job(services, accepted[0])
    services.job_log.start(accepted[1])
    assert [submit(services, request()).state for _ in range(2)] == ["queued"] * 2


def fail_from_the_commit(services, monkeypatch, n_failures):
    """The transaction that queues a job commits. Its answer is lost, and later transactions fail."""
    real, enqueue, failures = services.database.transaction, services.queue.enqueue, []

    def queue_then_fail(*arguments, **options):
        enqueue(*arguments, **options)
        failures.extend([Unavailable("down")] * n_failures)

    @contextmanager
    def transaction():
        if failures:
            raise failures.pop()
        with real() as connection:
            yield connection
        if failures:
            raise failures.pop()

    monkeypatch.setattr(services.queue, "enqueue", queue_then_fail)
    monkeypatch.setattr(services.database, "transaction", transaction)


def test_a_commit_whose_answer_is_lost_is_still_accepted(services, monkeypatch):
    fail_from_the_commit(services, monkeypatch, 1)
    assert [submit(services, request()).id] == inputs(services)


def test_a_commit_that_cannot_be_confirmed_keeps_its_input_and_names_its_job(services, monkeypatch):
    fail_from_the_commit(services, monkeypatch, 2)
    with pytest.raises(Unavailable) as refusal:
        submit(services, request("k"))
    job = submit(services, request("k"))
    assert inputs(services) == [job.id]
    assert job.id in refusal.value.message


def test_an_outage_during_the_wait_still_gives_the_job(tmp_path, postgres, database_url):
    services = Services(Settings(store=tmp_path, database_url=database_url))
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(lambda: wait_for(services, submit(services, request()), 600))
        [job] = wait_until(services.job_log.open_jobs)
        wait_until(lambda: services.waiters._value < MAX_WAITERS)
        postgres.stop()
        try:
            assert waiting.result(120) == job
        finally:
            postgres.start()
    assert inputs(services) == [job.id]
