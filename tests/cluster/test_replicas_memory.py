"""What one process remembers while another changes the models, on SQLite and on PostgreSQL."""

import threading
import time
import weakref
from pathlib import Path

import numpy as np
import pytest
import sqlalchemy as sa

from kernelsvm.errors import NotFound
from kernelsvm.learning import FitOptions, fit
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from kernelsvm.storage import artifacts
from kernelsvm.storage.notifications.signals import Topic
from kernelsvm.storage.registry.models import Activation
from kernelsvm.tables import Dataset, JsonRows
from kernelsvm.usecases.models import delete_model
from tests.harness import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def state():
    """A stored model with an array that is large enough to be mapped."""
    data = Dataset.read(JsonRows([[0], [1]]), y=[0, 1])
    model = fit(data.rows, data.encoding.layout, data.y, FitOptions())
    return {"model": model.to_state(), "encoding": data.encoding.to_state(), "dropped_rows": np.arange(2**18)}


@pytest.fixture(params=["sqlite", "postgresql"])
def pair(request, tmp_path, state):
    """A writer and a reader. `m` has versions 1 and 2, and `m@live` is 1."""
    url = request.getfixturevalue("database_url") if request.param == "postgresql" else None
    settings = Settings(store=tmp_path, database_url=url, lease_seconds=1.0)
    writer = Services(settings)
    for job_id in "ab":
        publish(writer, state, job_id)
    writer.registry.point("m", "live", 1)
    return writer, Services(settings)


def publish(services, state, job_id):
    artifact = artifacts.save(services.blobs, f"artifacts/{job_id}", state)
    services.registry.publish("m", job_id, artifact, lambda _: Activation({}, True))


def test_changes_whose_writer_dies_before_announcing_them_still_arrive(pair, state, monkeypatch):
    writer, reader = pair
    monkeypatch.setattr(writer.signals, "announce", lambda _: None)

    def versions():
        reader.references.review()  # Not the thread's first round, which asks again whatever happened.
        return [load(reader, ref).version for ref in ("m", "m@live")]

    assert versions() == versions() == [2, 1]
    writer.registry.point("m", "live", 2)
    wait_until(lambda: load(reader, "m@live").version == 2, 30)
    assert versions() == [2, 2]
    publish(writer, state, "c")
    wait_until(lambda: load(reader, "m").version == 3, 30)
    assert versions() == [3, 2]
    writer.registry.remove("m", 3)
    wait_until(lambda: load(reader, "m").version == 2, 30)


def test_a_warm_model_costs_no_query_however_often_the_lease_is_renewed(pair):
    _, reader = pair
    threads = []
    wait_until(reader.signals.in_touch)
    load(reader, "m")
    reader.references.review()
    sa.event.listen(reader.database.engine, "checkout", lambda *_: threads.append(threading.get_ident()))
    wait_until(lambda: load(reader, "m").version == 2 and len(threads) >= 2)
    assert threading.get_ident() not in threads


def test_a_deleted_version_leaves_the_memory_of_a_process_that_gets_no_more_requests(pair):
    writer, reader = pair
    kept, doomed = (weakref.ref(load(reader, f"m:{number}").model) for number in (1, 2))
    mapped = f"{reader.settings.store}/artifacts/b"
    assert mapped in Path("/proc/self/maps").read_text()
    delete_model(writer, "m:2")
    wait_until(lambda: doomed() is None and mapped not in Path("/proc/self/maps").read_text(), 30)
    assert load(reader, "m:1").model is kept()
    with pytest.raises(NotFound):
        load(reader, "m:2")


def test_a_signal_wakes_those_who_wait_for_its_topic_and_no_others(pair):
    writer, reader = pair
    wait_until(reader.signals.in_touch)
    queued, ended = (reader.signals.stamp(topic) for topic in (Topic.JOB_QUEUED, Topic.JOB_ENDED))
    writer.signals.announce(Topic.JOB_ENDED)
    assert reader.signals.wait(Topic.JOB_ENDED, ended, 60) != ended
    assert reader.signals.wait(Topic.JOB_QUEUED, queued, 0.1) == queued


def test_the_databases_clock_counts_seconds_since_1970(pair):
    database = pair[0].database
    before = time.time()
    with database.transaction() as connection:
        assert before - 0.01 <= connection.scalar(sa.select(database.now())) <= time.time() + 0.01
