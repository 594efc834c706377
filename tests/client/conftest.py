import uuid

import pytest

from kernelsvm import Client
from tests.client.proxy import Proxy


@pytest.fixture
def proxy(server):
    with Proxy(server.url) as running:
        yield running


@pytest.fixture
def svm(proxy):
    """A client of the shared server, through `proxy`."""
    with Client(proxy.url, key="") as client:
        yield client


@pytest.fixture
def name():
    return f"client-{uuid.uuid4().hex[:8]}"
