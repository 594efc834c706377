"""The five formulations against scikit-learn's, on seeded random problems, through the public estimators."""

from typing import NamedTuple

import numpy as np
import pytest
from scipy import sparse
from sklearn.compose import TransformedTargetRegressor
from sklearn.gaussian_process.kernels import Matern
from sklearn.metrics import pairwise
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, NuSVC, NuSVR, OneClassSVM
from sklearn.utils.class_weight import compute_sample_weight

from kernelsvm import KernelOneClassSVM, KernelSVC, KernelSVR

pytestmark = pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning", "error::RuntimeWarning")

# Each kernel beside scikit-learn's own arithmetic for it.
KERNELS = {
    "rbf": ({"type": "rbf", "gamma": 0.4}, lambda X, Y: pairwise.rbf_kernel(X, Y, 0.4)),
    "linear": ("linear", pairwise.linear_kernel),
    "poly": (
        {"type": "poly", "degree": 2, "gamma": 0.3, "coef0": 1},
        lambda X, Y: pairwise.polynomial_kernel(X, Y, 2, 0.3, 1),
    ),
    "laplacian": ({"type": "laplacian", "gamma": 0.3}, lambda X, Y: pairwise.laplacian_kernel(X, Y, 0.3)),
    "sum": (
        {"type": "sum", "kernels": [{"type": "matern", "nu": 1.5, "length_scale": 2}, "cosine"]},
        lambda X, Y: Matern(2, nu=1.5)(X, Y) + pairwise.cosine_similarity(X, Y),
    ),
    "formula": (
        {"type": "formula", "formula": "1 / (1 + sqdist(x, y))"},
        lambda X, Y: 1 / (1 + pairwise.euclidean_distances(X, Y, squared=True)),
    ),
    "precomputed": ("precomputed", lambda X, Y: pairwise.rbf_kernel(X, Y, 0.2)),
}
# scikit-learn keeps kernel values in float32, which limits how closely any exact solver can match it.
CLOSE = 1e-3
OURS, THEIRS = {"scale": "none", "tol": 1e-6}, {"kernel": "precomputed", "tol": 1e-7, "max_iter": 10**6}


class Case(NamedTuple):
    """`X` and `X_new` are for us; `gram` and `gram_new` are the same rows for scikit-learn."""

    seed: int
    rng: np.random.Generator
    options: dict
    X: np.ndarray
    X_new: np.ndarray
    gram: np.ndarray
    gram_new: np.ndarray
    target: np.ndarray
    weights: np.ndarray | None

    def labels(self):
        """Two to four overlapping classes, the first the largest, whose names sort in another order."""
        cuts = [[0.6], [0.45, 0.75], [0.35, 0.6, 0.8]][self.seed % 3]
        return np.array(["c", "a", "d", "b"])[np.digitize(self.target, np.quantile(self.target, cuts))]

    def class_weight(self):
        return [None, "balanced", {"a": 1.6, "c": 0.7}][self.rng.integers(3)]

    def compare(self, ours, theirs, y=None, their_weights=None):
        ours.fit(self.X, y, self.weights)
        weights = self.weights if their_weights is None else their_weights
        # Given a Gram matrix and a weight of 0, scikit-learn misnumbers its support vectors.
        kept = np.arange(len(self.gram)) if weights is None else np.flatnonzero(weights)
        theirs.fit(
            self.gram[np.ix_(kept, kept)], *(None if part is None else part[kept] for part in (y, weights))
        )
        assert ours.card_["solver"]["converged"] or self.options["solver"] == "libsvm"
        assert set(ours.support_) <= set(kept)
        assert_alike(ours, self.X_new, theirs, self.gram_new[:, kept])


def assert_alike(ours, X, theirs, their_X):
    method = "decision_function" if hasattr(theirs, "decision_function") else "predict"
    expected = getattr(theirs, method)(their_X)
    np.testing.assert_allclose(getattr(ours, method)(X), expected, rtol=CLOSE, atol=CLOSE)
    if method != "predict":
        clear = abs(expected).reshape(len(expected), -1).max(axis=1) > CLOSE
        assert ours.predict(X)[clear].tolist() == theirs.predict(their_X)[clear].tolist()


def draw(rng, n_rows):
    X = rng.normal(0.7, 1, (n_rows, 4)) * (rng.random((n_rows, 4)) < 0.85)
    # With the origin among the rows, linear novelty detection has w = 0, and scikit-learn never converges.
    X[:, 3] = rng.uniform(0.5, 2, n_rows)
    return X, 3 + 2 * X[:, 0] - X[:, 1] ** 2 / 2 + X[:, 2] + rng.normal(0, 0.7, n_rows)


@pytest.fixture(
    params=[(name, solver, seed) for name in KERNELS for solver in ("block", "libsvm") for seed in range(6)],
    ids=lambda param: "-".join(map(str, param)),
)
def case(request):
    name, solver, seed = request.param
    rng, (kernel, function) = np.random.default_rng([seed, *name.encode()]), KERNELS[name]
    (X, target), X_new = draw(rng, rng.integers(60, 120)), draw(rng, 15)[0]
    weights = rng.uniform(0.3, 3, len(X)) if seed else None
    if seed == 4:
        weights[::9] = 0
    if seed == 5:
        X[-8:], target[-4:] = X[:8], target[4:8]  # Repeated rows, half of them with the same target.
    gram, gram_new = function(X, X), function(X_new, X)
    if name == "precomputed":
        X, X_new = gram, gram_new
    elif seed % 2:
        X, X_new = sparse.csr_array(X), sparse.csr_array(X_new)
    options = {"kernel": kernel, "solver": solver, **OURS}
    return Case(seed, rng, options, X, X_new, gram, gram_new, target, weights)


def row_weights(case, class_weight, y):
    return compute_sample_weight(class_weight, y) * (1 if case.weights is None else case.weights)


def test_c_classification_agrees_with_svc(case):
    C, class_weight, y = case.rng.uniform(0.3, 5), case.class_weight(), case.labels()
    ours = KernelSVC(C=C, class_weight=class_weight, **case.options)
    case.compare(ours, SVC(C=C, break_ties=True, **THEIRS), y, row_weights(case, class_weight, y))


def test_nu_classification_agrees_with_nu_svc(case):
    y, class_weight = case.labels(), case.class_weight()
    # NuSVC ignores class_weight, so it gets the same weights row by row.
    weights = row_weights(case, class_weight, y)
    totals = [weights[y == label].sum() for label in np.unique(y)]
    # Near the largest feasible nu, overlapping classes still have a margin under every kernel here.
    nu = case.rng.uniform(0.85, 0.95) * 2 * min(totals) / (min(totals) + max(totals))
    ours = KernelSVC(nu=nu, class_weight=class_weight, **case.options)
    case.compare(ours, NuSVC(nu=nu, break_ties=True, **THEIRS), y, weights)


def test_epsilon_regression_agrees_with_svr(case):
    shared = {"C": case.rng.uniform(0.3, 5), "epsilon": case.rng.choice([0, 0.1, 0.8])}
    case.compare(KernelSVR(**shared, **case.options), SVR(**shared, **THEIRS), case.target)


def test_nu_regression_agrees_with_nu_svr(case):
    shared = {"C": case.rng.uniform(0.3, 5), "nu": case.rng.uniform(0.1, 0.8)}
    case.compare(KernelSVR(**shared, **case.options), NuSVR(**shared, **THEIRS), case.target)


def test_novelty_detection_agrees_with_one_class_svm(case):
    nu = case.rng.uniform(0.05, 0.6)
    case.compare(KernelOneClassSVM(nu=nu, **case.options), OneClassSVM(nu=nu, **THEIRS))


PAIRS = {
    "c-svc": (KernelSVC, SVC, {"C": 2}),
    "nu-svc": (KernelSVC, NuSVC, {"nu": 0.45}),
    "epsilon-svr": (KernelSVR, SVR, {"C": 2, "epsilon": 0.3}),
    "nu-svr": (KernelSVR, NuSVR, {"C": 2, "nu": 0.4}),
    "one-class": (KernelOneClassSVM, OneClassSVM, {"nu": 0.2}),
}


@pytest.mark.parametrize(("ours", "theirs", "shared"), PAIRS.values(), ids=PAIRS)
def test_problems_larger_than_one_working_set_agree(ours, theirs, shared):
    rng = np.random.default_rng(0)
    (X, target), X_new, weights = draw(rng, 1500), draw(rng, 40)[0], rng.uniform(0.3, 3, 1500)
    y = target > np.median(target) if ours is KernelSVC else target
    fitted = ours(**shared, **OURS).fit(X, y, weights)
    assert_alike(fitted, X_new, theirs(**shared, tol=1e-7).fit(X, y, weights), X_new)


@pytest.mark.parametrize("solver", ["block", "libsvm"])
@pytest.mark.parametrize(("ours", "theirs", "shared"), PAIRS.values(), ids=PAIRS)
def test_default_scaling_equals_standard_scalers_around_scikit_learn(ours, theirs, shared, solver):
    X, target = draw(np.random.default_rng(1), 100)
    X, target = X * [1, 300, 0.01, 7], 50 * target + 1000
    y = target > np.median(target) if ours is KernelSVC else target
    reference = make_pipeline(StandardScaler(), theirs(**shared, tol=1e-9))
    if ours is KernelSVR:
        reference = TransformedTargetRegressor(reference, transformer=StandardScaler())
    if "epsilon" in shared:
        shared = shared | {"epsilon": shared["epsilon"] * y[:80].std()}
    fitted = ours(**shared, solver=solver, tol=1e-6).fit(X[:80], y[:80])
    assert_alike(fitted, X[80:], reference.fit(X[:80], y[:80]), X[80:])
    if ours is KernelSVR:
        np.testing.assert_allclose(fitted.predict(X), reference.predict(X), atol=CLOSE * y.std())


def test_the_default_tube_is_a_tenth_of_the_standard_deviation():
    X, y = draw(np.random.default_rng(2), 80)
    assert_alike(KernelSVR(**OURS).fit(X, y), X, SVR(epsilon=y.std() / 10, tol=1e-9).fit(X, y), X)
