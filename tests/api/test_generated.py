"""Schemathesis makes requests from `openapi.yaml` for every operation, and holds each reply to it.

Few requests made from a schema alone get past validation, so most are then given real names and rows.
For a longer run: KERNELSVM_TEST_EXAMPLES=300 KERNELSVM_TEST_SEED=2 pytest -s tests/api/test_generated.py
"""

import csv
import io
import itertools
import json
import os
import random
from pathlib import Path

import hypothesis
import pytest
import schemathesis
import yaml
from requests import Session
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from tests.fuzz import mutation
from tests.fuzz.samples import KERNELS
from tests.harness import Server, wait_until

pytestmark = pytest.mark.slow
N_EXAMPLES = int(os.environ.get("KERNELSVM_TEST_EXAMPLES", "8"))
SEED = int(os.environ.get("KERNELSVM_TEST_SEED", "1"))
SPEC = yaml.safe_load((Path(__file__).parents[2] / "openapi.yaml").read_text())
# What deletes goes last, and parts before their whole, so that the rest find their models and collections.
OPERATIONS = sorted(
    ((method, path) for path, item in SPEC["paths"].items() for method in item if method != "parameters"),
    key=lambda operation: (operation[0] == "delete", -operation[1].count("/") * (operation[0] == "delete")),
)
for method, path in OPERATIONS:
    SPEC["paths"][path][method]["responses"].pop("default", None)  # With it, every status would conform.
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]

NUMBERS = [[(row * step % 7) / 2 + row % 2 for step in range(1, 6)] for row in range(12)]
RECORDS = [
    {"a": row[0] if at else None, "b": row[1], "colour": "rgb"[at % 3], "day": f"2020-01-{at + 10}"}
    for at, row in enumerate(NUMBERS)
]
MODELS = {
    "two": {"X": NUMBERS, "y": [False, True] * 6, "kernel": "linear", "probability": True},
    "three": {"X": NUMBERS, "y": ["a", "b", "c"] * 4, "cv": 2},
    "regression": {"X": NUMBERS, "y": [sum(row) + 0.1 for row in NUMBERS], "cv": 2},
    "novelty": {"X": NUMBERS, "task": "novelty"},
    "table": {"X": RECORDS, "y": [0, 1] * 6},
    "xor": {"X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 1, 1, 0]},  # The spec's examples are about it.
    "strings": {"X": ["acgtac", "ggtaca", "acgtt", "ggtcc"] * 3, "y": [1, -1] * 6, "kernel": "spectrum"},
}
COLLECTIONS = ["table", "two", "strings"]  # Each has the rows of that model.
# Values that mean something here, for options whose schema says too little to hit on one.
MEANINGFUL = {
    "kernel": KERNELS,
    "tune": [True, {"C": [1, 10], "gamma": [0.1], "folds": 2}, {"kernels": ["rbf", "linear"], "folds": 2}],
    "class_weight": ["balanced", {"0": 2, "1": 0.5}, {"a": 3}],
    "sample_weight": [list(range(12)), "b", 0],
    "column_types": [{"colour": "text"}, {"0": "category"}, {"b": "date"}],
    "ignore": [[0], ["colour", "day"]],
    "keep": [[0], ["colour", "a"]],
    "columns": [list("abcde"), ["a", "colour"], [0, 1]],
    "labels": [["p", "q"] * 6],
    "values": [list(range(12))],
    "Y": [NUMBERS, RECORDS],
    "explain": [1, 3],
    "top_k": [1, 3],
    "cv": [2, 3],
    "C": ["inf", 100],
    "nu": [0.3],
    "probability": [True],
    "wait": [0],
    "limit": [1, 2],
    "version": [1, 2],
    "min_similarity": [0.5, 0.9],
    "where": [{"colour": "r"}, {"b": {"lt": 2}}],
    "explain_columns": [True],
    "coverage": [0.5, 0.9],
    "importances": [True],
    "compare": list(MODELS),
    "level": [0.5],
}
BYTES = "application/octet-stream"
ACCEPTED = ["*/*"] * 12 + ["text/csv", "text/csv", "image/svg+xml", "image/png", "application/json;q=x"]


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("store"), fit_timeout_seconds=10)
    try:
        yield server
    finally:
        server.stop()


@pytest.fixture(scope="module")
def names(service):
    """What exists, by the name of the path parameter that takes it."""

    def submit(model, body):
        return service.post("/train", body | {"model": model, "wait": 0, "timeout_seconds": 240}).json()["id"]

    jobs = [submit(name, body) for name, body in [*MODELS.items(), ("two", MODELS["two"])]]
    assert {service.wait_for_job(job)["state"] for job in jobs} == {"succeeded"}
    for name in MODELS:
        assert service.request("PUT", f"/models/{name}/aliases/live", json={"version": 1}).ok
    failed = submit("failed", {"X": [[0], [0], [1]], "y": [0, 1, 1], "C": "inf"})
    assert service.wait_for_job(failed)["state"] == "failed"
    noise = random.Random(0)
    slow = {"X": [[noise.random()] for _ in range(4000)], "y": [0, 1] * 2000, "C": 1e9, "cv": 100}
    cancelled = submit("cancelled", slow)
    assert service.post(f"/jobs/{cancelled}/cancel").ok
    for name in COLLECTIONS:
        assert service.request("PUT", f"/collections/{name}", json={"X": MODELS[name]["X"]}).ok
    searches = [
        service.post(f"/collections/{name}/duplicates", {"min_similarity": 0.1}) for name in COLLECTIONS
    ]
    return {
        "collection": COLLECTIONS,
        "item": ["0", "1", "2", "3"],
        "name": list(MODELS),
        "ref": ["two:2", *(name + suffix for suffix in ("", "@live", ":1") for name in MODELS)],
        "version": ["1", "live"],
        "alias": ["live", "next"],
        "id": [*(search.json()["job_id"] for search in searches), cancelled, failed, *jobs],
    }


@pytest.fixture(scope="module")
def schema():
    # A configuration of its own, so that none is looked for. It writes no report and no cache.
    return schemathesis.openapi.from_dict(
        SPEC, config=schemathesis.Config.from_dict({"cache": {"enabled": False}})
    )


def generated(strategy, count):
    cases = []

    @hypothesis.seed(SEED)
    @hypothesis.settings(
        max_examples=count, database=None, deadline=None, suppress_health_check=list(hypothesis.HealthCheck)
    )
    @hypothesis.given(strategy)
    def collect(case):
        cases.append(case)

    collect()
    return cases


def json_body(operation):
    """The schema and the example of its JSON body, if it takes one."""
    content = operation.definition.raw.get("requestBody", {}).get("content", {}).get("application/json")
    if content is None:
        return None, None
    name = content["schema"].get("$ref", "").rpartition("/")[2]
    examples = [content.get("example"), *(each.get("value") for each in content.get("examples", {}).values())]
    return SPEC["components"]["schemas"].get(name, content["schema"]), next(filter(None, examples), {})


def some_options(rng, known, drawn):
    """A few of those that Schemathesis drew, and of those that mean something, at times with a flaw."""
    options = {name: rng.choice(values) for name, values in MEANINGFUL.items() if name in known}
    pool = [
        *options.items(),
        *((name, drawn[name]) for name in known if isinstance(drawn, dict) and name in drawn),
    ]
    chosen = dict(rng.sample(pool, min(len(pool), rng.choice((0, 1, 1, 2, 3)))))
    return {name: flawed(rng, value) if rng.random() < 0.15 else value for name, value in chosen.items()}


def flawed(rng, value):
    return json.loads(mutation.of_json(rng, json.dumps(value).encode(), json.dumps(RECORDS[1]).encode()))


def as_csv(rows):
    lines = [list(rows[0]), *(row.values() for row in rows)] if isinstance(rows[0], dict) else rows
    csv.writer(text := io.StringIO()).writerows([line] if isinstance(line, str) else line for line in lines)
    return text.getvalue()


def as_query(options):
    return {name: value if isinstance(value, str) else json.dumps(value) for name, value in options.items()}


def plausible(rng, case, names, file):
    """A request for something that exists, with some of what was generated for `case`."""
    operation, (body_schema, example) = case.operation, json_body(case.operation)
    path = {
        name: next(names[name]) if name in names else drawn for name, drawn in case.path_parameters.items()
    }
    request = {"path_parameters": path, "headers": {**case.headers, "Accept": rng.choice(ACCEPTED)}}
    request["headers"].pop("Inference-Header-Content-Length", None)  # Only the true length would do.
    known = (body_schema or {}).get("properties", {})
    if "X" in known:
        rows = with_rows(rng, case, known, path.get("collection") or rng.choice(list(MODELS)))
        if case.method == "PUT":
            path["collection"] = "generated"
        return operation.Case(**request, **rows)
    query = {each.name: case.query[each.name] for each in operation.query if each.is_required}
    query |= some_options(rng, [each.name for each in operation.query], case.query)
    if body_schema is not None:
        query |= {each.name: "xor" for each in operation.query if each.name == "model"}
        body = rng.choice((example, example | some_options(rng, known, case.body), flawed(rng, example)))
        request |= {"body": json.dumps(body).encode(), "media_type": "application/json"}
    elif file:
        request |= {"body": rng.choice((file, mutation.of_bytes(rng, file, file))), "media_type": BYTES}
    return operation.Case(**request, query=query)


def with_rows(rng, case, known, name):
    """The rows of one of the models, in one of the ways to send them."""
    body = {"kernel": "rbf"} | MODELS[name]
    if case.path == "/train":
        body["model"] = "generated"
    elif case.path.endswith("/items"):
        body["ids"] = list(range(len(body["X"])))
    elif "collection" in known and name in COLLECTIONS and rng.random() < 0.7:
        body |= {"collection": name, "kernel": None}
    elif "model" in known and ("kernel" not in known or rng.random() < 0.5):
        body |= {"model": name + rng.choice(("", ":1", "@live")), "kernel": None}
    body = {field: value for field, value in body.items() if field in known and value is not None}
    rows, way = body.pop("X"), rng.choice(("json", "json", "flawed", "file", "form"))
    options = body | some_options(rng, known, case.body)
    options.pop("X", None)
    if way == "file":
        return {"body": as_csv(rows).encode(), "media_type": BYTES, "query": as_query(options)}
    if way == "form":
        form = {"file": as_csv(rows).encode(), "options": json.dumps(options)}
        return {"body": form, "media_type": "multipart/form-data"}
    body = options | {"X": rows}
    text = json.dumps(flawed(rng, body) if way == "flawed" else body)
    return {"body": text.encode(), "media_type": "application/json"}


def example_file(service, operation):
    """For a body that is a file, the spec names the route of this service that gives one."""
    content = operation.definition.raw.get("requestBody", {}).get("content", {}).get(BYTES, {})
    paths = [
        each["externalValue"] for each in content.get("examples", {}).values() if "externalValue" in each
    ]
    return next((service.get(path).content for path in paths if path.startswith("/")), None)


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_every_reply_is_in_the_spec_and_none_is_a_server_error(service, names, schema, method, path):
    operation, rng = schema[path][method], random.Random(SEED)
    names = {parameter: itertools.cycle(values) for parameter, values in names.items()}
    cases = generated(operation.as_strategy(), N_EXAMPLES)
    donors, file = cases, example_file(service, operation)
    if json_body(operation)[0]:
        donors = generated(operation.as_strategy(media_type="application/json"), N_EXAMPLES)
    n_plausible = N_EXAMPLES * (4 if "X" in (json_body(operation)[0] or {}).get("properties", ()) else 1)
    cases = [*cases, *(plausible(rng, rng.choice(donors), names, file) for _ in range(n_plausible))]
    if path.endswith("/infer"):  # Its example fits only one of the models, which chance may miss.
        where = {name: {"name": "xor", "version": "live"}[name] for name in cases[0].path_parameters}
        body = json.dumps(json_body(operation)[1]).encode()
        cases.append(operation.Case(path_parameters=where, body=body, media_type="application/json"))
    if len(operation.query) or len(operation.body):
        cases += generated(operation.as_strategy(schemathesis.GenerationMode.NEGATIVE), N_EXAMPLES)
    faults, n_served = {}, 0
    with Session() as session:
        session.trust_env = False
        for case in cases:
            reply = case.call(service.url, session, timeout=240, allow_redirects=False)
            n_served += reply.status_code < 300
            try:
                case.validate_response(reply, checks=CHECKS)
            except FailureGroup as group:
                for fault in group.exceptions:
                    sent = f"{reply.request.url} {reply.request.body!r:.1500}"
                    faults[fault.title, fault.message[:80]] = f"{fault}\n{sent}\n{reply.content[:500]}"
    print(f"\n{operation.label}: {len(cases)} requests, {n_served} served")
    assert not faults, "\n\n".join(faults.values())
    assert n_served, "no request reached the operation's own code: add what it needs to `names`"


def test_a_status_that_the_spec_leaves_out_is_noticed(service, schema):
    with pytest.raises(FailureGroup, match="Undocumented status code"):
        schema["/healthz"]["get"].Case().validate_response(service.get("/absent"), checks=CHECKS)


def test_no_job_and_no_log_line_tells_of_a_server_error(service, names):
    wait_until(
        lambda: not any(service.get(f"/jobs?state={s}").json()["total"] for s in ("queued", "running"))
    )
    failed = service.get("/jobs?state=failed&limit=1000").json()["items"]
    assert [job["error"] for job in failed if job["error"]["status"] >= 500] == []
    assert [record for record in service.records if record["level"] == "ERROR"] == []
