import os
import shutil
import time
from dataclasses import replace

import sqlalchemy as sa

from kernelsvm.jobs.cleanup import sweep
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from kernelsvm.storage import artifacts
from kernelsvm.storage.registry.models import Activation
from kernelsvm.usecases.models import delete_model, remove_alias, set_alias
from kernelsvm.usecases.train import submit
from tests import either_database
from tests.either_database import race
from tests.usecases.test_submission import request

services, settings = either_database.services, either_database.settings


def files(services):
    return {key for folder in ("inputs/", "artifacts/") for key in services.blobs.list(folder)}


def write(services, key, job_id):
    services.registry.loose_files.note(key.removesuffix(".partial"), job_id)
    return artifacts.save(services.blobs, key, {})


def train(services, name):
    job = submit(services, request())
    artifact = write(services, f"artifacts/{name}", job.id)
    services.job_log.succeed(
        job.id, services.registry.publish("m", job.id, artifact, lambda _: Activation({}, True))
    )
    return job


def test_a_jobs_files_stay_for_as_long_as_it_is_open_and_then_go(services):
    job = submit(services, request())
    for key in ("artifacts/first-try.partial", "artifacts/second-try"):
        write(services, key, job.id)
    sweep(services, grace_seconds=0)
    assert len(files(services)) == 3
    services.job_log.cancel(job.id)
    assert race(*[lambda: sweep(services)] * 4) == [None] * 4
    assert not files(services)
    artifacts.save(services.blobs, "artifacts/first-try", {})  # A fit that had not yet been stopped.
    sweep(services, grace_seconds=0)
    assert not files(services)
    assert not services.registry.loose_files.garbage(0)


def test_an_input_with_no_job_goes_only_after_the_grace(services):
    write(services, "inputs/about-to-be-recorded", "unknown")
    sweep(services)
    assert files(services) == {"inputs/about-to-be-recorded"}
    sweep(services, grace_seconds=0)
    assert not files(services)


def test_a_file_that_could_not_be_deleted_is_tried_again(services, monkeypatch):
    def refuse(_key):
        raise PermissionError

    train(services, "doomed")
    with monkeypatch.context() as patch:
        patch.setattr(services.blobs, "delete", refuse)
        delete_model(services, "m")
        sweep(services, grace_seconds=0)
    assert "artifacts/doomed" in files(services)
    sweep(services)
    assert not files(services)


def test_an_empty_or_restored_registry_deletes_nothing_that_it_does_not_know(tmp_path):
    def opened(folder):
        return Services(Settings(store=tmp_path / folder, keep_versions=5))

    live = opened("live")
    train(live, "old")
    sweep(live)
    live.database.engine.dispose()
    shutil.copytree(tmp_path / "live", tmp_path / "restored")
    train(live, "new")
    submit(live, request())
    (tmp_path / "live/artifacts/notes.txt.partial").write_text("The operator's own.")
    for other in (opened("restored"), opened("empty")):
        for folder in ("artifacts", "inputs"):
            shutil.copytree(tmp_path / "live" / folder, other.settings.store / folder, dirs_exist_ok=True)
        for key in files(other):
            os.utime(other.settings.store / key, (0, 0))
        sweep(other, grace_seconds=0)
        assert files(other) == files(live)


def test_old_jobs_are_forgotten_with_their_keys_and_their_models_stay(services):
    def workflows():
        table = "workflow_status" if services.database.is_sqlite else "dbos.workflow_status"
        with services.database.transaction() as connection:
            return set(connection.scalars(sa.text(f"SELECT workflow_uuid FROM {table}")))

    done, cancelled, waiting = (
        train(services, "kept"),
        submit(services, request("k")),
        submit(services, request()),
    )
    services.job_log.cancel(cancelled.id)
    sweep(services)
    assert workflows() == {done.id, cancelled.id, waiting.id}
    services.settings = replace(services.settings, keep_jobs_seconds=1)
    time.sleep(1.1)
    sweep(services)
    assert workflows() == {job.id for job in services.job_log.page(0, 10)[0]} == {waiting.id}
    assert files(services) == {"artifacts/kept", f"inputs/{waiting.id}.joblib"}
    assert submit(services, request("k")).state == "queued"


def test_retention_takes_a_version_and_its_file_once_no_alias_holds_it(services):
    for name in "abc":
        train(services, name)
    set_alias(services, "m", "live", 1)
    sweep(services)
    assert files(services) == {"artifacts/a", "artifacts/b", "artifacts/c"}
    services.settings = replace(services.settings, keep_versions=1)
    sweep(services)
    assert files(services) == {"artifacts/a", "artifacts/c"}
    remove_alias(services, "m", "live")
    sweep(services)
    assert files(services) == {"artifacts/c"}
