"""tritonclient, KServe's client, MLServer's codecs and MLflow's client, unchanged, against gunicorn."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from kernelsvm import __version__
from tests.harness import Server
from tests.protocols.models import MODELS
from tests.servers import third_party_python

# With whether each asks for every output, or for the default alone.
WAYS = {
    **{f"triton {way}": True for way in ("binary", "fp32", "json", "gzip", "deflate", "json gzip")},
    **dict.fromkeys(("kserve binary", "kserve json", "mlserver codecs", "mlflow native"), True),
    **dict.fromkeys(("triton default", "mlserver pandas"), False),
    **{f"mlflow {way}": False for way in ("split", "records", "instances", "inputs", "named inputs", "csv")},
}
READY = {("oip-table", ""): True, ("oip-table", "1"): True, ("oip-table", "2"): False, ("absent", ""): False}
# The first test waits for four large packages to be imported.
pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.fixture(scope="module")
def seen(server, expected):
    python = third_party_python()
    models = {f"oip-{name}": {"rows": MODELS[name][1], "outputs": list(expected[name])} for name in MODELS}
    # MLflow's client cannot name a model.
    serving = Server(server.store, no_worker=True, mlflow_model="oip-numeric")
    try:
        given = {"address": serving.url.removeprefix("http://"), "models": models, "references": list(READY)}
        found = {}
        for script in Path(__file__).with_name("clients").glob("with_*.py"):
            ran = subprocess.run(
                [python, script],
                input=json.dumps(given),
                env=os.environ | {"no_proxy": "*", "MLFLOW_DISABLE_TELEMETRY": "true"},
                capture_output=True,
                text=True,
            )
            assert ran.returncode == 0, ran.stderr
            found |= json.loads(ran.stdout.splitlines()[-1])
        return found
    finally:
        serving.stop()


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("way", WAYS)
def test_each_client_gets_the_very_answers_of_predict(seen, expected, way, model):
    wanted = expected[model] if WAYS[way] else {"predict": expected[model]["predict"]}
    found = seen[way][f"oip-{model}"]
    assert found == wanted
    assert type(found["predict"][0]) is type(wanted["predict"][0])  # True == 1 == 1.0


def test_health_and_readiness_are_understood(seen):
    assert seen["triton health"] == [True, True]
    assert seen["triton ready"] == list(READY.values())
    assert seen["kserve health"] == [True, True, True, False]


def test_the_server_and_its_models_are_listed(seen):
    assert seen["triton server"] == {
        "name": "kernelsvm",
        "version": __version__,
        "extensions": ["binary_tensor_data"],
    }
    assert {"name": "oip-table", "version": "1", "state": "READY", "reason": ""} in seen["triton index"]
    assert {f"oip-{name}" for name in MODELS} <= set(seen["mlserver index"])


@pytest.mark.parametrize("model", MODELS)
def test_metadata_describes_the_outputs_that_come(seen, expected, model):
    datatypes = {bool: "BOOL", int: "INT64", float: "FP64", str: "BYTES"}
    outputs = []
    for name, values in expected[model].items():
        first = values[0][0] if isinstance(values[0], list) else values[0]
        outputs.append({"name": name, "datatype": datatypes[type(first)], "shape": [-1, np.size(values[0])]})
    metadata = seen["triton models"][f"oip-{model}"]
    assert (metadata["versions"], metadata["outputs"]) == (["1"], outputs)


def test_metadata_describes_the_inputs(seen):
    def inputs(model):
        return [tuple(each.values()) for each in seen["triton models"][f"oip-{model}"]["inputs"]]

    assert inputs("numeric") == [("X", "FP64", [-1, 3])]
    assert inputs("strings") == [("X", "BYTES", [-1, 1])]
    columns = {"size": "FP64", "colour": "BYTES", "count": "FP64", "new": "BOOL", "day": "BYTES"}
    assert inputs("table") == [(*column, [-1, 1]) for column in columns.items()]
    assert seen["mlserver inputs"] == list(columns)


def test_clients_read_ids_and_errors(seen):
    assert seen["triton id"] == "r7"
    assert seen["triton narrow"] == ["400", "inputs must have 3 values a row, got 2."]
    assert seen["triton absent"][0] == "404"
    assert seen["triton absent"][1].startswith("There is no model 'absent'.")
    assert seen["mlflow absent"] == ["RESOURCE_DOES_NOT_EXIST", 404]


def test_mlflows_client_reaches_the_model_of_the_setting(seen, expected):
    assert seen["mlflow default"] == expected["numeric"]["predict"]
