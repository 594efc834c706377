from functools import cache

import pytest

from tests.exports.models import EVERY, trained


@pytest.fixture(scope="session")
def model_of(server):
    """`model_of("table")` names that case's model on the shared server, trained when first asked for."""
    return cache(lambda kind: trained(server, EVERY[kind]))
