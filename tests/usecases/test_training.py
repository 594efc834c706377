"""Training, publishing and loading, with the test standing in for the training worker."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from kernelsvm.errors import Invalid, NotFound, Unavailable
from kernelsvm.jobs import run_job as worker
from kernelsvm.jobs import supervision
from kernelsvm.jobs.fit_process import fit_and_save
from kernelsvm.learning import FitOptions
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.services import Services
from kernelsvm.tables import Dataset, JsonRows
from kernelsvm.usecases.jobs import get_job
from kernelsvm.usecases.models import model_card
from kernelsvm.usecases.submission import wait_for
from kernelsvm.usecases.train import TrainRequest, submit
from tests.harness import wait_until


def request(model="m", y=(0, 1), **options):
    return TrainRequest(model, Dataset.read(JsonRows([[0.0], [1.0]]), y=list(y)), FitOptions(), **options)


@pytest.fixture
def train(services, monkeypatch):
    def run(model="m", converged=True, **options):
        def fit_here(_target, arguments, _timeout_seconds, progress):
            artifact, card = fit_and_save(*arguments, progress)
            card["solver"]["converged"] = converged
            return artifact, card

        monkeypatch.setattr(supervision, "run_in_child", fit_here)
        job = submit(services, request(model, **options))
        worker.run_job(services, job.id)
        return get_job(services, job.id)

    return run


def codes(job):
    return [warning["code"] for warning in job.result["warnings"]]


def test_the_bare_name_follows_only_activated_versions(services, train):
    assert not train(activate=False).result["active"]
    with pytest.raises(NotFound, match=r"no active version\. Its latest version is 'm:1'"):
        load(services, "m")
    train()
    train(activate=False)
    assert [load(services, ref).version for ref in ("m", "m:1", "m:3")] == [2, 1, 3]


def test_an_unconverged_fit_displaces_no_earlier_version(services, train):
    assert train(converged=False).result["active"]
    train()
    job = train(converged=False)
    assert (job.state, job.version, job.result["active"]) == ("succeeded", 3, False)
    assert "not_activated" in codes(job)
    assert model_card(services, "m")["version"] == 2


def test_only_replacing_the_default_model_warns(train):
    jobs = [train("default"), train("default", activate=False), train("default"), train(), train()]
    assert ["default_replaced" in codes(job) for job in jobs] == [False, False, True, False, False]


def test_a_warm_model_costs_no_query_yet_follows_a_change_made_elsewhere(services, train):
    web_worker, queries = Services(services.settings), []
    train()
    first = load(web_worker, "m")
    sa.event.listen(web_worker.database.engine, "before_cursor_execute", lambda *call: queries.append(call))
    assert load(web_worker, "m") is first
    assert not queries
    train()
    assert load(web_worker, "m").version == 2
    assert queries


def test_a_job_that_dies_after_publishing_ends_with_that_one_version(services, train, monkeypatch):
    with monkeypatch.context() as crash:
        crash.setattr(worker, "end_job", lambda *_: None)
        job = train()
    assert job.state == "running"
    worker.run_job(services, job.id)
    assert (get_job(services, job.id).version, services.registry.latest_number("m")) == (1, 1)
    assert len(list(services.settings.store.glob("artifacts/*"))) == 1
    assert not list(services.settings.store.glob("inputs/*"))


def test_a_damaged_version_fails_alone(services, train):
    train()
    train()
    (services.settings.store / services.registry.find("m").artifact.key).write_bytes(b"")
    with pytest.raises(Unavailable, match="has changed since it was saved"):
        load(services, "m")
    assert load(services, "m:1").version == 1


@pytest.mark.parametrize(
    "options", [{"model": name} for name in ("", "../m", "m:2", "m\n")] + [{"y": (1, 1)}]
)
def test_a_refused_request_stores_nothing(services, options):
    with pytest.raises(Invalid):
        submit(services, request(**options))
    assert not services.job_log.open_jobs()
    assert not list(services.settings.store.glob("inputs/*"))


@pytest.mark.parametrize(
    ("ref", "message"),
    [("irsi", "Did you mean 'iris'"), ("iris:0", "no version 0"), ("iris:" + "9" * 30, "as in 'iris:3'")],
)
def test_an_unknown_reference_is_told_what_exists(services, train, ref, message):
    train("iris")
    with pytest.raises(NotFound, match=message):
        model_card(services, ref)


def test_past_the_cap_a_caller_gets_its_job_without_waiting(services):
    services.waiters = threading.Semaphore(1)
    with ThreadPoolExecutor(2) as pool:
        calls = [pool.submit(wait_for, services, submit(services, request()), 60) for _ in range(2)]
        wait_until(lambda: any(call.done() for call in calls) and len(services.job_log.open_jobs()) == 2, 30)
        for job in services.job_log.open_jobs():
            worker.end_job(services, job)
    assert sorted(call.result().state for call in calls) == ["failed", "queued"]
