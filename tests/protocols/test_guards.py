"""Both protocols are under the keys, limits and metrics of `/predict`, and say so in their own words."""

import gzip
import json
import random
import re
import zlib

import numpy as np
import pytest

from kernelsvm.app import create_app
from kernelsvm.errors import Unavailable
from kernelsvm.settings import Settings
from tests.protocols.models import MODELS, NUMBERS, tensor

CALLS = {
    "/v2/models/oip-numeric/infer": {"inputs": [tensor(NUMBERS)]},
    "/invocations?model=oip-numeric": {"inputs": NUMBERS},
}
FIELDS = dict(zip(CALLS, ({"error", "code"}, {"error_code", "message", "code"}), strict=True))
READINESS = ("/readyz", "/v2/health/ready", "/ping", "/health")
either = pytest.mark.parametrize("path", CALLS, ids=("v2", "mlflow"))


def refusal(reply, path):
    assert (reply.content_type, set(reply.json)) == ("application/json", FIELDS[path]), reply.text
    return reply.status_code, reply.json["code"]


def services_of(client):
    return client.application.extensions["kernelsvm"]


@either
def test_a_read_key_is_needed_and_enough(client_with, path):
    client = client_with(read_keys=("secret",))
    reply = client.post(path, json=CALLS[path])
    assert (refusal(reply, path), reply.headers["WWW-Authenticate"][:6]) == ((401, "missing_key"), "Bearer")
    assert client.post(path, json=CALLS[path], headers={"Authorization": "Bearer secret"}).status_code == 200


@either
@pytest.mark.parametrize(
    ("limit", "code"),
    [
        ({"max_body_bytes": 1000}, "body_too_large"),
        ({"max_cells": 3000}, "too_many_cells"),
        ({"max_nesting": 1}, "nested_too_deeply"),
        ({"max_reply_cells": 1000}, "reply_too_large"),
        ({"max_request_work": 1000}, "too_much_work"),
    ],
)
def test_each_limit_holds(client_with, path, limit, code):
    body = CALLS[path] | {"parameters": {}}
    assert refusal(client_with(**limit).post(path, json=body), path) == (413, code)


@either
@pytest.mark.parametrize(("coding", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress)])
def test_the_limit_holds_for_the_body_once_unpacked(client_with, path, coding, pack):
    client, body = client_with(max_body_bytes=100_000), json.dumps(CALLS[path]).encode()
    fitting, over = (
        client.post(path, data=pack(body.ljust(size)), headers={"Content-Encoding": coding})
        for size in (100_000, 100_001)
    )
    assert (fitting.status_code, refusal(over, path)) == (200, (413, "body_too_large"))


def test_binary_values_are_counted_before_they_become_floats(client_with, monkeypatch):
    monkeypatch.delattr("kernelsvm.api.protocols.datatypes.unpacked_numbers")
    sent = {"name": "X", "datatype": "INT8", "shape": [1000, 3], "parameters": {"binary_data_size": 3000}}
    path, head = next(iter(CALLS)), json.dumps({"inputs": [sent]}).encode()
    headers = {"Inference-Header-Content-Length": len(head)}
    reply = client_with(max_cells=2999).post(path, data=head + bytes(3000), headers=headers)
    assert refusal(reply, path) == (413, "too_many_cells")


@either
def test_routing_failures_foreign_pages_and_crashes_are_in_its_words_too(client_with, path, monkeypatch):
    client = client_with()
    assert refusal(reply := client.get(path), path) == (405, "method_not_allowed")
    assert "POST" in reply.headers["Allow"]
    foreign = client.post(path, json=CALLS[path], headers={"Origin": "https://elsewhere.example"})
    assert refusal(foreign, path) == (403, "origin_not_allowed")
    monkeypatch.setattr("kernelsvm.api.protocols.answers.predict", None)
    assert refusal(client.post(path, json=CALLS[path]), path) == (500, "failed")


def test_only_paths_under_v2_get_its_errors(server):
    assert server.get("/v2/").json() == server.get("/v2").json()
    assert "no route" in server.post("/v2/repository/models/x/load").json()["error"]
    assert server.get("/v2x").headers["Content-Type"] == "application/problem+json"


def test_rows_and_requests_are_counted(client_with):
    client = client_with()
    for path, body in CALLS.items():
        client.post(path, json=body)
    metrics = client.get("/metrics").text
    assert re.search(r"^kernelsvm_predicted_rows_total 800\.0$", metrics, re.M), metrics
    assert 'route="/v2/models/{name}/infer"' in metrics
    assert 'route="/invocations"' in metrics


def test_a_stale_reference_is_told(client_with, monkeypatch):
    client = client_with()
    (v2, v2_body), (mlflow, mlflow_body) = CALLS.items()
    assert client.post(v2, json=v2_body).json["parameters"] == {}
    monkeypatch.setattr(services_of(client).signals, "in_touch", lambda: False)
    told = json.loads(client.post(v2, json=v2_body).json["parameters"]["warnings"])
    assert [each["code"] for each in told] == ["stale_reference"]
    assert client.post(mlflow, json=mlflow_body).json["warnings"] == told


def test_every_readiness_route_gives_one_verdict_in_an_outage(client_with, monkeypatch):
    def down():
        raise Unavailable("It is down.")

    client = client_with()
    assert {client.get(path).status_code for path in READINESS} == {200}
    monkeypatch.setattr(services_of(client).database, "ping", down)
    assert {client.get(path).status_code for path in READINESS} == {503}
    assert client.get("/v2/health/live").json == {"live": True}
    client.post(path := next(iter(CALLS)), json=CALLS[path])  # Now it holds a model.
    assert {client.get(path).status_code for path in READINESS} == {200}


def test_ping_fails_without_its_model_and_names_no_other(client_with):
    assert client_with(mlflow_model="oip-numeric").get("/ping").status_code == 200
    reply = client_with(mlflow_model="oip-numerik").get("/ping")
    assert (reply.status_code, reply.json["error_code"]) == (503, "TEMPORARILY_UNAVAILABLE")
    assert "oip-" not in reply.text


def test_a_model_whose_file_is_lost_is_not_ready(server):
    assert server.post("/train", {"model": "oip-lost", "X": [[0], [1]], "y": [0, 1], "wait": 200}).ok
    (file,) = server.store.glob("artifacts/oip-lost-*")
    file.unlink()
    client = create_app(Settings(store=server.store)).test_client()
    reply = client.get("/v2/models/oip-lost/ready")
    states = {each["name"]: each["state"] for each in client.post("/v2/repository/index").json}
    ready = {each["name"] for each in client.post("/v2/repository/index", json={"ready": True}).json}
    assert server.request("DELETE", "/models/oip-lost").ok
    assert (reply.status_code >= 500, "missing" in reply.json["error"]) == (True, True)
    assert (states["oip-lost"], states["first"]) == ("UNAVAILABLE", "READY")
    assert ("oip-lost" in ready, "first" in ready) == (False, True)


ODD = [
    None,
    True,
    -1,
    0,
    2**64,
    1e308,
    float("nan"),
    "",
    "BYTES",
    "pd",
    "base64",
    "pd_json",
    [],
    {},
    [[]],
    [None],
]
ODD += [[1.5] * 100, [[1, 2]] * 100, [{"a": [1]}], {"a": [1] * 100}, {"binary_data_size": 0}, ["é"] * 3]


def flawed(rng, value):
    """With one value, at any depth, replaced by one of another kind."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.15:
        return rng.choice(ODD)
    changed = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    changed[key] = flawed(rng, value[key])
    return changed


def test_no_flaw_in_a_request_is_a_server_error(client_with):
    rng, client, rows = random.Random(0), client_with(), MODELS["table"][1][:3]
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    typed = {"parameters": {"content_type": "np"}}
    outputs = {"id": "x", "outputs": [{"name": "scores", "parameters": {"binary_data": True}}]}
    inputs = [
        tensor(np.array(each, object), name=name, datatype="BYTES", **typed) for name, each in columns.items()
    ]
    requests = [
        ("/v2/models/oip-table/infer", {"inputs": inputs, **typed, **outputs}),
        ("/v2/models/oip-numeric/infer", {"inputs": [tensor(NUMBERS[:9], **typed)], **typed, **outputs}),
        ("/invocations?model=oip-table", {"inputs": columns, "params": {"predict_method": "scores"}}),
        ("/invocations?model=oip-table", {"dataframe_records": rows, "params": {"date_order": "ymd"}}),
        ("/invocations?model=oip-named", {"dataframe_split": {"columns": list("abc"), "data": NUMBERS[:9]}}),
    ]
    for path, body in requests:
        assert client.post(path, json=body).status_code == 200
        for _ in range(300):
            text = json.dumps(flawed(rng, flawed(rng, body) if rng.random() < 0.3 else body))
            assert client.post(path, data=text).status_code in (200, 400), text
