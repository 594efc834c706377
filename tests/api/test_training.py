import json
import math

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

XOR = {"X": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [0, 1, 1, 0]}
IRIS_X, IRIS_Y = load_iris(return_X_y=True)
IRIS = {"X": IRIS_X.tolist(), "y": IRIS_Y.tolist()}


@pytest.mark.parametrize("C", [100, "inf"])
@pytest.mark.parametrize(
    "kernel",
    [
        "rbf",
        {"type": "poly", "coef0": 1},
        {"type": "feature_map", "features": ["x[0]", "x[1]", "(x[0]-x[1])^2"]},
    ],
)
def test_xor_is_learned(api, kernel, C):
    assert api.predict(api.train(kernel=kernel, C=C, **XOR), XOR["X"])["predictions"] == XOR["y"]


def test_no_line_separates_xor(api):
    assert api.train(422, model="line", kernel="linear", C="inf", **XOR)["code"] == "not_separable"
    api.get("/models/line", "/models/{ref}", 404)


def test_the_margin_is_the_one_of_geometry(api):
    # The nearest points are (3, 3) and (1, 1), the middle of the other class's edge.
    X = [[2, 0], [0, 2], [0, 0], [3, 3], [5, 4]]
    card = api.train(X=X, y=[0, 0, 0, 1, 1], kernel="linear", C="inf", scale="none", tol=1e-9)
    assert card["solver"]["margin"] == pytest.approx(math.dist([3, 3], [1, 1]), rel=1e-8)
    assert [*card["weights"], card["bias"]] == pytest.approx([0.5, 0.5, -2], abs=1e-8)


@pytest.mark.parametrize("solver", ["block", "libsvm"])
def test_three_weighted_classes_match_scikit_learn(api, solver):
    weights = np.linspace(0.5, 2, 150)
    options = {"class_weight": {"2": 3}, "sample_weight": weights.tolist(), "scale": "none", "tol": 1e-6}
    card = api.train(kernel={"type": "rbf", "gamma": 0.5}, solver=solver, **options, **IRIS)
    reference = SVC(gamma=0.5, class_weight={2: 3}, tol=1e-8, break_ties=True).fit(IRIS_X, IRIS_Y, weights)
    np.testing.assert_allclose(
        api.predict(card, IRIS["X"])["scores"], reference.decision_function(IRIS_X), atol=1e-4
    )


def test_precomputed_rows_may_cover_all_rows_or_the_support_vectors(api):
    gram = rbf_kernel(IRIS_X)
    card = api.train(X=gram.tolist(), y=IRIS["y"], kernel="precomputed")
    whole, short = (api.predict(card, rows.tolist()) for rows in (gram, gram[:, card["support_indices"]]))
    assert whole == short
    assert whole["predictions"] == SVC(kernel="precomputed").fit(gram, IRIS_Y).predict(gram).tolist()


def test_per_class_scores_for_two_classes(api):
    card = api.train(**XOR)
    [score] = api.predict(card, [0, 1])["scores"]
    assert api.predict(card, [0, 1], per_class=True)["scores"] == [[-score, score]]


@pytest.mark.parametrize("gamma", ["scale", 1])
def test_a_polynomial_of_huge_values_is_solved_or_says_to_scale(api, gamma):
    X = [[3, 2e5], [4, 2e5]]
    card = api.train(X=X, y=[0, 1], kernel={"type": "poly", "degree": 2, "gamma": gamma}, scale="none")
    if card["solver"]["converged"]:
        assert api.predict(card, X)["predictions"] == [0, 1]
    else:
        assert any("scale" in each["message"] for each in card["warnings"] if each["code"] == "not_converged")


@pytest.mark.parametrize("scale", ["auto", "none", "minmax"])
def test_constant_columns_divide_nothing(api, scale):
    card = api.train(X=[[0.1]] * 3, y=[0, 1, 1], scale=scale)
    assert card["kernel"]["gamma"] == 1
    card = api.train(X=[[0.1, 0], [0.1, 1], [0.1, 1.2]], y=[0, 1, 1], C=100, scale=scale)
    assert api.predict(card, [[0.1001, 0], [0.1001, 1]])["predictions"] == [0, 1]


@pytest.mark.parametrize("labels", [["é", "NA"], [True, False], ["01", "1"], [7, -2]])
def test_labels_keep_their_value_and_type(api, labels):
    predictions = api.predict(api.train(X=[[0], [1]], y=labels), [[0], [1]])["predictions"]
    assert json.dumps(predictions) == json.dumps(labels)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('"X": [[0], [1]], "y": [1, "1"]', "y[1]"),
        ('"X": [[0, 1], [1, 1e999]], "y": [0, 1]', "row 1, column 1"),
        ('"X": [[0, Infinity], [1, 1]], "y": [0, 1]', "row 0, column 1"),
        (f'"X": [[0, 1{"0" * 400}], [1, 1]], "y": [0, 1]', "row 0, column 1"),
        ('"X": [[0, 1], [1]], "y": [0, 1]', "row 1"),
        ('"X": [[0], [1]], "y": [1, 1]', "class"),
        (
            '"X": [[0], [1]], "y": [0, 1], "kernel": {"type": "formula", "formula": "x[0] - 2*y[0]"}',
            "symmetric",
        ),
    ],
    ids=range(7),
)
def test_bad_training_data_names_the_cell_or_the_cause(api, body, words):
    assert words in api.post("/train", status=422, data='{"model": "bad", ' + body + "}")["detail"]
    api.get("/models/bad", "/models/{ref}", 404)


def test_one_word_in_a_large_matrix_is_found(api):
    X = np.random.default_rng(0).normal(size=(20_000, 20)).round(3).tolist()
    card = api.train(X=X[:50], y=[0, 1] * 25)
    assert len(api.predict(card, X)["predictions"]) == 20_000
    X[12_345][7] = "x"
    assert "row 12345, column 7" in api.predict(card, X, 422)["detail"]
    assert "row 12345, column 7" in api.train(422, X=X, y=[0, 1] * 10_000)["detail"]


def test_a_formula_equal_to_rbf_gives_its_scores_after_a_restart(start_server, server):
    kernels = {
        "a": {"type": "rbf", "gamma": 0.3},
        "b": {"type": "formula", "formula": "exp(-0.3 * sqdist(x, y))"},
    }
    first = start_server()
    for name, kernel in kernels.items():
        assert first.post("/train", IRIS | {"model": name, "kernel": kernel, "wait": 200}).status_code == 201
    first.stop()
    second = start_server()
    a, b = (second.post("/predict", {"model": name, "X": IRIS["X"]}).json()["scores"] for name in kernels)
    assert a == b


def test_the_order_of_rows_does_not_matter(api):
    names = ["setosa", "versicolor", "virginica"]
    X, y = IRIS["X"], [names[code] for code in IRIS["y"]]
    forwards, backwards = (api.predict(api.train(X=X[::step], y=y[::step]), X) for step in (1, -1))
    assert forwards["classes"] == backwards["classes"] == names
    np.testing.assert_allclose(forwards["scores"], backwards["scores"], atol=1e-3)
