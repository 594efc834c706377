import pytest

from kernelsvm.errors import NotFound
from kernelsvm.serving.loaded_model import load
from kernelsvm.storage import artifacts
from kernelsvm.storage.registry.models import Activation
from kernelsvm.usecases.models import delete_model


def publish(services, job_id):
    artifact = artifacts.save(services.blobs, f"artifacts/{job_id}", {})
    services.registry.publish("m", job_id, artifact, lambda _: Activation({}, True))


def test_a_model_deleted_while_it_loads_is_missing_and_not_damaged(services, monkeypatch):
    def late(*arguments, read=artifacts.load):
        delete_model(services, "m")
        return read(*arguments)

    publish(services, "a")
    monkeypatch.setattr(artifacts, "load", late)
    with pytest.raises(NotFound):
        load(services, "m")


def test_a_job_whose_version_is_deleted_before_it_ends_has_still_succeeded(services):
    with services.database.transaction() as connection:
        for job_id in "ab":
            services.job_log.add(connection, job_id, "m", {})
    publish(services, "a")
    delete_model(services, "m")
    jobs = [services.job_log.find(job_id) for job_id in "ab"]
    assert [(job.state, job.version) for job in jobs] == [("succeeded", 1), ("queued", None)]
