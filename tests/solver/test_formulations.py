import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn import svm

from kernelsvm import solver
from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel

GAMMA, TIGHT = 0.4, solver.Control(tol=1e-8)


def basis_of(X, kernel=None):
    kernel = parse_kernel(kernel or {"type": "rbf", "gamma": GAMMA})
    return FeatureSpace.fit(kernel, Layout(X.shape[1]), Rows(X), "none").basis(Rows(X))


def sample(seed, n_rows, n_distinct):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_distinct, 3))[rng.integers(n_distinct, size=n_rows)]
    targets = np.round(np.sin(2 * X[:, 0]) + X[:, 1] + rng.normal(0, 0.4, n_rows), 1)
    return X, targets, np.where(targets > 0, 1.0, -1.0), rng.uniform(0.5, 2, n_rows)


def formulation_and_reference(name, targets, signs, weights, C=2.0):
    rows, common = np.arange(len(signs)), {"gamma": GAMMA, "tol": 1e-8}
    return {
        "C": (solver.Classification(rows, signs, C * weights), svm.SVC(C=C, **common), signs),
        "nu": (solver.NuClassification(rows, signs, weights, 0.5), svm.NuSVC(nu=0.5, **common), signs),
        "epsilon": (
            solver.Regression(rows, targets, C * weights, 0.2),
            svm.SVR(C=C, epsilon=0.2, **common),
            targets,
        ),
        "nu tube": (
            solver.NuRegression(rows, targets, C * weights, 0.4),
            svm.NuSVR(C=C, nu=0.4, **common),
            targets,
        ),
        "novelty": (solver.Novelty(rows, weights, 0.2), svm.OneClassSVM(nu=0.2, **common), None),
    }[name]


@pytest.mark.parametrize(("n_rows", "n_distinct"), [(60, 10_000), (900, 100_000), (900, 150)])
@pytest.mark.parametrize("name", ["C", "nu", "epsilon", "nu tube", "novelty"])
def test_scores_match_scikit_learn_with_weights_and_repeated_rows(name, n_rows, n_distinct):
    X, targets, signs, weights = sample(0, n_rows, n_distinct)
    formulation, reference, y = formulation_and_reference(name, targets, signs, weights)
    machine = solver.fit_machine(basis_of(X), formulation, TIGHT)
    expected = getattr(reference.fit(X, y, weights), "decision_function", reference.predict)(X)

    assert machine.converged
    assert 0 <= machine.duality_gap < 1e-6 * abs(machine.dual_objective)
    np.testing.assert_allclose(machine.scores, expected, atol=2e-4)
    direct = np.exp(-GAMMA * cdist(X, X, "sqeuclidean")) @ machine.coefficients + machine.bias
    np.testing.assert_allclose(machine.scores, direct, atol=1e-9)

    theirs = np.zeros(n_rows)
    theirs[reference.support_] = reference.dual_coef_[0]
    measured = solver.measure_machine(basis_of(X), formulation, theirs, 0, solver.Control())
    assert measured.converged
    assert measured.dual_objective == pytest.approx(machine.dual_objective, rel=1e-5)


@pytest.mark.parametrize("name", ["C", "epsilon", "nu tube"])
def test_warm_starts_reach_the_same_answers(name):
    X, targets, signs, weights = sample(1, 700, 600)
    basis, warm = basis_of(X), None
    for C in (0.01, 0.04, 1, 30, 3):
        formulation, _, _ = formulation_and_reference(name, targets, signs, weights, C)
        warm = solver.fit_machine(basis, formulation, TIGHT, start=warm)
        np.testing.assert_allclose(
            warm.scores, solver.fit_machine(basis, formulation, TIGHT).scores, atol=1e-5
        )


@pytest.mark.parametrize("cache_bytes", [0, 2**20, 2**30])
def test_the_size_of_the_row_cache_changes_no_answer(cache_bytes):
    X, _, signs, weights = sample(2, 1500, 1400)
    X = np.hstack([X, np.random.default_rng(3).normal(0, 0.02, (len(X), 200))])
    formulation, reference, _ = formulation_and_reference("C", signs, signs, weights)
    machine = solver.fit_machine(basis_of(X), formulation, solver.Control(1e-8, cache_bytes=cache_bytes))
    np.testing.assert_allclose(
        machine.scores, reference.fit(X, signs, weights).decision_function(X), atol=1e-4
    )


@pytest.mark.parametrize(("nu", "code"), [(0.9, "nu_infeasible"), (0.02, "nu_too_small")])
def test_a_nu_that_the_classes_do_not_allow_is_refused(nu, code):
    X = np.random.default_rng(4).normal(size=(200, 2))
    signs = np.where(np.arange(200) % 3, 1.0, -1.0)
    with pytest.raises(Invalid) as refusal:
        formulation = solver.NuClassification(np.arange(200), signs, np.ones(200), nu)
        solver.fit_machine(basis_of(X, "linear"), formulation, solver.Control())
    assert refusal.value.code == code
