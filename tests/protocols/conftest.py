import pytest

from kernelsvm.app import create_app
from kernelsvm.settings import Settings
from tests.protocols.models import MODELS, OUTPUTS


@pytest.fixture(scope="session")
def expected(server):
    """Trains each of `MODELS` as `oip-NAME`, and gives what `/predict` says, by the protocols' names."""
    jobs = [
        server.post("/train", training | {"model": f"oip-{name}", "wait": 0}).json()["job_id"]
        for name, (training, _) in MODELS.items()
    ]
    assert {server.wait_for_job(job)["state"] for job in jobs} == {"succeeded"}
    answers = {}
    for name, (_, rows) in MODELS.items():
        answer = server.post("/predict", {"model": f"oip-{name}", "X": rows}).json()
        assert len(set(answer["predictions"])) > 1
        answers[name] = {output: answer[field] for output, field in OUTPUTS.items() if field in answer}
    return answers


@pytest.fixture
def client_with(server, expected):
    """`client_with(max_cells=100)` is a Flask test client with those settings, on the store of `server`."""
    return lambda **settings: create_app(Settings(store=server.store, **settings)).test_client()
