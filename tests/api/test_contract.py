import re
from pathlib import Path

import pytest
import yaml
from openapi_spec_validator import validate

from kernelsvm.api.openapi.spec import as_yaml

XOR = {"X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 1, 1, 0]}


def test_the_committed_spec_is_valid_and_is_the_one_served(server):
    committed = (Path(__file__).parents[2] / "openapi.yaml").read_text()
    assert committed == as_yaml(), "run `make openapi`"
    validate(yaml.safe_load(committed))
    assert server.get("/openapi.json").json() == yaml.safe_load(committed)


def test_docs_load_only_from_the_service(server):
    addresses = re.findall(r'(?:src|href)="([^"]+)"', server.get("/docs").text)
    assert [server.get(f"/{address}").status_code for address in addresses] == [200] * 3


def test_health_and_kernels(api):
    assert api.get("/healthz")["status"] == "ok"
    assert {"rbf", "formula", "sum"} <= {kernel["type"] for kernel in api.get("/kernels")["kernels"]}


def test_a_finished_training_points_at_its_card(api, server):
    reply = server.post("/train", XOR | {"model": "located"})
    assert reply.headers["Location"] == "/models/located:1"
    assert api.get("/models/located:1", "/models/{ref}").items() < reply.json().items()


def test_an_unfinished_training_points_at_its_job(api, server):
    reply = server.post("/train", XOR | {"model": "later", "wait": 0})
    assert api.checked(reply, "post", "/train", 202)["version"] is None
    server.wait_for_job(reply.json()["job_id"])
    assert api.get(reply.headers["Location"], "/jobs/{id}")["result"]["version"] == 1


def test_pages_cover_every_model_once(api):
    names = {api.train(**XOR)["model"] for _ in range(3)}
    listed, path = [], "/models?limit=2"
    while path:
        page = api.get(path)
        listed, path = [*listed, *(card["model"] for card in page["items"])], page["next"]
    assert names <= set(listed)
    assert len(set(listed)) == len(listed) == page["total"]
    assert "limit must be" in api.get("/models?limit=many", status=422)["detail"]


@pytest.mark.parametrize(
    ("method", "path", "status", "words"),
    [
        ("GET", "/predcit", 404, "'/predict'"),
        ("GET", "/train", 405, "POST"),
        ("GET", "/models/absent", 404, "absent"),
        ("GET", "/jobs/1", 404, "no job"),
    ],
)
def test_routing_failures_are_problems(server, method, path, status, words):
    reply = server.request(method, path)
    assert (reply.status_code, reply.headers["Content-Type"]) == (status, "application/problem+json")
    assert words in reply.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b'{"X": [[1]', b'{"X": "\xff"}', b'{"model": "\\ud800"}', b" "],
    ids=range(4),
)
def test_unreadable_json_is_a_400(api, body):
    assert api.post("/predict", status=400, data=body)["code"] == "invalid_json"


def test_a_body_over_the_limit_is_refused_whole(start_server):
    service = start_server(max_body_bytes=100)
    padded = b'{"X": [[0], [1]], "y": [0, 1]}' + b" " * 100
    for data in (padded, iter([padded[:50], padded[50:]])):
        reply = service.post("/train", data=data)
        assert reply.status_code == 413
        assert "KERNELSVM_MAX_BODY_BYTES" in reply.json()["detail"]
    assert service.get("/models").json()["total"] == 0


def test_an_unknown_option_gets_the_nearest_name(api):
    assert "'kernel'" in api.train(422, kernal="rbf", **XOR)["detail"]


@pytest.mark.parametrize("value", [True, -1, "?", [[]], {"a": {}}])
def test_no_option_takes_nonsense_or_stores_it(api, value):
    before = api.get("/models")["total"]
    for name in (
        "X",
        "y",
        "columns",
        "ignore",
        "task",
        "kernel",
        "C",
        "class_weight",
        "scale",
        "tol",
        "wait",
        "nu",
        "epsilon",
        "cv",
        "missing",
        "column_types",
        "date_order",
    ):
        assert api.train(422, **XOR | {name: value})["errors"], name
    assert api.get("/models")["total"] == before
