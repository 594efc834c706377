import numpy as np
import pytest
from sklearn.datasets import make_blobs, make_moons
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, Rows, parse_kernel
from kernelsvm.learning import FitOptions, Model, fit, solver_choice
from kernelsvm.solver import nystrom

KERNELS = [
    "rbf",
    "linear",
    {"type": "formula", "formula": "1 / (1 + sqdist(x, y))"},
    {"type": "sum", "kernels": ["laplacian", {"type": "poly", "degree": 2}]},
]
TASKS = [
    {"task": "classification", "C": 3},
    {"task": "classification", "nu": 0.5},
    {"task": "regression", "C": 3},
    {"task": "regression", "nu": 0.4},
    {"task": "novelty", "nu": 0.2},
]


def fitted(X, y, weights=None, timeout_seconds=np.inf, **options):
    return fit(
        Rows(X), Layout(X.shape[1]), y, FitOptions(**options), weights, timeout_seconds=timeout_seconds
    )


@pytest.mark.parametrize("kernel", KERNELS, ids=["rbf", "linear", "formula", "sum"])
@pytest.mark.parametrize("task", TASKS, ids=str)
def test_with_every_row_a_landmark_it_finds_the_exact_model(kernel, task):
    X, y = make_blobs(90, centers=[[3, 3], [3, 5], [5, 4]], cluster_std=0.7, random_state=0)
    y = {"classification": y, "regression": np.sin(X[:, 0]) + y, "novelty": None}[task["task"]]
    options = task | {"kernel": parse_kernel(kernel), "scale": "none", "tol": 1e-9}
    weights = np.linspace(0.5, 2, len(X))
    exact, approximate = (fitted(X, y, weights, solver=name, **options) for name in ("block", "nystrom"))
    figures = approximate.summary()["solver"]
    assert (figures["name"], figures["converged"], figures["kkt_gap"]) == ("nystrom", True, None)
    assert figures["dual_objective"] == pytest.approx(exact.summary()["solver"]["dual_objective"], rel=1e-6)
    expected, found = (
        model.expansion.values(Rows(X)) for model in (exact, Model.from_state(approximate.to_state()))
    )
    np.testing.assert_allclose(found, expected, atol=2e-3 * abs(expected).max())


def test_with_few_landmarks_it_is_the_svm_of_the_nystrom_kernel(monkeypatch):
    monkeypatch.setattr(nystrom, "LEAST_LANDMARKS", 10)
    X, y = make_moons(900, noise=0.3, random_state=0)
    model = fitted(
        X, y, kernel=parse_kernel({"type": "rbf", "gamma": 16}), scale="none", solver="nystrom", tol=1e-9
    )
    landmarks = model.support.numbers
    assert len(landmarks) == 60
    cross = rbf_kernel(X, landmarks, 16)
    gram = cross @ np.linalg.solve(rbf_kernel(landmarks, gamma=16), cross.T)
    expected = SVC(kernel="precomputed", tol=1e-7).fit(gram, y).decision_function(gram)
    np.testing.assert_allclose(model.predict(Rows(X)).scores, expected, atol=1e-3)


@pytest.mark.parametrize(("seconds", "solver"), [(1e-4, "nystrom"), (1e4, "block")])
def test_auto_approximates_only_what_would_not_finish_and_says_so(monkeypatch, seconds, solver):
    monkeypatch.setattr(solver_choice, "PILOT_ROWS", 200)
    monkeypatch.setattr(solver_choice, "_SLOW_SECONDS", 1)
    card = fitted(*make_moons(600, noise=0.3, random_state=0), timeout_seconds=seconds).summary()
    assert card["solver"]["name"] == solver
    assert [each["code"] for each in card["warnings"]] == ["approximate_solver"] * (solver == "nystrom")


@pytest.mark.parametrize(
    "options", [{"C": np.inf}, {"kernel": parse_kernel({"type": "sigmoid", "coef0": -1})}]
)
def test_what_it_cannot_fit_is_refused(options):
    with pytest.raises(Invalid, match="nystrom"):
        fitted(*make_moons(60, random_state=0), solver="nystrom", **options)
