"""MLflow's payloads as pandas writes them, and those that are refused."""

import json

import numpy as np
import pandas as pd
import pytest

from tests.protocols.models import MODELS, NUMBERS

CSV, PARQUET = "text/csv", "application/vnd.apache.parquet"
WRITERS = {
    "split": lambda frame: json.dumps({"dataframe_split": frame.to_dict("split")}),
    "split without index": lambda frame: json.dumps({"dataframe_split": frame.to_dict("split", index=False)}),
    "records": lambda frame: json.dumps({"dataframe_records": frame.to_dict("records")}),
    "instances": lambda frame: json.dumps({"instances": frame.to_dict("records")}),
    "columns": lambda frame: json.dumps({"inputs": frame.to_dict("list")}),
    CSV: lambda frame: frame.to_csv(index=False).encode(),
    PARQUET: lambda frame: frame.rename(columns=str).to_parquet(),
}
ROW = {"inputs": [[0, 1, 2]]}
pytestmark = pytest.mark.usefixtures("expected")


def invoke(server, model, body=None, content_type="application/json", **options):
    return server.post(
        f"/invocations?model=oip-{model}", body, headers={"Content-Type": content_type}, **options
    )


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("form", WRITERS)
def test_every_form_of_a_frame_gets_the_answers_of_predict(server, expected, form, model):
    body = WRITERS[form](pd.DataFrame(MODELS[model][1]))
    reply = invoke(server, model, data=body, content_type=form if "/" in form else "application/json")
    assert reply.json().get("predictions") == expected[model]["predict"], reply.text


@pytest.mark.parametrize("model", ["table", "numeric", "strings"])
def test_a_csv_may_keep_the_index_of_its_frame(server, expected, model):
    reply = invoke(server, model, data=pd.DataFrame(MODELS[model][1]).to_csv().encode(), content_type=CSV)
    assert reply.json().get("predictions") == expected[model]["predict"], reply.text


@pytest.mark.parametrize(("model", "width"), [("first", 1), ("oip-numeric", 3)])
@pytest.mark.parametrize("gap", [1, 2])
def test_a_csv_row_without_values_is_answered(client_with, model, width, gap):
    frame, client = pd.DataFrame(np.ones((3, width))), client_with()
    frame.iloc[gap] = None
    indexed, bare = (
        client.post(f"/invocations?model={model}", data=frame.to_csv(index=index), content_type=CSV).json
        for index in (True, False)
    )
    assert len(indexed["predictions"]) == 3
    assert bare["predictions"] == indexed["predictions"]


def test_a_plain_reply_has_only_predictions_and_headers_name_the_model(server, expected):
    for body in ({"instances": [{"x": row} for row in NUMBERS]}, {"dataframe_split": {"data": NUMBERS}}):
        reply = invoke(server, "numeric:1", body)
        assert reply.json() == {"predictions": expected["numeric"]["predict"]}
        assert (reply.headers["Kernelsvm-Model"], reply.headers["Kernelsvm-Version"]) == ("oip-numeric", "1")


def test_a_long_flat_list_is_a_column_for_a_model_that_has_one(server):
    assert (
        server.post("/invocations?model=first", {"inputs": [0, 1] * 200}).json()["predictions"]
        == [0, 1] * 200
    )


def test_params_are_options_and_unknown_ones_get_a_warning(server, expected):
    reply = invoke(
        server, "boolean", {"inputs": NUMBERS, "params": {"threshold": 0.9, "temperature": 1}}
    ).json()
    assert reply["predictions"] == (np.array(expected["boolean"]["predict_proba"])[:, 1] >= 0.9).tolist()
    assert reply["predictions"] != expected["boolean"]["predict"]
    assert reply["warnings"] == [
        {"code": "ignored_params", "message": "These params were ignored: 'temperature'."}
    ]


def test_the_query_wins_over_the_setting(client_with):
    client = client_with(mlflow_model="oip-worded")
    assert client.post("/invocations", json=ROW).headers["Kernelsvm-Model"] == "oip-worded"
    assert client.post("/invocations?model=oip-novelty", json=ROW).headers["Kernelsvm-Model"] == "oip-novelty"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({}, "exactly one of"),
        ({"columns": ["a"], "data": [[1]]}, "got ['columns', 'data']"),
        (ROW | {"instances": [[0, 1, 2]]}, "exactly one of"),
        ([[0, 1, 2]], "must be an object"),
        ({"inputs": [[0, 1]]}, "3 values a row"),
        ({"inputs": []}, "at least one row"),
        ({"inputs": {}}, "at least one row"),
        ({"inputs": [[0, "x", 2]]}, "inputs row 0, column 1"),
        ({"inputs": {"a": [1], "b": [1, 2], "c": [1]}}, "'b' must have the shape"),
        ({"inputs": {"a": NUMBERS, "b": 1}}, "keys have no order"),
        ({"dataframe_split": [[0, 1, 2]]}, "must be an object"),
        ({"dataframe_split": {"columns": list("abc")}}, "dataframe_split.data must be a list"),
        ({"dataframe_split": {"colums": list("abc"), "data": NUMBERS}}, "'colums'"),
        ({"dataframe_split": {"columns": list("ab"), "data": NUMBERS}}, "2 names"),
        ({"dataframe_split": {"columns": [[], 1, 2], "data": NUMBERS}}, "must hold names"),
        (ROW | {"params": []}, "params must be an object"),
        (ROW | {"params": {"predict_method": "transform"}}, "predict_proba"),
        (ROW | {"params": {"threshold": 2}}, "threshold"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_payload_is_a_bad_request_that_says_why(server, body, words):
    reply = invoke(server, "numeric", body)
    assert (reply.status_code, reply.json()["error_code"]) == (400, "BAD_REQUEST")
    assert words in reply.json()["message"]


def test_another_content_type_is_a_415(server):
    reply = invoke(server, "numeric", data="<rows/>", content_type="text/xml")
    assert (reply.status_code, CSV in reply.json()["message"]) == (415, True)
