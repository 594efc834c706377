"""Rows are worked on in blocks, and replies sent in pieces. Neither changes an answer."""

import csv
import gzip
import io
import json
import math

import numpy as np
import pytest
from sklearn.metrics.pairwise import rbf_kernel

from kernelsvm.api.response import streams
from kernelsvm.kernels import basis
from kernelsvm.tables.columns import features

RANDOM = np.random.default_rng(0)
FORMULA = "exp(-0.1 * l1(x, y))"
KERNELS = ["rbf", "linear", "poly", "laplacian", "cosine", "chi2", "tanimoto", "learned", FORMULA]


def records(n_rows, n_kinds=60):
    random = np.random.default_rng(n_rows)
    return [
        {"size": round(1000 + random.normal(), 3), "count": at % 3, "kind": f"kind{at % n_kinds}"}
        for at in range(n_rows)
    ]


def rounded(document):
    return json.loads(json.dumps(document), parse_float=lambda text: round(float(text), 9))


def post(client, path, status=200, **body):
    reply = client.post(path, json=body)
    assert reply.status_code == status, reply.text[:1000]
    return reply.json


def both_ways(monkeypatch, ask):
    """With the rows dense and whole, and then sparse and in blocks."""
    monkeypatch.setattr(features, "SPARSE_FROM_CELLS", math.inf)
    monkeypatch.setattr(basis, "LEAST_BLOCK_ROWS", 10**9)
    whole = ask()
    monkeypatch.setattr(features, "SPARSE_FROM_CELLS", 0)
    monkeypatch.setattr(basis, "LEAST_BLOCK_ROWS", 7)
    monkeypatch.setattr(basis, "BLOCK_CELLS", 1)
    return whole, ask()


@pytest.mark.parametrize("n_kinds", [20, 60])
@pytest.mark.parametrize("kernel", KERNELS, ids=str)
def test_sparse_blocks_give_the_answers_and_warnings_of_dense_rows(client, monkeypatch, kernel, n_kinds):
    X, y = records(180, n_kinds), [at % 3 for at in range(180)]
    post(client, "/train", 201, model="blocks", X=X, y=y, kernel=kernel, probability=True, wait=200)
    new = records(40, n_kinds)
    new[11]["kind"], new[12]["kind"], new[20]["size"], new[30]["size"] = "unseen", None, None, 0
    new[31]["size"] = 9000

    def ask():
        return [
            post(client, "/predict", model="blocks", X=new, explain=2),
            post(client, "/evaluate", model="blocks", X=new, y=y[:40]),
            post(client, "/kernel/similarity", model="blocks", X=new, Y=X[:9], normalize=True),
            post(client, "/kernel/similarity", model="blocks", X=new, top_k=2, labels=y[:40]),
        ]

    whole, in_blocks = both_ways(monkeypatch, ask)
    assert {"unseen_category", "out_of_range"} <= {each["code"] for each in whole[0]["warnings"]}
    if kernel == "learned":  # BLAS rounds its projection differently for different numbers of rows.
        in_blocks, whole = map(rounded, (in_blocks, whole))
    assert in_blocks == whole


def test_similarity_without_a_model_is_the_same_in_sparse_blocks(client, monkeypatch):
    X, Y = records(40), records(70)
    whole, in_blocks = both_ways(monkeypatch, lambda: post(client, "/kernel/similarity", X=X, Y=Y, top_k=3))
    assert in_blocks == whole


@pytest.mark.parametrize(
    ("kernel", "value", "words"),
    [("chi2", -1, "X row 23, column 0"), ({"type": "poly", "degree": 9}, 1e200, "X row 23 and Y row 0")],
)
def test_an_error_counts_rows_from_the_requests_first(client, monkeypatch, kernel, value, words):
    X = [[value if at == 23 else 1] for at in range(30)]
    for refusal in both_ways(
        monkeypatch, lambda: post(client, "/kernel/similarity", 422, X=X, Y=[[1]], kernel=kernel)
    ):
        assert words in refusal["detail"]


@pytest.mark.parametrize("length", [0, 1, 4, 5, 9, 100])
def test_json_in_pieces_is_the_json_of_the_whole(monkeypatch, length):
    monkeypatch.setattr(streams, "_PIECE_VALUES", 4)
    numbers = RANDOM.normal(size=(length, 9))
    arrays = {
        "flat": numbers[:, 0],
        "wide": numbers,
        "narrow": numbers[:, :2],
        "text": numbers[:, 0].astype(str),
    }
    body = arrays | {
        "nested": [{"kept": [None, "é"] * length}],
        "lazy": (({"a": a} for a in b) for b in ["", "xy"]),
    }
    expected = {name: each.tolist() for name, each in arrays.items()}
    expected |= {"nested": body["nested"], "lazy": [[], [{"a": "x"}, {"a": "y"}]]}
    assert json.loads(streams.rows_reply(body).get_data()) == expected


def test_a_long_reply_streams_and_a_short_one_has_its_length(server):
    for n_rows, is_streamed in ((150, False), (600, True)):
        X = RANDOM.normal(size=(n_rows, 3))
        reply = server.post("/kernel/similarity", {"X": X.tolist()})
        assert ("Content-Length" not in reply.headers) == is_streamed
        np.testing.assert_allclose(reply.json()["similarity"], rbf_kernel(X), atol=1e-12)


def test_every_form_of_a_long_prediction_streams_the_same_answers(server):
    trained = {"model": "streamed", "X": [[0], [1]], "y": ["a label that is long", "thé"], "wait": 200}
    assert server.post("/train", trained).status_code == 201
    values = [0] * 70_000 + [1]
    expected, X = [trained["y"][value] for value in values], [[value] for value in values]
    tensor = {"inputs": [{"name": "X", "datatype": "FP64", "shape": [len(X), 1], "data": values}]}
    ours = server.post("/predict", {"model": "streamed", "X": X})
    table = server.post("/predict", {"model": "streamed", "X": X}, headers={"Accept": "text/csv"})
    mlflow = server.post("/invocations?model=streamed", {"inputs": X})
    kserve = server.post(
        "/v2/models/streamed/infer", tensor, headers={"Accept-Encoding": "gzip"}, stream=True
    )
    assert {each.headers.get("Transfer-Encoding") for each in (ours, table, mlflow, kserve)} == {"chunked"}
    assert ours.json()["predictions"] == mlflow.json()["predictions"] == expected
    assert json.loads(gzip.decompress(kserve.raw.read()))["outputs"][0]["data"] == expected
    assert table.content.startswith(b"\xef\xbb\xbf")
    assert [
        row["prediction"] for row in csv.DictReader(io.StringIO(table.content.decode("utf-8-sig")))
    ] == expected


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_warning_names_its_line_in_a_long_file(client, end):
    post(client, "/train", 201, model="lines", X=[{"a": "x", "b": 0}, {"a": "y", "b": 1}], y=[0, 1], wait=200)
    lines = ["a,b", *["x,1"] * 500, "", "", "y,0", "z,1", "x,0"]
    [warning] = client.post("/predict?model=lines", data=end.join(lines)).json["warnings"]
    assert f"line {lines.index('z,1') + 1}," in warning["message"]
