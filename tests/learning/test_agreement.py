"""Fits against scikit-learn's, by objective and scores: the multipliers need not be unique."""

from itertools import combinations

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, balanced_accuracy_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC

from kernelsvm.errors import Invalid, OverLimit
from kernelsvm.learning import libsvm
from tests.kernels import oracle
from tests.kernels.cases import INDEFINITE, MERCER, RBF, each, random_composition, sample, similarity
from tests.learning.problems import predictions, problem, scores, train

SOLVERS = pytest.mark.parametrize("solver", ["block", "libsvm"])
# scikit-learn keeps kernel values in float32, which limits how closely any exact solver can match it.
CLOSE = {"rtol": 1e-3, "atol": 1e-3}


def reference(kernel="precomputed", **options):
    return SVC(kernel=kernel, tol=1e-8, break_ties=True, **options)


def dual_objective(svc, gram):
    """LIBSVM's objective, summed over class pairs, from its packed coefficients."""
    classes = np.repeat(np.arange(len(svc.classes_)), svc.n_support_)
    among_support, total = gram[np.ix_(svc.support_, svc.support_)], 0.0
    for first, second in combinations(range(len(svc.classes_)), 2):
        signed = (classes == first) * svc.dual_coef_[second - 1] + (classes == second) * svc.dual_coef_[first]
        total += signed @ among_support @ signed / 2 - abs(signed).sum()
    return total


def assert_agrees(model, svc, gram, X_new, gram_new):
    figures = model.summary()["solver"]
    assert figures["converged"]
    assert figures["dual_objective"] == pytest.approx(dual_objective(svc, gram), rel=1e-6)
    np.testing.assert_allclose(scores(model, X_new), svc.decision_function(gram_new), **CLOSE)
    assert predictions(model, X_new) == svc.predict(gram_new).tolist()


@each(MERCER)
@SOLVERS
def test_every_mercer_kernel_agrees_with_scikit_learn_on_its_gram_matrix(spec, solver):
    (X, y), X_new = problem(30, spec=spec), sample(5, 1, spec)
    gram = oracle.gram(spec, X, X)
    model = train(X, y, spec, C=2, scale="none", solver=solver, tol=1e-5)
    assert_agrees(model, reference(C=2).fit(gram, y), gram, X_new, oracle.gram(spec, X_new, X))


@pytest.mark.parametrize("seed", range(36))
def test_random_compositions_agree_with_weights_and_many_classes(seed):
    rng = np.random.default_rng(seed)
    spec, (X, y), X_new = random_composition(rng), problem(90, 2 + seed % 4, seed), sample(9, seed)
    weights = rng.uniform(0.2, 3, 90) if seed % 5 else None
    options = {"C": rng.uniform(0.3, 5), "class_weight": [None, "balanced", {0: 2.5, 1: 0.5}][seed % 3]}
    y[:9] = 0
    gram = similarity(spec, X)
    model = train(X, y, spec, weights, compressed=seed % 7 == 0, scale="none", tol=1e-7, **options)
    assert_agrees(model, reference(**options).fit(gram, y, weights), gram, X_new, similarity(spec, X_new, X))


@pytest.mark.parametrize("n_classes", [2, 3])
def test_a_problem_larger_than_one_working_set_agrees(n_classes):
    (X, y), X_new = problem(2500, n_classes), sample(50, 1)
    gram = similarity(RBF, X)
    model = train(X, y, RBF, scale="none", tol=1e-6)
    assert_agrees(model, reference().fit(gram, y), gram, X_new, similarity(RBF, X_new, X))


@SOLVERS
@pytest.mark.parametrize("kernel", ["rbf", "linear", "poly"])
@pytest.mark.parametrize(
    ("scale", "scaler"), [("auto", StandardScaler()), ("minmax", MinMaxScaler((-1, 1))), ("none", None)]
)
def test_default_parameters_equal_a_scikit_learn_pipeline(kernel, scale, scaler, solver):
    (X, y), X_new = problem(80, 3), sample(9, 1)
    expected = make_pipeline(scaler, reference(kernel)).fit(X, y).decision_function(X_new)
    model = train(X, y, kernel, scale=scale, solver=solver, tol=1e-5)
    np.testing.assert_allclose(scores(model, X_new), expected, **CLOSE)


@SOLVERS
def test_sparse_rows_between_minus_1_and_1_are_not_scaled_by_default(solver):
    X, y = problem(80, 3)
    X = np.where(X < 0.6, 0, X / X.max())
    model = train(X, y, compressed=True, solver=solver, tol=1e-5)
    np.testing.assert_allclose(scores(model, X), reference("rbf").fit(X, y).decision_function(X), **CLOSE)


@SOLVERS
@pytest.mark.parametrize("n_classes", [2, 4])
def test_a_precomputed_kernel_takes_a_value_per_training_row_or_per_support_vector(n_classes, solver):
    X, y = problem(80, n_classes)
    gram, gram_new = similarity(RBF, X), similarity(RBF, sample(9, 1), X)
    model = train(gram, y, "precomputed", C=5, solver=solver, tol=1e-5)
    assert_agrees(model, reference(C=5).fit(gram, y), gram, gram_new, gram_new)
    support = model.summary()["support_indices"]
    assert len(support) < 79
    np.testing.assert_array_equal(scores(model, gram_new[:, support]), scores(model, gram_new))
    with pytest.raises(
        Invalid, match=rf"training row \(80\) or per support vector \({len(support)}\), got 79"
    ):
        scores(model, gram_new[:, 1:])


def test_a_precomputed_matrix_must_be_square():
    with pytest.raises(Invalid, match=r"square .* 60 rows of 5 values"):
        train(*problem(), "precomputed")


@SOLVERS
def test_a_row_of_weight_zero_is_as_good_as_absent(solver):
    X, y = problem(80, 3)
    kept, options = np.arange(80) % 4 > 0, {"scale": "none", "solver": solver, "tol": 1e-5}
    weighted, without = train(X, y, RBF, kept * 1.0, **options), train(X[kept], y[kept], RBF, **options)
    np.testing.assert_allclose(scores(weighted, X), scores(without, X), **CLOSE)
    assert kept[weighted.expansion.training_rows].all()
    assert weighted.summary()["metrics"] == without.summary()["metrics"]


@pytest.mark.parametrize("n_classes", [2, 3, 7])
def test_train_metrics_are_those_of_predicting_the_training_rows(n_classes):
    X, y = problem(200, n_classes)
    y[:20] = 0
    model = train(X, y)
    predicted = predictions(model, X)
    expected = {
        "accuracy": accuracy_score(y, predicted),
        "balanced_accuracy": balanced_accuracy_score(y, predicted),
    }
    assert expected["accuracy"] < 1
    assert {name: model.summary()["metrics"]["train"][name] for name in expected} == pytest.approx(expected)


def test_reversed_rows_give_the_same_classes_and_scores():
    X, y = problem(90, 3)
    forwards, backwards = train(X, y, tol=1e-6), train(X[::-1], y[::-1], tol=1e-6)
    assert forwards.classes == backwards.classes == [0, 1, 2]
    np.testing.assert_allclose(scores(forwards, X), scores(backwards, X), atol=1e-5)


def test_a_formula_equal_to_rbf_gives_its_scores_under_default_scaling():
    X, y = problem(90, 3)
    written = train(X, y, {"type": "formula", "formula": "exp(-0.4 * sqdist(x, y))"}, tol=1e-8)
    np.testing.assert_allclose(scores(written, X), scores(train(X, y, RBF, tol=1e-8), X), atol=1e-6)


@each(INDEFINITE)
def test_an_indefinite_kernel_still_trains_but_claims_no_margin(spec):
    figures = train(*problem(spec=spec), spec).summary()["solver"]
    assert (figures["converged"], figures["margin"], figures["duality_gap"]) == (True, None, None)


def test_libsvm_limits_rows_only_where_it_needs_a_gram_matrix(monkeypatch):
    monkeypatch.setattr(libsvm, "MAX_GRAM_ROWS", 50)
    for spec in ("rbf", MERCER["feature_map"]):
        assert train(*problem(), spec, solver="libsvm").summary()["solver"]["name"] == "libsvm"
    with pytest.raises(OverLimit, match=r'at most 50 rows, got 60\. Use solver "block"'):
        train(*problem(), "matern", solver="libsvm")
