import gc
import os
from pathlib import Path

import pytest

from kernelsvm.settings import Settings
from kernelsvm.storage.notifications import cluster_signals, listener
from tests.harness import Server
from tests.servers import S3, Postgres


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real service with two web workers, shared by all tests: give each model a name of its own."""
    running = Server(tmp_path_factory.mktemp("store"))
    try:
        # On a new machine the first fit waits for the solver to compile, longer than a request would.
        first = running.post("/train", {"model": "first", "X": [[0], [1]], "y": [0, 1], "wait": 0})
        assert running.wait_for_job(first.json()["job_id"])["state"] == "succeeded", running.log
        yield running
    finally:
        running.stop()


@pytest.fixture
def start_server(tmp_path):
    """`start_server(store, workers=4)` starts a service for this test alone."""
    started = []

    def start(store=tmp_path / "store", **env):
        started.append(Server(store, **env))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture(scope="session")
def client(server):
    """A Flask test client on the store of `server`, whose training worker runs its jobs."""
    from kernelsvm.app import create_app

    return create_app(Settings(store=server.store)).test_client()


@pytest.fixture(scope="session")
def data_dir():
    folder = os.environ.get("KERNELSVM_DATA_DIR")
    if not folder:
        pytest.skip("set KERNELSVM_DATA_DIR to a folder of the public data sets")
    return Path(folder)


@pytest.fixture
def services(tmp_path):
    """The use cases' dependencies on an empty store, with no training worker."""
    from kernelsvm.serving.services import Services

    return Services(Settings(store=tmp_path / "store"))


@pytest.fixture(scope="session")
def postgres():
    """A real PostgreSQL. A test that stops or kills it must start it again."""
    with Postgres() as running:
        yield running
        gc.collect()  # The threads of services that tests left behind end with them, and see no outage.


@pytest.fixture
def database_url(postgres, monkeypatch):
    """An empty PostgreSQL database. This process stops listening to it when the test ends."""
    listeners = []

    def listen(*arguments):
        listeners.append(listener.Listener(*arguments))
        return listeners[-1]

    monkeypatch.setattr(cluster_signals, "Listener", listen)
    yield postgres.new_database()
    for each in listeners:
        each.stop()


@pytest.fixture(scope="session")
def s3():
    """A real S3 server. This process, and those that it starts, are pointed at it and at no other."""
    with S3() as running, pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            patch.delenv(name)
        for name, value in running.env.items():
            patch.setenv(name, value)
        yield running
