"""What surrounds the formulations: the choice of task, the target's units, and missing numbers."""

import numpy as np
import pytest
from sklearn.compose import TransformedTargetRegressor
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR, NuSVR

from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout
from kernelsvm.learning import FitOptions, fit
from tests.kernels.cases import rows_of, sample
from tests.learning.problems import predictions, problem, quantities, scores, train, warning_codes

SOLVERS = pytest.mark.parametrize("solver", ["block", "libsvm"])


@pytest.mark.parametrize(
    ("values", "task", "warned"),
    [
        (["0.5", "1.5"], "classification", False),
        ([-1.0, 1.0], "classification", False),
        (range(10), "classification", False),
        (range(3, 9), "classification", True),
        (range(100), "classification", True),
        (range(101), "regression", True),
        (range(505), "regression", False),
        ([0.5, 1.5], "regression", True),
        (np.linspace(0, 1, 40), "regression", False),
    ],
)
def test_the_task_is_guessed_with_a_warning_when_it_is_a_close_call(values, task, warned):
    y = (list(values) * 505)[:505]
    model = train(sample(505), y, tol=1)
    assert (model.task, "task_guessed" in warning_codes(model)) == (task, warned)


@SOLVERS
@pytest.mark.parametrize("options", [{}, {"epsilon": 20}, {"nu": 0.3}])
def test_regression_equals_a_pipeline_that_standardises_rows_and_target(options, solver):
    X, y = quantities()
    epsilon = options.get("epsilon", 0.1 * y.std())
    svr = NuSVR(tol=1e-8, **options) if "nu" in options else SVR(tol=1e-8, epsilon=epsilon / y.std())
    peer = TransformedTargetRegressor(make_pipeline(StandardScaler(), svr), transformer=StandardScaler())
    model, unseen = train(X, y, solver=solver, tol=1e-6, **options), sample(20, 1)
    np.testing.assert_allclose(predictions(model, unseen), peer.fit(X, y).predict(unseen), atol=1e-2)
    np.testing.assert_array_equal(model.expansion.values(rows_of(X))[:, 0], predictions(model, X))
    # The card's epsilon is the tube in the target's units: free support vectors lie on its wall.
    free = model.expansion.training_rows[~model.expansion.at_bound]
    assert len(free)
    np.testing.assert_allclose(abs(y - predictions(model, X))[free], model.summary()["epsilon"], atol=1e-2)


@pytest.mark.parametrize("unit", [1e-200, 1e100])
def test_the_targets_unit_changes_only_the_unit_of_the_answers(unit):
    X, y = quantities()
    plain, scaled = (train(X, target, task="regression", tol=1e-8) for target in (y, y * unit))
    np.testing.assert_allclose(np.array(predictions(scaled, X)) / unit, predictions(plain, X))
    assert scaled.report.metrics["train"]["r2"] == pytest.approx(plain.report.metrics["train"]["r2"])


def test_a_linear_regression_has_weights_in_the_callers_units():
    X, y = quantities()
    model = train(X, y, "linear")
    card = model.summary()
    np.testing.assert_allclose(X @ card["weights"] + card["bias"], predictions(model, X))
    assert (card["task"], card["classes"], scores(model, X)) == ("regression", None, None)


@SOLVERS
@pytest.mark.parametrize(("y", "options"), [([0.25] * 4, {}), ([0, 0.1, 0.2, 0.5], {"epsilon": 1e300})])
def test_a_tube_that_holds_every_target_gives_a_constant_and_a_warning(y, options, solver):
    model = train(sample(4), y, solver=solver, **options)
    assert predictions(model, sample(2, 1)) == pytest.approx([0.25, 0.25])
    assert (len(model.support), warning_codes(model)) == (0, ["constant_model"])


@pytest.mark.parametrize(("y", "options"), [(None, {"task": "novelty"}), (quantities(60)[1], {})])
def test_train_metrics_are_those_of_evaluating_the_training_rows(y, options):
    model = train(sample(60), y, **options)
    on_card, evaluated = model.summary()["metrics"]["train"], model.scored(rows_of(sample(60)), y).metrics()
    for name in ("baseline", "residuals"):
        assert on_card.pop(name, None) == evaluated.pop(name, None)
    assert on_card == pytest.approx(evaluated)


def test_train_metrics_can_be_skipped():
    X, y = problem(60, 3)
    model = fit(rows_of(X), Layout(5), y, FitOptions(), train_metrics=False)
    assert model.summary()["metrics"] == {}
    np.testing.assert_array_equal(scores(model, X), scores(train(X, y), X))


def test_novelty_says_that_it_reads_no_labels():
    X, y = problem()
    model = train(X, y, task="novelty", nu=0.3)
    assert (warning_codes(model), model.summary()["C"]) == (["labels_ignored"], None)
    np.testing.assert_array_equal(scores(model, X), scores(train(X, None, task="novelty", nu=0.3), X))


def test_a_tiny_nu_still_finds_the_boundary():
    X = sample(60)
    tiny, small = (scores(train(X, None, task="novelty", nu=nu), X) / (60 * nu) for nu in (1e-9, 1e-2))
    np.testing.assert_allclose(tiny, small, atol=5e-3)


@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
@pytest.mark.parametrize("zeros", [0, 0.5, 0.8])
def test_missing_numbers_are_training_medians(zeros, compressed):
    X, unseen, y = sample(60, zeros=zeros), sample(10, 1), problem()[1]
    X[::7, 0] = X[:45, 1] = X[:, 2] = unseen[::2] = np.nan
    imputer = SimpleImputer(strategy="median", keep_empty_features=True).fit(X)
    model = train(X, y, compressed=compressed, tol=1e-8)
    filled = train(imputer.transform(X), y, compressed=compressed, tol=1e-8)
    found = model.predict(rows_of(unseen, compressed)).scores
    np.testing.assert_allclose(found, scores(filled, imputer.transform(unseen)), atol=1e-6)
    assert np.isnan(unseen[0]).all()


@pytest.mark.parametrize("y", [problem()[1], quantities(60)[1]], ids=["classes", "quantities"])
def test_rows_of_weight_zero_shape_neither_medians_nor_scaling(y):
    X = sample(60)
    X[:20], X[20::5, 0] = 1e6, np.nan
    weighted = train(X, y, sample_weight=np.repeat([0, 1], [20, 40]), tol=1e-8)
    without, rows = train(X[20:], y[20:], tol=1e-8), rows_of(X[20:])
    found, expected = (model.expansion.values(model.complete(rows)) for model in (weighted, without))
    np.testing.assert_allclose(found, expected, atol=1e-5)


def test_a_precomputed_value_cannot_be_missing():
    model = train(np.eye(2), [0, 1], "precomputed")
    with pytest.raises(Invalid, match=r"X\[0\]\[1\] is missing"):
        predictions(model, [[1, np.nan]])
