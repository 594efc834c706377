"""Starting on PostgreSQL, and the signals that go through it."""

import subprocess
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kernelsvm.errors import Invalid, Unavailable
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.database import postgres as connections
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import metadata
from kernelsvm.storage.notifications import cluster_signals
from kernelsvm.storage.notifications.signals import Topic
from kernelsvm.storage.registry.models import Activation
from tests.harness import wait_until

pytestmark = pytest.mark.slow
START_ON_CUE = """
import sys
from kernelsvm.settings import Settings
from kernelsvm.serving.services import Services
print(flush=True)
Services(Settings(store=sys.argv[1], database_url=input())).database.ping()
"""


def start(store, url, **settings):
    return Services(Settings(store=store, database_url=url, **settings))


def test_processes_that_start_at_the_same_moment_create_one_whole_schema(tmp_path, database_url):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-c", START_ON_CUE, tmp_path]
    starters = [subprocess.Popen(command, text=True, **pipes) for _ in range(4)]
    for starter in starters:
        starter.stdout.readline()
    with ThreadPoolExecutor(4) as pool:
        errors = list(pool.map(lambda starter: starter.communicate(database_url, 120)[1], starters))
    assert [starter.returncode for starter in starters] == [0] * 4, errors
    with Database(connections.parse_url(database_url)).transaction() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "kernelsvm_migrations"})
        assert compare_metadata(context, metadata) == []
        assert sa.inspect(connection).has_table("workflow_status", schema="dbos")


@pytest.mark.parametrize(
    ("url", "fault"),
    [
        ("mysql://me:hunter2@127.0.0.1/db", "does not start with"),
        ("host=127.0.0.1 password=hunter2", "does not start with"),
        ("postgresql://me:a@hunter2@127.0.0.1/db", "%40"),
        ("postgresql://me:hunter2/db", "port"),
        ("postgresql://me:hunter2@127.0.0.1:five/db", "port"),
        ("postgresql://me:hunter2@127.0.0.1", "no database"),
        ("postgres://me@127.0.0.1/db?hunter2=1", "parameter"),
    ],
)
def test_a_bad_url_is_explained_without_being_quoted(url, fault):
    with pytest.raises(Invalid, match=f"KERNELSVM_DATABASE_URL.*{fault}") as caught:
        connections.parse_url(url)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_a_wrong_password_or_database_is_named_without_a_wait(tmp_path, postgres, database_url, caplog):
    wrong = {
        "password authentication failed": database_url.replace(postgres.password, "hunter2"),
        "does not exist": database_url + "_other",
    }
    for cause, url in wrong.items():
        with pytest.raises(Unavailable, match=cause) as caught:
            start(tmp_path, url)
        said = "".join(traceback.format_exception(caught.value)) + caplog.text
        assert not any(text in said for text in ("hunter2", postgres.password, "Waiting"))


def test_a_start_waits_a_while_for_the_database(tmp_path, postgres, database_url, caplog, monkeypatch):
    postgres.stop()
    with ThreadPoolExecutor(1) as pool:
        try:
            with monkeypatch.context() as patch, pytest.raises(Unavailable, match=f":{postgres.port}/"):
                patch.setattr(connections, "START_WAIT_SECONDS", 0.5)
                start(tmp_path, database_url)
            caplog.clear()
            starting = pool.submit(start, tmp_path, database_url.replace("postgresql:", "postgres:"))
            wait_until(lambda: "Waiting up to 60 s" in caplog.text)
        finally:
            postgres.start()
    starting.result().database.ping()
    assert postgres.password not in caplog.text


def test_a_folder_is_not_shown_as_empty_under_the_other_kind_of_registry(tmp_path, database_url):
    alone = start(tmp_path / "alone", None)
    alone.registry.publish("m", "job", Artifact("artifacts/m", "", 0), lambda _: Activation({}, True))
    with pytest.raises(Invalid, match="has models in its own registry"):
        start(tmp_path / "alone", database_url)
    assert start(tmp_path / "alone", None).registry.find("m")

    start(tmp_path / "unused", None)
    start(tmp_path / "unused", database_url)
    with pytest.raises(Invalid, match="belongs to a cluster"):
        start(tmp_path / "unused", None)


def test_a_change_returns_on_acknowledgement_and_polling_stands_in_for_a_lost_notification(
    tmp_path, database_url, monkeypatch
):
    writer, reader = (start(tmp_path, database_url, lease_seconds=120).signals for _ in range(2))
    wait_until(reader.in_touch)
    for channel in (cluster_signals.CHANNEL, "unheard"):
        monkeypatch.setattr(cluster_signals, "CHANNEL", channel)
        before, started = reader.stamp(Topic.MODELS), time.monotonic()
        writer.announce(Topic.MODELS)
        assert reader.stamp(Topic.MODELS) != before
        assert time.monotonic() - started < 60


def test_a_change_that_cannot_be_announced_outwaits_the_leases(tmp_path, postgres, database_url):
    writer, reader = (start(tmp_path, database_url, lease_seconds=1.0).signals for _ in range(2))
    wait_until(reader.in_touch)
    postgres.stop()
    try:
        writer.announce(Topic.MODELS)
        assert not reader.in_touch()
    finally:
        postgres.start()
    wait_until(reader.in_touch)
