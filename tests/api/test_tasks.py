import csv
import io
import json

import numpy as np
import pytest
from sklearn import metrics, svm

RANDOM = np.random.default_rng(0)
X = RANDOM.normal(size=(120, 3))
VALUES = X[:, 0] * X[:, 1] + RANDOM.normal(0, 0.3, 120)
LABELS = (VALUES > 0).astype(int)
EXACT = {"X": X.tolist(), "kernel": {"type": "rbf", "gamma": 0.5}, "scale": "none", "tol": 1e-7}


@pytest.mark.parametrize(
    ("options", "reference"), [({"epsilon": 0.2}, svm.SVR(epsilon=0.2)), ({"nu": 0.3}, svm.NuSVR(nu=0.3))]
)
def test_regression_matches_scikit_learn(api, options, reference):
    card = api.train(y=VALUES.tolist(), **options, **EXACT)
    expected = reference.set_params(gamma=0.5, tol=1e-8).fit(X, VALUES).predict(X)
    answer = api.predict(card, X.tolist())
    np.testing.assert_allclose(answer["predictions"], expected, atol=1e-4)
    assert not answer.keys() & {"scores", "classes", "probabilities"}
    found = api.post("/evaluate", {"model": card["model"], "X": X.tolist(), "y": VALUES.tolist()})
    assert found["metrics"]["r2"] == pytest.approx(metrics.r2_score(VALUES, expected), abs=1e-4)


def test_novelty_matches_scikit_learn(api):
    card, new = api.train(task="novelty", nu=0.2, **EXACT), 1.5 * X
    reference = svm.OneClassSVM(nu=0.2, gamma=0.5, tol=1e-8).fit(X)
    answer = api.predict(card, new.tolist())
    np.testing.assert_allclose(answer["scores"], reference.decision_function(new), atol=1e-4)
    assert answer["predictions"] == reference.predict(new).tolist()
    found = api.post("/evaluate", {"model": card["model"], "X": new.tolist(), "y": answer["predictions"]})
    assert found["metrics"]["roc_auc"] == 1


def test_probabilities_serve_threshold_and_evaluation(api):
    card = api.train(y=LABELS.tolist(), probability=True, cv=3, **EXACT)
    assert 0.6 < card["metrics"]["cv"]["accuracy"] <= card["metrics"]["train"]["accuracy"]
    answer = api.predict(card, X.tolist(), threshold=0.8)
    chances = np.array(answer["probabilities"])[:, 1]
    assert answer["predictions"] == (chances >= 0.8).tolist() != (chances >= 0.5).tolist()
    found = api.post("/evaluate", {"model": card["model"], "X": X.tolist(), "y": LABELS.tolist()})["metrics"]
    assert found["log_loss"] == pytest.approx(metrics.log_loss(LABELS, chances))
    assert found["confusion_matrix"] == metrics.confusion_matrix(LABELS, chances > 0.5).tolist()


def test_float32_is_close_and_a_threshold_needs_probabilities(api):
    card = api.train(y=LABELS.tolist(), **EXACT)
    exact, fast = (api.predict(card, X.tolist(), precision=bits)["scores"] for bits in ("float64", "float32"))
    np.testing.assert_allclose(fast, exact, atol=1e-3)
    assert "probability" in api.predict(card, X.tolist(), 422, threshold=0.5)["detail"]


def as_csv(server, **body):
    reply = server.post("/predict", body, headers={"Accept": "text/csv"})
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    return reply.headers, list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def test_csv_holds_what_json_does(api, server):
    card = api.train(y=LABELS.tolist(), probability=True, columns=list("abc"), **EXACT)
    rows = [{"a": -1.5, "b": 1, "c": 0, "score": 'Zoë, "Z"\nline', "é\r\nSet-Cookie: a": 1}]
    answer = api.predict(card, rows, keep=["score", "a"])
    assert answer["kept"] == {"score": [rows[0]["score"]], "a": [-1.5]}
    headers, [row] = as_csv(server, model=card["model"], X=rows, keep=["score", "a"])
    assert list(row) == ["input_score", "a", "prediction", "score", "probability_0", "probability_1"]
    kept, *numbers = row.values()
    assert kept == rows[0]["score"]
    assert list(map(float, numbers)) == [
        -1.5,
        *answer["predictions"],
        *answer["scores"],
        *answer["probabilities"][0],
    ]
    assert (headers["Kernelsvm-Model"], headers["Kernelsvm-Version"]) == (card["model"], "1")
    assert json.loads(headers["Kernelsvm-Warnings"]) == answer["warnings"] != []
    assert "Set-Cookie" not in headers


def test_no_text_in_csv_can_start_a_formula(api, server):
    written = {
        "=1+1": "'=1+1",
        "+A1": "'+A1",
        "-2+3": "'-2+3",
        " @x": "' @x",
        "a;=1": "a;'=1",
        "-2.5": "-2.5",
    }
    card = api.train(X=[{"n": 0}, {"n": 1}], y=["=a", "b"])
    _, rows = as_csv(server, model=card["model"], X=[{"n": 0, "=id": text} for text in written], keep=["=id"])
    assert [row["'=id"] for row in rows] == list(written.values())
    assert {row["prediction"] for row in rows} == {"'=a"}
