"""ONNX Runtime must give what /predict gives."""

import json
import sys

import numpy as np
import onnx
import onnxruntime
import pytest

from kernelsvm.exports.onnx_graph import builder
from tests.exports.models import (
    ARITHMETIC,
    FOUR,
    QUERY,
    SIGNAL,
    TWO,
    WIDE,
    WIDE_QUERY,
    X,
    exported,
    numeric,
    predicted,
    table,
    trained,
)
from tests.kernels.cases import KERNELS, POLY, RBF, formula, sample

MORE_KERNELS = {
    "arc-cosine": formula("1 - acos(max(-1, min(1, 0.999 * dot(x, y) / sqrt(dot(x, x) * dot(y, y))))) / pi"),
    "views": formula("dot(sin(x) + 2 / (1 + x**2), sin(y) + 2 / (1 + y**2)) + prod(-cos(x)) * prod(-cos(y))"),
    "no-metric": formula("abs(x[0]) * abs(y[0]) + 1"),
    "constant-feature": {"type": "feature_map", "features": ["1", "max(x, 0.5)", "2**x[1]", "acos(tanh(x))"]},
    "normalized-mixture": {
        "type": "normalized",
        "columns": [4, 1, 0],
        "kernel": {"type": "sum", "kernels": [{**POLY, "columns": [0, 2]}, "chi2", "tanimoto", "laplacian"]},
    },
    "factors-near-1-and-0": formula("(dot(x, y) * 1.00000001 + 1e-50)**2 * 1.00000002"),
}


def cell(value, kind):
    if kind == "category":
        return value or ""
    if value is None:
        return np.nan
    if kind == "date":
        return np.datetime64(value).astype(float)
    return (int(value[:2]) + int(value[3:]) / 60) / 24 if kind == "time" else value


def inputs(row, column):
    value = row[column["name"] or column["position"]]
    return value or [np.nan] * column["size"] if column["type"] == "vector" else [cell(value, column["type"])]


def run(content, rows):
    """As a user would: the file alone says which columns go where."""
    onnx.checker.check_model(onnx.load_from_string(content), full_check=True)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(content, options, providers=["CPUExecutionProvider"])
    about, feed = session.get_modelmeta().custom_metadata_map, {}
    for name in (each.name for each in session.get_inputs()):
        columns = json.loads(about[name])
        cells = [[value for each in columns for value in inputs(row, each)] for row in rows]
        feed[name] = np.array(cells, float if name == "numbers" else object)
    return dict(zip((each.name for each in session.get_outputs()), session.run(None, feed), strict=True))


def assert_reproduced(server, model, rows):
    ours, theirs = predicted(server, model, rows), run(exported(server, model, "onnx").content, rows)
    assert set(theirs) == {"predictions", "scores", "probabilities"} & set(ours)
    for name, values in theirs.items():
        if name == "predictions" and "scores" in ours:
            assert json.dumps(values.tolist()) == json.dumps(ours[name])  # Types too.
        else:
            np.testing.assert_allclose(
                values, np.array(ours[name], float), rtol=1e-10, atol=1e-10, strict=True
            )
    return ours


@pytest.mark.parametrize("kind", ARITHMETIC)
def test_every_task_and_kind_of_column_is_reproduced(server, model_of, kind):
    assert_reproduced(server, model_of(kind), ARITHMETIC[kind].rows)


@pytest.mark.parametrize("name", KERNELS | MORE_KERNELS)
def test_every_kernel_of_numbers_is_reproduced(server, name):
    kernel = (KERNELS | MORE_KERNELS)[name]
    training, query = sample(60, spec=kernel, zeros=0.1), sample(20, seed=1, spec=kernel, zeros=0.1)
    # Support vectors themselves, where a distance is exactly 0, and a row of zeros.
    rows = np.vstack([query, training[:10], np.zeros((1, 5))])
    assert_reproduced(server, trained(server, numeric(SIGNAL, X=training, kernel=kernel)), rows.tolist())


@pytest.mark.parametrize("kernel", ["cosine", "laplacian", "intersection", "linear"])
def test_rows_that_are_mostly_zero_are_reproduced(server, kernel):
    assert_reproduced(server, trained(server, numeric(TWO, X=WIDE, kernel=kernel)), WIDE_QUERY.tolist())


def test_a_parameter_for_each_column_spreads_over_a_tables_features(server):
    parts = [
        {"type": "rbf", "gamma": [1, 0.5, 0, 0.1, 2]},
        {"type": "periodic", "periodicity": [7, 3], "columns": ["at", "town"]},
    ]
    case = table(SIGNAL, kernel={"type": "product", "kernels": parts})
    assert_reproduced(server, trained(server, case), case.rows)


def test_clusters_far_from_each_other_lose_no_digits(server):
    far = 1e8 * (np.arange(len(X)) % 2)[:, None]
    model = trained(server, numeric(SIGNAL, X=X + far, kernel=RBF, scale="none"))
    assert_reproduced(server, model, (QUERY + far[: len(QUERY)]).tolist())


def test_tied_votes_go_to_the_same_class(server):
    model = trained(server, numeric(np.arange(len(X)) % 12, kernel="linear"))
    ours = assert_reproduced(server, model, sample(200, seed=2, spec=RBF).tolist())
    votes, winners = np.round(ours["scores"]), np.array(ours["predictions"])
    assert (votes.argmax(axis=1) != winners).any()  # Or the first of the tied would have done.


def test_one_row_of_a_model_with_one_column_is_reproduced(server):
    assert_reproduced(server, trained(server, numeric(FOUR, X=X[:, :1], kernel="matern")), [[0.25]])


def test_what_the_graph_reads_otherwise_is_stated(server, model_of):
    reply = exported(server, model_of("table"), "onnx")
    warnings = json.loads(reply.headers["Kernelsvm-Warnings"])
    assert [each["code"] for each in warnings] == ["exact_categories", "dates_as_numbers"]
    assert warnings[0]["message"] in onnx.load_from_string(reply.content).doc_string
    assert exported(server, model_of("two-classes"), "onnx").headers["Kernelsvm-Warnings"] == "[]"


def test_a_string_kernel_is_refused_with_the_reason(server, model_of):
    problem = exported(server, model_of("strings-and-numbers"), "onnx", 422).json()
    assert problem["code"] == "not_exportable"
    assert "subsequence" in problem["detail"] and "portable" in problem["detail"]


def test_a_model_too_large_for_one_file_is_refused(client, model_of, monkeypatch):
    monkeypatch.setattr(builder, "_MAX_NUMBERS", 100)
    reply = client.get(f"/models/{model_of('sparse')}/export?format=onnx")
    assert (reply.status_code, reply.json["code"]) == (422, "not_exportable")


def test_a_server_without_the_package_says_what_to_install(client, model_of, monkeypatch):
    monkeypatch.setitem(sys.modules, "onnx", None)
    reply = client.get(f"/models/{model_of('two-classes')}/export?format=onnx")
    assert (reply.status_code, reply.json["code"]) == (422, "onnx_not_installed")
    assert client.get(f"/models/{model_of('two-classes')}/export").status_code == 200
