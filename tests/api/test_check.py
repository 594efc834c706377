import io
import json

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris
from sklearn.preprocessing import KernelCenterer

X, Y = load_iris(return_X_y=True)
SIGMOID = {"type": "sigmoid", "gamma": 0.5, "coef0": -1}
LEARNED = {
    "type": "sum",
    "weights": "learn",
    "kernels": [{"type": "rbf", "columns": [1]}, {"type": "rbf", "columns": [2, 3]}],
}


def formula(text):
    return {"type": "formula", "formula": text}


def check(api, kernel, status=200, **body):
    return api.post("/kernel/check", {"kernel": kernel} | body, status)


def codes(reply):
    return [warning["code"] for warning in reply["warnings"]]


@pytest.mark.parametrize(
    ("kernel", "stationary", "isotropic"),
    [
        ("rbf", True, True),
        ({"type": "rbf", "columns": ["age", 7]}, True, True),
        ({"type": "sum", "kernels": ["rbf", "matern"], "weights": [1, 2]}, True, True),
        ({"type": "sum", "kernels": ["rbf", "poly", "chi2"]}, False, False),
        ({"type": "rbf", "gamma": [1, 2, 3, 4, 5, 6]}, True, False),
        ("laplacian", True, False),
        ("poly", False, False),
        ("intersection", False, False),
        ("spectrum", False, False),
        (
            {
                "type": "sum",
                "kernels": [{"type": "subsequence", "columns": "t"}, {"type": "rbf", "columns": "n"}],
            },
            False,
            False,
        ),
        ({"type": "product", "kernels": ["weighted_degree", "rbf"]}, False, False),
        (formula("1 / (1 + sqdist(x, y))"), True, True),
    ],
    ids=str,
)
def test_closure_rules_prove_a_kernel(api, kernel, stationary, isotropic):
    reply = check(api, kernel)
    assert (reply["symmetric"], reply["positive_semidefinite"], reply["basis"]) == (True, True, "proved")
    assert (reply["stationary"], reply["isotropic"]) == (stationary, isotropic)
    assert reply["witness"] is None
    assert reply["min_eigenvalue"] > -1e-9


@pytest.mark.parametrize("given", [{}, {"X": (X - 3).tolist()}], ids=["samples", "rows"])
@pytest.mark.parametrize(
    ("kernel", "gram"),
    [
        (formula("dist(x, y)"), lambda rows: cdist(rows, rows)),
        (SIGMOID, lambda rows: np.tanh(0.5 * rows @ rows.T - 1)),
        (formula("exp(-dist(x, y)**3)"), lambda rows: np.exp(-(cdist(rows, rows) ** 3))),
    ],
    ids=["distance", "sigmoid", "cubic"],
)
def test_a_refutation_has_a_small_witness_that_holds(api, kernel, gram, given):
    reply = check(api, kernel, **given)
    assert (reply["symmetric"], reply["positive_semidefinite"], reply["basis"]) == (True, False, "sampled")
    witness = reply["witness"]
    rows, c = np.array(witness["rows"]), np.array(witness["coefficients"])
    assert c @ gram(rows) @ c == pytest.approx(witness["quadratic_form"])
    assert witness["quadratic_form"] < -1e-6
    assert len(rows) <= 12
    if given:
        assert [given["X"][at] for at in witness["indices"]] == witness["rows"]
        assert reply["min_eigenvalue"] == pytest.approx(np.linalg.eigvalsh(gram(X - 3))[0])


def test_a_witness_from_a_table_can_be_sent_back(api):
    table = "size,colour,kind\n1,red,\n2,blue,a\n,red,b\n9,green,a\n4,red,b\n"
    reply = api.upload("/kernel/check", table, kernel=json.dumps(formula("dist(x, y)")), target="kind")
    witness = reply["witness"]
    assert witness["indices"] == [1, 3]
    assert witness["rows"] == [{"size": 2, "colour": "blue"}, {"size": 9, "colour": "green"}]
    gram, c = api.similarity(X=witness["rows"], kernel=reply["kernel"])["similarity"], witness["coefficients"]
    assert np.array(c) @ gram @ c == pytest.approx(witness["quadratic_form"])


def test_asymmetry_is_reported(api):
    reply = check(api, formula("dot(x, y) + x[0]"))
    assert (reply["symmetric"], reply["positive_semidefinite"]) == (False, False)
    a, b = np.array(reply["asymmetry"]["rows"])
    assert reply["asymmetry"]["values"] == pytest.approx([a @ b + a[0], a @ b + b[0]])


def test_a_precomputed_matrix_is_checked(api):
    good = check(api, "precomputed", X=(X @ X.T).tolist(), y=Y.tolist())
    assert (good["positive_semidefinite"], good["basis"], good["stationary"]) == (True, "sampled", None)
    assert good["alignment"] == pytest.approx(check(api, "linear", X=X.tolist(), y=Y.tolist())["alignment"])
    witness = check(api, "precomputed", X=[[1, 0, 2], [0, 1, 0], [2, 0, 1]])["witness"]
    assert (witness["indices"], witness["rows"]) == ([0, 2], [[1, 2], [2, 1]])
    assert check(api, "precomputed", X=[[1, 0], [0.5, 1]])["asymmetry"]["values"] == [0, 0.5]


@pytest.mark.parametrize(
    ("y", "ideal"), [(Y, Y[:, None] == Y), (X[:, 0], np.outer(X[:, 0], X[:, 0]))], ids="cr"
)
def test_alignment_is_the_cosine_of_the_centred_matrices(api, y, ideal):
    a, b = (KernelCenterer().fit_transform(1.0 * m) for m in (np.exp(-cdist(X, X, "sqeuclidean") / 4), ideal))
    expected = (a * b).sum() / np.linalg.norm(a) / np.linalg.norm(b)
    assert check(api, "rbf", X=X.tolist(), y=y.tolist())["alignment"] == pytest.approx(expected)


def test_many_rows_are_sampled(api):
    file = io.BytesIO()
    np.save(file, np.random.default_rng(0).normal(size=(50_000, 3)))
    reply = api.upload("/kernel/check", file.getvalue(), kernel="rbf")
    assert (reply["n_samples"], codes(reply)) == (1000, ["rows_sampled"])


def test_options_alone_may_come_in_the_query(api):
    assert api.upload("/kernel/check", "", kernel="rbf")["basis"] == "proved"


@pytest.mark.parametrize(
    ("kernel", "body", "words"),
    [
        (None, {}, "kernel is required"),
        ("rbf", {"y": [1, 2]}, "Send X"),
        ("rbf", {"X": [[1], [2]], "y": [1, 2, 3]}, "one value per row"),
        ("rbf", {"X": []}, "X"),
        ("chi2", {"X": [[1], [-2]]}, "X row 1"),
        ("precomputed", {}, "send that as X"),
        ("precomputed", {"X": [[1, 2, 3], [4, 5, 6]]}, "square"),
        ({"type": "rbf", "columns": [10**9]}, {}, "Send X"),
        (formula("log(-1 - sqdist(x, y))"), {}, "not finite"),
        (LEARNED, {}, "needs training labels"),
    ],
    ids=range(10),
)
def test_what_cannot_be_checked_is_explained(api, kernel, body, words):
    assert words in check(api, kernel, 422, **body)["detail"]


def test_learned_weights_are_on_the_card_and_need_labels(api):
    card = api.train(X=X.tolist(), y=Y.tolist(), kernel=LEARNED, cv=3)
    poor, good = card["kernel"]["weights"]
    assert 0 <= poor < 0.2 < good == pytest.approx(1 - poor)
    again = api.train(X=X.tolist(), y=Y.tolist(), kernel=card["kernel"])
    assert api.predict(again, X[:5].tolist())["scores"] == api.predict(card, X[:5].tolist())["scores"]
    assert api.train(422, X=X.tolist(), task="novelty", kernel=LEARNED)["code"] == "no_labels"
    assert api.similarity(422, X=X.tolist(), kernel=LEARNED)["code"] == "no_labels"
