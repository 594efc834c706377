"""For tests that must hold on SQLite and on PostgreSQL. A module takes the fixtures by assignment."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from kernelsvm.errors import KernelSVMError
from kernelsvm.serving.services import Services
from kernelsvm.settings import Settings


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path):
    url = request.getfixturevalue("database_url") if request.param == "postgresql" else None
    return Settings(store=tmp_path / "store", database_url=url)


@pytest.fixture
def services(settings):
    made = Services(settings)
    yield made
    made.database.engine.dispose()


def race(*calls):
    """What each call returns, or its domain error, when all start together."""
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        try:
            return call()
        except KernelSVMError as error:
            return error

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
