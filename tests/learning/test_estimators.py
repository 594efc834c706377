"""The public estimators, as scikit-learn and its users drive them."""

import pickle
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import ConvergenceWarning, NotFittedError
from sklearn.impute import SimpleImputer
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.utils import estimator_checks
from sklearn.utils.estimator_checks import parametrize_with_checks

import kernelsvm
from kernelsvm import KernelOneClassSVM, KernelSVC, KernelSVMWarning, KernelSVR
from tests.learning.problems import problem

pytestmark = pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")

X, y = problem(90, 3)
ESTIMATORS = pytest.mark.parametrize("kind", [KernelSVC, KernelSVR, KernelOneClassSVM])
WEIGHT_CHECKS = [f"check_sample_weight_equivalence_on_{form}_data" for form in ("dense", "sparse")]


def values(estimator, rows):
    return getattr(estimator, "decision_function", estimator.predict)(rows)


def expected_failures(estimator):
    failures = {}
    if estimator.kernel != "precomputed":
        failures = dict.fromkeys(
            WEIGHT_CHECKS, "Scaling and gamma count each row once, and tol is far above the check's 1e-7."
        )
    if isinstance(estimator, KernelSVC) and estimator.nu:
        failures["check_class_weight_classifiers"] = (
            "With weights of 1e7 to 1, any nu above 2e-7 is infeasible."
        )
    return failures


@parametrize_with_checks(
    [
        KernelSVC(),
        KernelSVC(nu=0.5),
        KernelSVC(probability=True),
        KernelSVC("precomputed"),
        KernelSVR(),
        KernelSVR(nu=0.5),
        KernelOneClassSVM(),
    ],
    expected_failed_checks=expected_failures,
    xfail_strict=True,
)
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("check", WEIGHT_CHECKS)
@pytest.mark.parametrize(
    "estimator",
    [KernelSVC(), KernelSVC(nu=0.2), KernelSVR(epsilon=0.1), KernelSVR(nu=0.5)],
    ids=str,
)
def test_weights_equal_repeated_rows_once_no_parameter_comes_from_the_data(estimator, check):
    exact = clone(estimator).set_params(gamma=0.3, scale="none", tol=1e-11)
    getattr(estimator_checks, check)(type(exact).__name__, exact)


def test_weights_equal_repeated_rows_in_novelty_scores():
    # The check above also compares predictions, and rounding decides those for rows on the boundary.
    counts, exact = y + 1, KernelOneClassSVM(gamma=0.3, scale="none", tol=1e-11)
    expected = exact.fit(X.repeat(counts, axis=0)).decision_function(X)
    np.testing.assert_allclose(exact.fit(X, None, counts).decision_function(X), expected, atol=1e-9)


@ESTIMATORS
def test_a_row_of_weight_zero_changes_nothing(kind):
    wild, weights = np.vstack([X[:-9], np.full((9, 5), 1e6)]), np.arange(len(X)) < len(X) - 9
    expected = values(kind(tol=1e-8).fit(X[:-9], y[:-9]), X)
    np.testing.assert_allclose(values(kind(tol=1e-8).fit(wild, y, weights), X), expected, atol=1e-6)


@ESTIMATORS
def test_column_names_are_checked_as_scikit_learn_does(kind):
    estimator_checks.check_dataframe_column_names_consistency(kind.__name__, kind())


def test_importing_the_package_loads_nothing_heavy_and_the_estimators_need_no_service():
    script = """
import sys, kernelsvm
print(sorted({"numba", "numpy", "sklearn", "flask"} & set(sys.modules)))
kernelsvm.KernelSVC
print(sorted({"numba", "flask", "dbos", "sqlalchemy"} & set(sys.modules)))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["[]", "['numba']"]


def test_the_public_names_are_listed_and_others_do_not_exist():
    assert all(hasattr(kernelsvm, name) and name in dir(kernelsvm) for name in kernelsvm.__all__)
    assert not hasattr(kernelsvm, "FitOptions")


@pytest.mark.parametrize(
    ("estimator", "request_fields"),
    [
        (KernelSVC(C=3, probability=True), {"y": y.tolist(), "C": 3, "probability": True}),
        (KernelSVR(nu=0.4), {"y": y.tolist(), "task": "regression", "nu": 0.4}),
        (KernelOneClassSVM(), {"task": "novelty"}),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_estimator_answers_as_the_service_does(server, estimator, request_fields):
    rows = {"model": type(estimator).__name__.lower(), "X": X.tolist()}
    trained = server.post("/train", rows | request_fields)
    assert trained.status_code == 201, trained.text
    reply, fitted = server.post("/predict", rows).json(), estimator.fit(X, y)
    methods = {"predictions": "predict", "scores": "decision_function", "probabilities": "predict_proba"}
    for field, method in methods.items():
        if hasattr(fitted, method):
            np.testing.assert_allclose(getattr(fitted, method)(X), reply[field], atol=1e-9)


def test_a_grid_search_over_a_pipeline_scores_as_with_svc():
    grid = {"svm__C": np.logspace(-1, 1, 3), "svm__gamma": np.float32([0.05, 0.5])}

    def search(svm):
        pipeline = make_pipeline(StandardScaler())
        pipeline.steps.append(("svm", svm))
        return (
            GridSearchCV(pipeline, grid, cv=3, error_score="raise").fit(X, y).cv_results_["mean_test_score"]
        )

    np.testing.assert_allclose(search(KernelSVC(tol=1e-6)), search(SVC(tol=1e-6, break_ties=True)))


def test_cross_validation_cuts_a_gram_matrix_both_ways():
    expected = cross_val_score(KernelSVC(gamma=0.3, scale="none", tol=1e-6), X, y)
    for kernel in ("precomputed", {"type": "precomputed"}):
        actual = cross_val_score(KernelSVC(kernel, tol=1e-6), rbf_kernel(X, gamma=0.3), y)
        np.testing.assert_allclose(actual, expected)


def test_gamma_sets_every_part_that_has_one_and_leaves_the_argument_alone():
    parts = [{"type": "rbf", "sigma": 2}, "linear", {"type": "normalized", "kernel": "laplacian"}]
    card = KernelSVC({"type": "sum", "kernels": parts}, gamma=0.7).fit(X, y).card_
    rbf, linear, normalized = card["kernel"]["kernels"]
    assert (rbf, linear) == ({"type": "rbf", "gamma": 0.7}, {"type": "linear"})
    assert normalized["kernel"]["gamma"] == 0.7
    assert parts[0] == {"type": "rbf", "sigma": 2}


@ESTIMATORS
def test_a_kernel_reads_a_data_frames_columns_by_name(kind):
    frame = pd.DataFrame(X, columns=list("edcba"))
    named = kind({"type": "rbf", "columns": ["a", "e"]}, tol=1e-9).fit(frame, y)
    expected = values(kind(tol=1e-9).fit(X[:, [4, 0]], y), X[:, [4, 0]])
    np.testing.assert_allclose(values(named, frame), expected, atol=1e-7)


@ESTIMATORS
def test_sparse_rows_with_repeated_unsorted_entries_are_read_and_left_alone(kind):
    indices = np.tile([4, 3, 2, 1, 0], 2 * len(X))
    messy = sparse.csr_matrix(
        (np.tile(X[:, ::-1] / 2, 2).ravel(), indices.copy(), 10 * np.arange(len(X) + 1))
    )
    expected = values(kind(scale="none", tol=1e-8).fit(X, y), X)
    np.testing.assert_allclose(values(kind(scale="none", tol=1e-8).fit(messy, y), messy), expected, atol=1e-6)
    assert messy.indices.tolist() == indices.tolist()


@ESTIMATORS
def test_missing_numbers_are_imputed_from_the_training_rows(kind):
    holed = np.where(np.random.default_rng(0).random(X.shape) < 0.1, np.nan, X)
    expected = make_pipeline(SimpleImputer(strategy="median"), kind()).fit(holed[:70], y[:70])
    np.testing.assert_allclose(values(kind().fit(holed[:70], y[:70]), holed), values(expected, holed))
    assert np.isnan(holed).any()


@ESTIMATORS
def test_a_pickled_estimator_answers_identically(kind):
    fitted = kind({"type": "formula", "formula": "1 / (1 + sqdist(x, y))"}).fit(X, y)
    expected, restored = values(fitted, X), pickle.loads(pickle.dumps(fitted))
    assert values(restored, X).tolist() == expected.tolist()
    assert restored.card_ == fitted.card_


@pytest.mark.parametrize("kind", [KernelSVC, KernelSVR, KernelOneClassSVM])
def test_linear_coefficients_are_in_the_units_of_the_data(kind):
    wide = X * [1, 100, 0.01, 5, 1] + 3
    fitted = kind("linear").fit(wide, 40.0 * (y > 0) + 7)
    np.testing.assert_allclose(wide @ fitted.coef_[0] + fitted.intercept_[0], values(fitted, wide), atol=1e-8)
    assert not hasattr(kind().fit(X, y), "coef_")


@pytest.mark.parametrize("names", [["b", "é", "a"], [True, False], np.uint8([7, 200, 3]), [2.0, -1.0]])
def test_labels_keep_their_values_and_type(names):
    labels = np.array(names)[y % len(names)]
    fitted = KernelSVC(C=1e4, gamma=3, class_weight={labels[0]: 2}).fit(X, labels)
    np.testing.assert_array_equal(fitted.predict(X), labels, strict=True)
    np.testing.assert_array_equal(fitted.classes_, np.unique(labels), strict=True)


def test_probabilities_exist_only_when_fitted_and_follow_the_seed():
    plain = KernelSVC().fit(X, y)
    assert not hasattr(plain, "predict_proba")
    with pytest.raises(NotFittedError, match="probability=False"):
        plain.set_params(probability=True).predict_proba(X)
    first, again, other = (
        clone(plain).set_params(random_state=seed).fit(X, y).predict_proba(X).tolist() for seed in (1, 1, 2)
    )
    assert first == again != other


def test_warnings_start_with_their_code_and_point_at_the_caller():
    with pytest.warns(KernelSVMWarning, match="^gamma_ignored: The linear kernel") as caught:
        KernelSVC("linear", gamma=1).fit(X, y)
    assert caught[0].filename == __file__
    with pytest.warns(KernelSVMWarning, match="^class_not_learned"):
        KernelSVC(C=1e-3).fit(X, np.arange(len(X)) < 3)
    with pytest.warns(ConvergenceWarning, match="^not_converged"):
        KernelSVC(tol=1e-20).fit(X, y)


@ESTIMATORS
def test_an_ordinary_fit_is_silent(kind):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        kind().fit(X, y).predict(X)
    assert not caught


@pytest.mark.parametrize(
    ("estimator", "message"),
    [
        (KernelSVC("rfb"), "Did you mean 'rbf'"),
        (KernelSVC(rbf_kernel), "kernel must be a name"),
        (KernelSVC(gamma=-1), "gamma must be above 0"),
        (KernelSVC({"type": "rbf", "columns": ["age"]}), "no column names"),
        (KernelSVR(C=0), "C must be"),
        (KernelOneClassSVM(nu=2), "nu must be"),
    ],
)
def test_a_bad_parameter_is_a_value_error_that_names_it(estimator, message):
    with pytest.raises(ValueError, match=message):
        estimator.fit(X, y)


def test_the_manual_has_every_public_name_and_parameter():
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    assert all(f"`{name}`" in page for name in kernelsvm.__all__)
    for kind in (KernelSVC, KernelSVR, KernelOneClassSVM):
        assert all(f"`{name}`" in page for name in kind().get_params())
