"""Every operation has examples and error replies, and the examples are true."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.manual import ROOT
from tests.shipping.replay import operations, replay

SPEC = yaml.safe_load((ROOT / "openapi.yaml").read_text())
OPERATIONS = operations(SPEC)
# These differ from run to run, or with the processor's rounding.
VARYING = {
    *("created_at", "started_at", "finished_at", "updated_at", "size_bytes", "seconds", "peak_memory_bytes"),
    *("id", "iterations", "kkt_gap", "duality_gap"),
}
each_operation = pytest.mark.parametrize("operation", OPERATIONS.values(), ids=OPERATIONS.keys())


def has_example(holder):
    return any("example" in media or "examples" in media for media in holder["content"].values())


def replies(operation, *first_digits):
    return {status: each for status, each in operation["responses"].items() if status[0] in first_digits}


def validator(schema):
    return Draft202012Validator(schema | {"components": SPEC["components"]})


def steady(value):
    if isinstance(value, dict):
        return {name: type(each) if name in VARYING else steady(each) for name, each in value.items()}
    return list(map(steady, value)) if isinstance(value, list) else value


def near(value):
    """A fit stops within its `tol` of the optimum."""
    if isinstance(value, dict):
        return {name: near(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(near, value))
    return pytest.approx(value, abs=2e-3) if isinstance(value, float) else value


@each_operation
def test_it_has_an_example_of_its_request_and_of_each_success(operation):
    parameters = operation["parameters"]
    assert [each["name"] for each in parameters if each.get("required") and "example" not in each] == []
    if "requestBody" in operation:
        assert has_example(operation["requestBody"])
    elif parameters:
        assert any("example" in each for each in parameters), "add one to its route"
    assert replies(operation, "2")
    assert all(map(has_example, replies(operation, "2").values())), "run `make examples`"


@each_operation
def test_it_lists_its_errors_and_their_form(operation):
    needed = {"default"}
    needed |= {"401", "403"} if operation["security"] else set()
    needed |= {"404"} if "{" in operation["path"] else set()
    needed |= {"400", "413"} if "requestBody" in operation else set()
    errors = replies(operation, "4", "5", "d")
    assert needed <= errors.keys()
    assert all("$ref" in media["schema"] for each in errors.values() for media in each["content"].values())


@each_operation
def test_its_examples_fit_their_schemas(operation):
    holders = [operation.get("requestBody", {}), *operation["responses"].values()]
    media = [each for holder in holders for each in holder.get("content", {}).values()]
    for each in (*operation["parameters"], *media):
        if "example" in each:
            validator(each["schema"]).validate(each["example"])


def test_a_server_answers_the_example_requests_with_the_example_replies(server, tmp_path):
    # `server` has seen to it that nothing is left to compile.
    found = replay(SPEC, tmp_path / "store")
    assert found["replies"].keys() == OPERATIONS.keys()
    assert [found["problem"]] == SPEC["components"]["schemas"]["Problem"]["examples"]
    for name, by_status in found["replies"].items():
        for status, by_type in by_status.items():
            [(content_type, reply)] = by_type.items()
            stated = OPERATIONS[name]["responses"][status]["content"][content_type].get("example")
            assert steady(reply) == near(steady(stated)), f"{name}: run `make examples`"
