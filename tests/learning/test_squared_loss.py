import numpy as np
import pytest
from sklearn.linear_model import Ridge, RidgeClassifier
from sklearn.metrics.pairwise import rbf_kernel

from kernelsvm import KernelSVC, KernelSVR
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, Rows
from kernelsvm.learning import FitOptions, fit
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.trust.support_terms import explain
from tests.learning.problems import problem

EXACT = {"loss": "squared", "scale": "none", "tol": 1e-9}
WEIGHTS = np.random.default_rng(0).integers(0, 4, 120) * 0.7


def fitted(X, y, **options):
    options = FitOptions.from_json({"kernel": "rbf", "loss": "squared"} | options)
    return fit(Rows(X), Layout(X.shape[1]), y, options)


def test_with_a_linear_kernel_it_is_ridge_regression():
    X, _ = problem(120, 2)
    y = 1e6 * (X[:, 0] - X[:, 1] ** 2) + 5e7
    ours, theirs = KernelSVR("linear", C=0.2, **EXACT), Ridge(alpha=5)
    for each in (ours, theirs):
        each.fit(X, y, WEIGHTS)
    np.testing.assert_allclose(ours.coef_[0], theirs.coef_, rtol=1e-6)
    np.testing.assert_allclose(ours.predict(X + 1), theirs.predict(X + 1), rtol=1e-8)
    assert (ours.card_["loss"], ours.card_["epsilon"]) == ("squared", None)


@pytest.mark.parametrize("n_classes", [2, 3, 5])
def test_with_a_linear_kernel_it_is_the_ridge_classifier(n_classes):
    X, y = problem(120, n_classes)
    by_class = {y[0].item(): 3.0}
    ours = KernelSVC("linear", C=0.2, class_weight=by_class, **EXACT).fit(X, y, WEIGHTS)
    theirs = RidgeClassifier(alpha=5, class_weight=by_class).fit(X, y, WEIGHTS)
    assert (ours.predict(X * 1.3) == theirs.predict(X * 1.3)).all()
    wanted, (first, second) = theirs.decision_function(X), class_pairs(n_classes)
    wanted = wanted[:, None] if n_classes == 2 else (wanted[:, second] - wanted[:, first]) / 2
    np.testing.assert_allclose(X @ ours.coef_.T + ours.intercept_, wanted, atol=1e-7)
    counted = WEIGHTS > 0
    assert ours.card_["metrics"]["train"]["accuracy"] == pytest.approx(theirs.score(X[counted], y[counted]))


def test_many_classes_keep_one_coefficient_each_and_explain_their_pairs():
    X, y = problem(120, 6)
    model = fitted(X, y, C=10)
    assert model.expansion.coefficients.shape == (120, 6)
    for found, label in zip(
        explain(model, Rows(X[:9]), 120), model.predict(Rows(X[:9])).predictions, strict=True
    ):
        assert model.classes[found.pair[0]] == label
        assert found.score > 0
        assert found.bias + sum(found.contributions) == pytest.approx(found.score, abs=1e-9)


def test_a_precomputed_kernel_gives_the_same_model():
    X, y = problem(80, 3)
    matrix = rbf_kernel(X, gamma=0.1)
    given, own = KernelSVC("precomputed", **EXACT).fit(matrix, y), KernelSVC(gamma=0.1, **EXACT).fit(X, y)
    np.testing.assert_allclose(given.decision_function(matrix), own.decision_function(X), atol=1e-7)


def test_it_is_tuned_cross_validated_and_calibrated():
    X, y = problem(150, 3)
    model, hinge = (
        fitted(X, y, tune=True, cv=3, probability=True, loss=loss) for loss in ("squared", "hinge")
    )
    assert model.report.tuning["finished"]
    assert model.report.metrics["cv"]["accuracy"] > hinge.report.metrics["cv"]["accuracy"] - 0.05
    np.testing.assert_allclose(model.predict(Rows(X)).probabilities.sum(axis=1), 1)


def test_a_fit_that_would_run_out_of_time_takes_landmarks():
    X = np.random.default_rng(0).normal(size=(9000, 2))
    y, options = np.sin(X[:, 0]) * X[:, 1], FitOptions(loss="squared", C=100)
    model = fit(Rows(X), Layout(2), y, options, timeout_seconds=1)
    assert [each.code for each in model.warnings] == ["approximate_solver"]
    assert len(model.support) < 2000
    assert model.scored(Rows(X), y).metrics()["r2"] > 0.99


def test_a_constant_target_is_predicted_and_warned_of():
    model = fitted(problem(20, 2)[0], np.full(20, 2.5), task="regression")
    assert model.predict(Rows(problem(20, 2)[0])).predictions.tolist() == [2.5] * 20
    assert "constant_model" in [each.code for each in model.warnings]


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"nu": 0.5}, "nu"),
        ({"epsilon": 0.1}, "epsilon"),
        ({"C": "inf"}, "C"),
        ({"solver": "libsvm"}, "solver"),
        ({"task": "novelty"}, "loss"),
        ({"loss": "square"}, "loss"),
    ],
)
def test_what_squared_loss_would_not_read_is_refused(options, field):
    with pytest.raises(Invalid) as refusal:
        fitted(*problem(20, 2), **options)
    assert refusal.value.errors[0].field == field
