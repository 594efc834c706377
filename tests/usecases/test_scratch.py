"""A model whose name starts with `_` is in no list, and leaves nothing behind."""

import threading
from contextlib import suppress
from dataclasses import replace

import pytest
import requests
import sqlalchemy as sa

from kernelsvm.errors import Conflict, NotFound
from kernelsvm.jobs.cleanup import sweep
from kernelsvm.storage.database.schema import models
from kernelsvm.storage.registry.models import Activation
from kernelsvm.usecases.jobs import get_job, list_jobs
from kernelsvm.usecases.models import inventory, list_models, model_card, set_alias
from kernelsvm.usecases.scratch import abandon, delete_scratch
from kernelsvm.usecases.train import submit
from tests import either_database
from tests.harness import wait_until
from tests.usecases.test_housekeeping import files, write
from tests.usecases.test_submission import request

services, settings = either_database.services, either_database.settings


def queue(services, name):
    return submit(services, replace(request(), model=name))


def train(services, name):
    job = queue(services, name)
    artifact = write(services, f"artifacts/{job.id}", job.id)
    version = services.registry.publish(name, job.id, artifact, lambda _: Activation({}, True))
    services.job_log.succeed(job.id, version)
    return job


def test_no_list_shows_it_but_its_name_finds_it(services):
    jobs = {name: train(services, name) for name in ("_try", "a_b")}
    assert list_models(services, 0, 10) == ([model_card(services, "a_b")], 1)
    assert [each.model for each in inventory(services)] == ["a_b"]
    for filters, name in (({}, "a_b"), ({"model": "_try"}, "_try")):
        found, total = list_jobs(services, 0, 10, **filters)
        assert ([job.id for job in found], total) == ([jobs[name].id], 1)
    assert model_card(services, "_try:1")["active"]
    with pytest.raises(Conflict, match="scratch model"):
        set_alias(services, "_try", "live", 1)


def test_the_sweep_removes_every_trace_once_it_is_old_and_spares_other_models(services):
    scratch, lasting = train(services, "_try"), train(services, "kept")
    sweep(services)
    assert get_job(services, scratch.id).result["version"] == 1
    sweep(services, grace_seconds=0)
    assert files(services) == {f"artifacts/{lasting.id}"} and get_job(services, lasting.id).result
    with services.database.transaction() as connection:
        assert list(connection.scalars(sa.select(models.c.name))) == ["kept"]
    with pytest.raises(NotFound):
        get_job(services, scratch.id)


def test_deleting_it_cancels_its_fits_even_before_it_has_a_version(services):
    first, other = queue(services, "_try"), queue(services, "_other")
    assert delete_scratch(services, "_try").deleted_versions == []
    train(services, "_try")
    second = queue(services, "_try")
    assert delete_scratch(services, "_try").deleted_versions == [1]
    assert [get_job(services, job.id).state for job in (first, second, other)] == [
        "cancelled",
        "cancelled",
        "queued",
    ]


def test_a_fit_that_ended_as_its_caller_left_loses_its_version_and_no_other(services):
    train(services, "_try")
    abandon(services, train(services, "_try"))
    assert [entry.number for entry in services.registry.entries("_try")] == [1]


@pytest.mark.slow
def test_hanging_up_cancels_a_scratch_fit_and_no_other(start_server):
    idle = start_server(workers=1, no_worker=True)
    idle.get("/healthz")

    def hang_up(name):
        with suppress(requests.Timeout):
            idle.post("/train", {"model": name, "X": [[0], [1]], "y": [0, 1]}, timeout=3)

    callers = [threading.Thread(target=hang_up, args=[name]) for name in ("kept", "_try")]
    for step in ("start", "join"):
        for caller in callers:
            getattr(caller, step)()
    wait_until(lambda: idle.get("/jobs?model=_try&state=cancelled").json()["total"], 30)
    assert [job["state"] for job in idle.get("/jobs").json()["items"]] == ["queued"]
