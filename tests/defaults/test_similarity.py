"""Ranks that survive underflow, strings as strings, and scores that no other row can change."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import logsumexp, softmax

from tests.defaults.conftest import codes, days, listed


def test_the_nearest_row_of_a_raw_table_comes_first(similarity):
    found = similarity(
        [[31, 50000]], Y=[[80, 900000], [31, 50100]], top_k=1, labels=["far", "near"], values=[1, 2]
    )
    assert found["neighbors"] == [[{"index": 1, "similarity": 0}]]
    assert (found["predictions"], found["estimates"], found["warnings"]) == (["near"], [2], [])
    assert found["class_similarity"] == [[0, 0]]


@pytest.mark.parametrize(
    ("kernel", "logarithm"),
    [
        ("rbf", lambda d: -(d**2) / 2),
        ("exp(-dist(x, y)) * 3", lambda d: -d),
        ("sqrt(exp(-dist(x, y))) / (1 + dist(x, y))", lambda d: -d / 2 - np.log1p(d)),
        ("matern", lambda d: np.log1p(3**0.5 * d) - 3**0.5 * d),
        (
            {"type": "sum", "kernels": ["rbf", {"type": "matern", "nu": 0.5}]},
            lambda d: np.logaddexp(-(d**2) / 2, -d),
        ),
    ],
)
@pytest.mark.parametrize("options", [{}, {"top_k": 7}, {"top_k": 7, "normalize": True}])
def test_ranks_labels_and_values_follow_the_logarithms(similarity, kernel, logarithm, options):
    rng = np.random.default_rng(0)
    Y, labels, values = rng.normal(size=(300, 2)), rng.integers(0, 3, 300), rng.normal(size=300)
    X = rng.normal(size=(30, 2)) * 10.0 ** rng.integers(0, 5, (30, 1))
    found = similarity(
        X.tolist(), Y=Y.tolist(), kernel=kernel, labels=labels.tolist(), values=values.tolist(), **options
    )
    logs = logarithm(cdist(X, Y))
    assert 0 < np.sum(logs.max(axis=1) < -750) < 30
    by_class = [logsumexp(logs[:, labels == at], axis=1) - np.log(np.sum(labels == at)) for at in range(3)]
    assert found["predictions"] == np.argmax(by_class, axis=0).tolist()
    assert found["estimates"] == pytest.approx(softmax(logs, axis=1) @ values, abs=1e-5)
    if options:
        assert [[each["index"] for each in row] for row in found["neighbors"]] == np.argsort(-logs)[
            :, :7
        ].tolist()


def test_a_models_neighbours_survive_underflow_too(train, similarity):
    name = train([[0], [1], [2], [3]], y=[0, 0, 1, 1], scale="none").card["model"]
    found = similarity([[1000]], model=name, against="support_vectors", top_k=1)
    assert found["neighbors"][0][0]["training_row"] == 3


@pytest.mark.parametrize("n_more", [0, 1, 30, 1500])
def test_bare_strings_are_compared_as_strings_whatever_else_is_sent(similarity, n_more):
    def trigrams(text):
        return {f" {text} "[at : at + 3] for at in range(len(text))}

    more = [f"other fruit {at}" for at in range(n_more)]
    found = similarity(["Green Apple", *more[:40]], Y=["green aple", "red cherry", *more])
    shared = len(trigrams("green apple") & trigrams("green aple"))
    assert found["kernel"]["type"] == "spectrum"
    assert found["similarity"][0][:2] == pytest.approx([shared / (11 * 10) ** 0.5, 0])


@pytest.mark.parametrize("kernel", [{}, {"kernel": "rbf"}, {"kernel": "laplacian"}, {"kernel": "linear"}])
def test_a_pairs_score_is_the_same_among_any_other_rows(similarity, kernel):
    rng = np.random.default_rng(0)
    table = {
        "id": np.arange(400),
        "name": [f"person number {at}" for at in range(400)],
        "colour": rng.choice(["red", "green", "blue"], 400),
        "size": rng.normal(size=400),
        "joined": days(np.append([0, 1], rng.integers(0, 700, 398))),
    }
    scores = []
    for n_rows in (2, 5, 12, 60, 400):
        rows = listed({name: column[:n_rows] for name, column in table.items()})
        first = {name: column[:1] for name, column in rows.items()}
        scores += [
            similarity(rows, **kernel)["similarity"][0][1],
            similarity(first, Y=rows, **kernel)["similarity"][0][1],
        ]
    assert scores[0] > 0.01 and scores == pytest.approx([scores[0]] * 10, rel=1e-9)


def test_a_column_that_is_declared_text_is_compared_as_text_beside_the_others(similarity):
    rows = {"name": ["Anna Smith", "anna smyth", "Bo Chen"], "age": [30, 30, 30]}
    found = similarity(rows, column_types={"name": "text"})
    own, near, far = found["similarity"][0]
    assert own == pytest.approx(1) and own > near > far == pytest.approx(0.5) and codes(found) == []
