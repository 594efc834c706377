"""A list of numbers in one cell."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from sklearn.metrics.pairwise import cosine_similarity, rbf_kernel

from kernelsvm import Client
from tests.reading.conftest import parquet, send

RNG = np.random.default_rng(0)
Y = np.arange(60) % 2
# As an embedding model gives them: of length 1, leaning one way, and with elements of unequal spread.
VECTORS = (RNG.normal(size=(60, 96)) + Y[:, None] * RNG.normal(size=96)) * RNG.uniform(0.1, 2, 96) + 2
VECTORS = (VECTORS / np.linalg.norm(VECTORS, axis=1, keepdims=True)).astype(np.float32).astype(float)
FRAME = pd.DataFrame(
    {"embedding": list(VECTORS), "age": RNG.normal(40, 10, 60), "town": ["a", "b", "c"] * 20}
)


def records(frame):
    return [row | {"embedding": row["embedding"].tolist()} for row in frame.to_dict("records")]


@pytest.mark.parametrize(
    "columns", [["embedding"], ["age", "embedding", "town"]], ids=["alone", "beside others"]
)
def test_every_transport_gives_the_same_answers(train, server, columns):
    frame = FRAME[columns]
    model, rows = train(records(frame), y=Y.tolist()), records(frame)
    assert model.columns["embedding"] | {"position": 0} == {
        "name": "embedding",
        "position": 0,
        "type": "vector",
        "size": 96,
    }
    expected, name = pytest.approx(model.scores(rows)), model.card["model"]
    by_column = pd.DataFrame(rows).to_dict("list")
    fixed = pa.array(list(VECTORS), pa.list_(pa.float32(), 96))
    for sent in (
        by_column,
        [list(row.values()) for row in rows],
        frame.to_parquet(),
        pd.DataFrame(rows).to_csv(),
        parquet(by_column | {"embedding": fixed}),
    ):
        assert model.scores(sent) == expected
    assert [model.scores(row)[0] for row in rows] == expected
    assert train(frame.assign(y=Y).to_parquet(), target="y").scores(rows) == expected
    with Client(server.url, key="") as svm:
        assert svm.predict(frame, model=name)["scores"] == expected
        svm.train(frame, Y, model=name)
        assert svm.predict(rows, model=name)["scores"] == expected

    for body in ({"dataframe_records": rows}, {"instances": rows}, {"inputs": by_column}):
        reply = model.client.post(
            f"/invocations?model={name}", json=body | {"params": {"predict_method": "scores"}}
        )
        assert reply.json["predictions"] == expected
    assert model.client.post(f"/invocations?model={name}", json={"inputs": rows[1]}).json["predictions"] == [
        1
    ]
    described = model.client.get(f"/v2/models/{name}").json["inputs"]
    inputs = [each | {"shape": [60, each["shape"][1]], "data": by_column[each["name"]]} for each in described]
    reply = model.client.post(
        f"/v2/models/{name}/infer", json={"inputs": inputs, "outputs": [{"name": "scores"}]}
    )
    assert reply.json["outputs"][0]["data"] == expected


def test_a_model_of_one_vector_takes_bare_rows(train):
    model = train(records(FRAME[["embedding"]]), y=Y.tolist())
    expected = model.scores(records(FRAME[["embedding"]]))
    assert model.scores(VECTORS.tolist()) == expected
    assert model.scores(VECTORS[0].tolist()) == pytest.approx(expected[:1])


def test_a_models_similarities_keep_the_geometry_and_are_spread_out(train):
    rows = records(FRAME[["embedding"]])
    found = np.array(train(rows, y=Y.tolist()).ask(rows, route="/kernel/similarity")["similarity"])
    np.testing.assert_allclose(found, rbf_kernel(VECTORS, gamma=1 / VECTORS.var(axis=0).sum()), atol=1e-9)
    assert found.min() < 0.2
    angles = train(rows, y=Y.tolist(), kernel="cosine").ask(rows, route="/kernel/similarity")["similarity"]
    np.testing.assert_allclose(angles, cosine_similarity(VECTORS), atol=1e-9)


def test_without_a_model_a_vector_counts_as_one_column(client):
    found = send(client, "/kernel/similarity", records(FRAME[["embedding"]]), 200, {})["similarity"]
    np.testing.assert_allclose(found, rbf_kernel(VECTORS, gamma=1), atol=1e-9)


@pytest.mark.parametrize("y", [Y, FRAME["age"] > 40], ids=["the vector decides", "a number decides"])
def test_neither_a_vector_nor_its_neighbours_drown_the_other(train, y):
    assert train(records(FRAME), y=y.tolist(), cv=5).card["metrics"]["cv"]["accuracy"] > 0.85


def test_a_missing_vector_takes_the_medians_and_a_kept_one_can_be_sent_again(train):
    model = train(records(FRAME), y=Y.tolist())
    row = records(FRAME)[0]
    reply = model.ask([row | {"embedding": None}])
    assert reply["scores"] == pytest.approx(
        model.scores([row | {"embedding": np.median(VECTORS, axis=0).tolist()}])
    )
    assert [each["code"] for each in reply["warnings"]] == ["missing_values"]
    kept = model.client.get(f"/models/{model.card['model']}/support-vectors").json["items"][0]
    assert kept["row"] == records(FRAME)[kept["index"]]
    assert model.client.get(f"/models/{model.card['model']}/plot").status_code == 200


@pytest.mark.parametrize(
    "cell", [[1, 2, 3], [], ["a", "b"], 0.5, "word", [[1, 2]], [1, float("inf")], {"a": 1}]
)
def test_a_cell_that_is_no_such_vector_is_named(train, cell):
    rows = [{"v": [0, 1]}, {"v": [1, 0]}]
    assert "row 2, column 'v' must be a list of" in train(rows, y=[0, 1]).refusal([*rows, {"v": cell}])
    assert "row 2, column 'v'" in train([*rows, {"v": cell}], 422, y=[0, 1, 0]).card["detail"]


def test_a_vector_beside_text_is_not_taken_for_the_text(train):
    rows = [{"v": [0, 1], "note": "ripe and red"}, {"v": [1, 0], "note": "hard and green"}]
    model = train(rows, y=[0, 1], kernel={"type": "sum", "kernels": ["spectrum", "rbf"]})
    assert [each["type"] for each in model.columns.values()] == ["vector", "text"]
