"""Every figure of an evaluation, against scikit-learn's."""

import json

import numpy as np
import pytest
from sklearn import metrics
from sklearn.dummy import DummyClassifier

from kernelsvm.errors import Invalid
from tests.kernels.cases import rows_of, sample
from tests.learning.problems import problem, quantities, train


def evaluate(model, X, y):
    return json.loads(json.dumps(model.scored(rows_of(X), np.array(y)).metrics(), allow_nan=False))


@pytest.mark.parametrize("n_classes", [2, 4])
@pytest.mark.parametrize("probability", [False, True])
def test_classification_metrics(n_classes, probability):
    model = train(*problem(100, n_classes), probability=probability)
    X, y = problem(90, n_classes, seed=1)
    X[:20], y[:10] = X[20:40], 0  # Tied scores, and classes of unequal size.
    predicted, scores, probabilities = model.predict(rows_of(X))
    ranked = probabilities if probability and n_classes > 2 else scores
    average = "binary" if n_classes == 2 else "macro"
    expected = {
        "accuracy": metrics.accuracy_score(y, predicted),
        "balanced_accuracy": metrics.balanced_accuracy_score(y, predicted),
        "macro_f1": metrics.f1_score(y, predicted, average="macro"),
        "roc_auc": metrics.roc_auc_score(y if n_classes == 2 else np.eye(n_classes)[y], ranked),
        "average_precision": metrics.average_precision_score(y, ranked),
        "precision": metrics.precision_score(y, predicted, average=average),
        "recall": metrics.recall_score(y, predicted, average=average),
        "positive": 1 if n_classes == 2 else None,
    } | ({"log_loss": metrics.log_loss(y, probabilities)} if probability else {})
    found = evaluate(model, X, y)
    assert found.pop("confusion_matrix") == metrics.confusion_matrix(y, predicted).tolist()
    assert found.pop("f1") == pytest.approx(metrics.f1_score(y, predicted, average=None))
    assert found.pop("classes") == model.classes
    dummy = DummyClassifier().fit(X, y)
    assert found.pop("baseline") == pytest.approx(
        {
            "accuracy": dummy.score(X, y),
            "balanced_accuracy": 1 / n_classes,
            "macro_f1": metrics.f1_score(y, dummy.predict(X), average="macro"),
            "roc_auc": 0.5,
            "average_precision": metrics.average_precision_score(y, np.zeros_like(ranked)),
        }
    )
    assert found == pytest.approx(expected)


def test_regression_metrics():
    model, (X, y) = train(*quantities()), quantities(seed=1)
    predicted = model.predict(rows_of(X)).predictions
    found = evaluate(model, X, y)
    assert found.pop("baseline") == pytest.approx(
        {"r2": 0, "mae": abs(y - np.median(y)).mean(), "rmse": y.std()}
    )
    edges, counts = found.pop("residuals").values()
    assert counts == np.histogram(np.clip(y - predicted, edges[0], edges[-1]), edges)[0].tolist()
    assert edges[0] == -edges[-1] == pytest.approx(-np.quantile(abs(y - predicted), 0.99), rel=0.05)
    assert found == pytest.approx(
        {
            "r2": metrics.r2_score(y, predicted),
            "mae": metrics.mean_absolute_error(y, predicted),
            "rmse": metrics.root_mean_squared_error(y, predicted),
        }
    )


@pytest.mark.parametrize(("normal", "outlier"), [(1, -1), (0, 1), (False, True)])
def test_novelty_metrics_read_each_usual_way_of_marking_outliers(normal, outlier):
    model, X = train(sample(100), None, task="novelty"), sample(60, 1)
    X[:15] += 1.5
    truth = np.repeat([-1, 1], [15, 45])
    predicted, scores, _ = model.predict(rows_of(X))
    found = evaluate(model, X, np.where(truth < 0, outlier, normal))
    assert found["roc_auc"] == pytest.approx(metrics.roc_auc_score(truth, scores))
    assert found["confusion_matrix"] == metrics.confusion_matrix(truth, predicted).tolist()
    assert (found["outlier_label"], found["outlier_share"]) == (outlier, np.mean(predicted == -1))


def test_figures_that_one_row_leaves_undefined_are_null():
    X, y = problem(60, 3)
    found = evaluate(train(X, y, C=1e4), X[:1], y[:1])
    assert (found["accuracy"], found["roc_auc"], found["f1"].count(None)) == (1, None, 2)
    assert evaluate(train(*quantities()), X[:1], [1.5])["r2"] is None


def test_a_label_that_the_model_never_saw_is_an_error_in_a_class_of_its_own():
    found = evaluate(train([[0], [1], [8], [9]], [0, 0, 5, 5], probability=True), [[0], [9], [9]], [0, 5, 2])
    assert (found["classes"], found["log_loss"]) == ([0, 5, 2], None)
    assert found["confusion_matrix"] == [[1, 0, 0], [0, 1, 0], [0, 1, 0]]


@pytest.mark.parametrize(
    ("task", "y", "message"),
    [
        ("classification", [7, 8], "y holds 7, 8, but the model's classes are 0, 1"),
        ("classification", [0], "each of the 2 rows, got 1"),
        ("regression", ["1", "x"], "text such as 'x'"),
        ("novelty", [1, 2], "must mark outliers"),
    ],
)
def test_labels_that_cannot_be_the_models_are_refused(task, y, message):
    with pytest.raises(Invalid, match=message):
        train(*problem(), task=task).scored(rows_of(sample(2)), np.array(y, dtype=object)).metrics()
