"""Folds, cross-validated metrics and probabilities, against scikit-learn on the same folds."""

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn import metrics
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import TransformedTargetRegressor
from sklearn.impute import SimpleImputer
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, OneClassSVM

from kernelsvm.errors import Invalid
from kernelsvm.learning import FitOptions
from kernelsvm.learning.splits import split_rows
from kernelsvm.learning.tasks.coupling import couple
from kernelsvm.learning.tasks.targets import read_targets
from tests.kernels.cases import RBF, rows_of, sample, similarity
from tests.learning.problems import XOR, predictions, problem, quantities, scores, train, warning_codes


def splits(y, n_folds, seed=0, weights=None, task="auto"):
    return split_rows(read_targets(y, len(y), FitOptions(task=task), weights)[0], n_folds, seed)


def pipeline(svm):
    return make_pipeline(SimpleImputer(strategy="median"), StandardScaler(), svm)


def with_gaps(X):
    return np.where(np.random.default_rng(0).random(X.shape) < 0.15, np.nan, X)


def test_folds_deal_each_class_evenly_and_leave_out_weightless_rows():
    y, weights = np.repeat([0, 1, 2, 3], [41, 12, 2, 1]), np.ones(56)
    weights[0] = 0
    folds = splits(y, 5, weights=weights)
    assert sorted(np.concatenate([held_out for _, held_out in folds])) == list(range(1, 55))
    assert np.ptp([np.bincount(y[held_out], minlength=4) for _, held_out in folds], axis=0).max() == 1
    for rest, held_out in folds:
        assert sorted([*rest, *held_out]) == list(range(1, 56))
        assert set(y[rest]) == {0, 1, 2, 3}
    assert (
        splits(y, 5)[0].held_out.tolist()
        == splits(y, 5)[0].held_out.tolist()
        != splits(y, 5, 1)[0].held_out.tolist()
    )


@pytest.mark.parametrize("n_classes", [2, 3])
def test_cv_equals_a_pipeline_that_imputes_and_scales_inside_each_fold(n_classes):
    X, y = problem(90, n_classes)
    X, folds, peer = with_gaps(X), splits(y, 4, seed=3), pipeline(SVC(tol=1e-8, break_ties=True))
    found = train(X, y, cv=4, seed=3, tol=1e-8).summary()["metrics"]["cv"]
    predicted = cross_val_predict(peer, X, y, cv=folds)
    values = cross_val_predict(peer, X, y, cv=folds, method="decision_function")
    assert (found["folds"], found["confusion_matrix"]) == (4, metrics.confusion_matrix(y, predicted).tolist())
    assert found["roc_auc"] == pytest.approx(
        metrics.roc_auc_score(y if n_classes == 2 else np.eye(3)[y], values)
    )


def test_cv_of_a_regression_standardises_the_target_inside_each_fold():
    X, y = quantities()
    peer = TransformedTargetRegressor(pipeline(SVR(tol=1e-8)), transformer=StandardScaler())
    predicted = cross_val_predict(peer, with_gaps(X), y, cv=splits(y, 5))
    found = train(with_gaps(X), y, cv=5, tol=1e-8).summary()["metrics"]["cv"]
    assert found["rmse"] == pytest.approx(metrics.root_mean_squared_error(y, predicted), rel=1e-5)


def test_cv_of_novelty_is_the_share_of_false_alarms():
    X, folds = sample(90), splits(np.ones(90), 3, task="novelty")
    predicted = cross_val_predict(pipeline(OneClassSVM(nu=0.1, tol=1e-8)), X, cv=folds)
    found = train(X, None, task="novelty", cv=3, tol=1e-8).summary()["metrics"]["cv"]
    assert found == {"folds": 3, "outlier_share": np.mean(predicted == -1)}


@pytest.mark.parametrize("solver", ["block", "libsvm"])
@pytest.mark.parametrize(
    ("y", "options"),
    [
        (problem(60, 3)[1], {"probability": True}),
        (problem(60)[1], {"nu": 0.5}),
        (quantities(60)[1], {}),
        (quantities(60)[1], {"nu": 0.5}),
        (None, {"task": "novelty"}),
    ],
)
def test_a_gram_matrix_is_validated_like_the_rows_it_came_from(y, options, solver):
    X, unseen, shared = sample(60), sample(9, 1), {"cv": 3, "scale": "none", "tol": 1e-6, **options}
    direct, given = (
        train(X, y, RBF, **shared),
        train(similarity(RBF, X), y, "precomputed", solver=solver, **shared),
    )
    for name, figure in direct.report.metrics["cv"].items():
        if name in ("baseline", "positive", "residuals"):
            assert given.report.metrics["cv"][name] == figure
        else:
            np.testing.assert_allclose(given.report.metrics["cv"][name], figure, atol=1e-3)
    answers = zip(
        given.predict(rows_of(similarity(RBF, unseen, X))), direct.predict(rows_of(unseen)), strict=True
    )
    for found, expected in answers:
        assert found is expected is None or np.allclose(found, expected, rtol=0, atol=1e-3)


def test_cv_copes_with_the_largest_nu_and_with_a_class_of_one_row():
    X, y = sample(21), np.repeat([0, 1], [14, 7])
    assert train(X, y, nu=2 / 3, cv=5).report.metrics["cv"]["folds"] == 5
    assert "class_not_tested" in warning_codes(train(X, [*y[:-1], 2], cv=5))


@pytest.mark.parametrize("class_weight", [None, {1: 4}])
def test_probabilities_equal_scikit_learns_sigmoid_calibration(class_weight):
    (X, y), unseen = problem(120), sample(200, 1)
    svc = pipeline(SVC(tol=1e-8, class_weight=class_weight))
    expected = CalibratedClassifierCV(svc, cv=splits(y, 5), ensemble=False).fit(X, y).predict_proba(unseen)
    found = train(X, y, probability=True, class_weight=class_weight, tol=1e-8).predict(rows_of(unseen))
    np.testing.assert_allclose(found.probabilities, expected, atol=1e-4)
    weighted = found.probabilities * [1, 4 if class_weight else 1]
    np.testing.assert_array_equal(found.predictions, weighted.argmax(axis=1))


def test_coupling_finds_the_minimum_of_its_objective():
    pairs, second_wins = np.array(np.triu_indices(4, 1)), np.random.default_rng(0).uniform(0.02, 0.98, (3, 6))
    for wins, found in zip(second_wins, couple(second_wins, 4), strict=True):
        best = minimize(
            lambda p, r=wins: ((r * p[pairs[0]] - (1 - r) * p[pairs[1]]) ** 2).sum(),
            np.full(4, 0.25),
            constraints={"type": "eq", "fun": lambda p: p.sum() - 1},
            tol=1e-14,
        )
        np.testing.assert_allclose(found, best.x, atol=1e-6)


def test_probabilities_of_several_classes_come_near_the_true_ones():
    rng, centres, shares = (
        np.random.default_rng(0),
        np.array([[0, 0], [2, 0], [0, 2], [2, 2]]),
        [0.4, 0.3, 0.2, 0.1],
    )
    y = rng.choice(4, 2000, p=shares)
    X = centres[y] + rng.normal(size=(2000, 2))
    true = shares * np.exp(-((X[:, None] - centres) ** 2).sum(axis=2) / 2)
    found = train(X, y, "linear", probability=True, class_weight="balanced").predict(rows_of(X)).probabilities
    np.testing.assert_allclose(found.sum(axis=1), 1)
    assert abs(found - true / true.sum(axis=1, keepdims=True)).mean() < 0.02


def test_cv_and_probability_change_no_score_and_cv_no_probability():
    X, y = problem(60, 3)
    alone, both = (train(X, y, probability=True, cv=cv).predict(rows_of(X)) for cv in (None, 3))
    np.testing.assert_equal(alone, both)
    np.testing.assert_array_equal(both.scores, scores(train(X, y), X))


def test_scores_that_fail_on_held_out_rows_do_not_reverse_the_labels():
    model = train(*XOR, probability=True)
    assert (predictions(model, XOR[0]), warning_codes(model)) == (XOR[1], ["probabilities_uninformative"])


@pytest.mark.parametrize("threshold", [0, 0.2, 0.9])
def test_a_threshold_applies_to_the_probability_of_the_second_class(threshold):
    X, y = problem()
    found = train(X, y + 5, probability=True, class_weight={5: 3}).predict(rows_of(X), threshold)
    np.testing.assert_array_equal(found.predictions, np.where(found.probabilities[:, 1] >= threshold, 6, 5))


@pytest.mark.parametrize(
    ("n_classes", "probability", "threshold", "message"),
    [
        (2, False, 0.5, "Train with probability"),
        (3, True, 0.5, "this one has 3"),
        (2, True, 1.5, "from 0 to 1"),
    ],
)
def test_a_threshold_that_cannot_apply_is_refused(n_classes, probability, threshold, message):
    with pytest.raises(Invalid, match=message):
        train(*problem(30, n_classes), probability=probability).predict(rows_of(sample(1)), threshold)
