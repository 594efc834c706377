from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.cluster.processes import Worker
from tests.harness import Server


class Cluster:
    """Real processes on one database and one store. Keywords are settings, as for `Server`."""

    def __init__(self, store, database_url, **env):
        self.store, self.database_url = store, database_url
        self.env = {"database_url": database_url} | env
        self._started = []

    def api(self, **env):
        return self._keep(Server(self.store, **{"no_worker": True} | self.env | env))

    def worker(self, **env):
        return self._keep(Worker(self.store, **self.env | env))

    def start(self, apis, workers, **env):
        """That many of each, started at the same moment; the APIs come first."""
        starts = [self.api] * apis + [self.worker] * workers
        with ThreadPoolExecutor(len(starts)) as pool:
            return list(pool.map(lambda start: start(**env), starts))

    def _keep(self, process):
        self._started.append(process)
        return process

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda process: process.stop(), self._started))


@pytest.fixture
def cluster(tmp_path, database_url):
    """An empty database and a shared folder, with no process started yet."""
    with Cluster(tmp_path / "store", database_url) as running:
        yield running
