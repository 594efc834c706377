import resource

import psutil
import pytest

from tests.harness import Server

SMALL = {
    "max_body_bytes": 1_000_000,
    "max_cells": 100_000,
    "max_classes": 5,
    "max_nesting": 10,
    "max_reply_cells": 10_000,
    "max_request_work": 50_000_000,
    "max_fit_seconds": 5000,
    "client_timeout_seconds": 2,
    "web_threads": 2,
}
SPARE_BYTES = 2**30
SPARE_CPU_SECONDS = 90


class Capped(Server):
    """One web worker, which the system stops if it takes much more memory or processor time than it has."""

    def __init__(self, store, **settings):
        super().__init__(store, workers=1, **settings)
        try:
            self.train("line", X=[[0], [1]], y=[0, 1])
            self.worker = self._web_worker()
            for kind, cap in (
                (resource.RLIMIT_DATA, self.worker.memory_info().data + SPARE_BYTES),
                (resource.RLIMIT_CPU, int(sum(self.worker.cpu_times()[:2])) + SPARE_CPU_SECONDS),
            ):
                self.worker.rlimit(kind, (cap, cap))
        except BaseException:
            self.stop()
            raise

    def _web_worker(self):
        master = psutil.Process(self.process.pid)
        [worker] = [child for child in master.children() if child.cmdline() == master.cmdline()]
        return worker

    def train(self, model, **body):
        reply = self.post("/train", {"model": model, "wait": 200} | body)
        assert reply.status_code == 201, reply.text

    def check_still_serving(self):
        assert self.post("/predict", {"model": "line", "X": [[1]]}).json()["predictions"] == [1]
        assert self._web_worker() == self.worker

    def check_refused(self, reply, code, setting):
        assert (reply.status_code, reply.json().get("code")) == (413, code), reply.text[:500]
        assert f"KERNELSVM_{setting.upper()}" in reply.json()["detail"]
        self.check_still_serving()


def _running(tmp_path_factory, **settings):
    server = Capped(tmp_path_factory.mktemp("store"), **settings)
    yield server
    server.stop()
    assert not [record for record in server.records if record["level"] == "ERROR"]


@pytest.fixture(scope="session")
def strict(tmp_path_factory):
    """With small limits."""
    yield from _running(tmp_path_factory, **SMALL)


@pytest.fixture(scope="session")
def stock(tmp_path_factory):
    """With the default limits."""
    yield from _running(tmp_path_factory)
