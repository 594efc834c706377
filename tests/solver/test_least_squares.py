"""Squared loss must give what a direct solve of its linear system gives."""

import time
import tracemalloc

import numpy as np
import pytest
from sklearn.metrics.pairwise import pairwise_kernels
from threadpoolctl import threadpool_limits

from kernelsvm import threads
from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel
from kernelsvm.solver import Control
from kernelsvm.solver.least_squares import exact, landmarks
from kernelsvm.solver.least_squares.sizing import (
    LEAST_LANDMARKS,
    MOST_LANDMARKS,
    affordable_landmarks,
    exact_seconds,
)
from kernelsvm.solver.least_squares.system import System

KERNELS = {
    "rbf": {"gamma": 0.3},
    "laplacian": {"gamma": 0.2},
    "linear": {},
    "poly": {"gamma": 0.5, "degree": 3, "coef0": 1},
    "sigmoid": {"gamma": 0.2, "coef0": -0.3},  # Indefinite.
}


def problem(seed, n_rows, name, C=None):
    """With uneven costs, repeated rows, and rows that take no part."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows + 5, rng.integers(1, 7)))
    X[-n_rows // 10 :] = X[: len(X[-n_rows // 10 :])]
    rows, n_machines = np.sort(rng.permutation(len(X))[:n_rows]), rng.integers(1, 5)
    targets = np.sin(X[rows] @ rng.normal(size=(X.shape[1], n_machines))) + rng.normal(3, 0.3, (n_rows, 1))
    costs = (C or 10 ** rng.uniform(-2, 2)) * rng.uniform(0.2, 3, n_rows)
    space = FeatureSpace.fit(
        parse_kernel({"type": name} | KERNELS[name]), Layout(X.shape[1]), Rows(X), "none"
    )
    matrix = pairwise_kernels(X[rows], metric=name, **KERNELS[name])
    return space.basis(Rows(X)), System(rows, targets, costs), matrix


def solved_directly(matrix, system):
    """Coefficients and biases."""
    ones = np.ones((len(matrix), 1))
    bordered = np.block([[matrix + np.diag(1 / system.costs), ones], [ones.T, 0]])
    found = np.linalg.solve(bordered, np.pad(system.targets, ((0, 1), (0, 0))))
    return found[:-1], found[-1]


def stacked(machines, name):
    return np.array([getattr(each, name) for each in machines]).T


@pytest.fixture
def iterative(monkeypatch):
    """Small problems take the path of large ones."""
    monkeypatch.setattr(exact, "_DIRECT_ROWS", 0)
    monkeypatch.setattr(exact, "_BLOCK_ROWS", 40)
    monkeypatch.setattr(exact, "_MOST_LANDMARKS", 30)
    with threadpool_limits(1):  # As in the service. BLAS threads would only contend with ours.
        yield


def check_exact(seed, n_rows, name, C=None, tol=1e-8):
    basis, system, matrix = problem(seed, n_rows, name, C)
    machines = exact.fit_exactly(basis, system, Control(tol))
    coefficients, biases = solved_directly(matrix, system)
    found = stacked(machines, "coefficients")
    assert all(each.converged for each in machines)
    np.testing.assert_allclose(stacked(machines, "scores"), matrix @ coefficients + biases, atol=1000 * tol)
    np.testing.assert_allclose(found, coefficients, atol=1000 * tol * system.costs.max())
    residuals = system.targets - matrix @ found - found / system.costs[:, None]
    np.testing.assert_allclose(stacked(machines, "kkt_gap"), np.ptp(residuals, axis=0), atol=tol / 2)
    assert stacked(machines, "kkt_gap").max() <= tol
    wanted = -(coefficients * system.targets).sum(axis=0) / 2
    np.testing.assert_allclose(stacked(machines, "dual_objective"), wanted, rtol=1000 * tol)


@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize("seed", range(6))
def test_a_small_problem_agrees_with_a_dense_solve(seed, name):
    check_exact(seed, [2, 3, 17, 60, 130, 400][seed], name)


@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize("seed", range(4))
def test_the_iterations_agree_with_a_dense_solve(iterative, seed, name):
    check_exact(seed, [50, 200, 385, 500][seed], name)


def test_a_large_problem_agrees_though_only_some_tiles_are_kept(monkeypatch):
    monkeypatch.setattr(exact, "cache_bytes", lambda: 2**21)
    check_exact(0, 1500, "laplacian", C=30)


def test_an_indefinite_kernel_is_solved_up_to_a_stated_size(monkeypatch):
    check_exact(2, 1300, "sigmoid", C=10, tol=1e-6)
    monkeypatch.setattr(exact, "_MOST_INDEFINITE_ROWS", 1299)
    with pytest.raises(Invalid, match="at most 1,299 rows"):
        check_exact(2, 1300, "sigmoid")


def test_a_cost_too_large_for_float32_still_converges():
    check_exact(0, 1300, "rbf", C=1e6, tol=1e-4)


def test_a_tolerance_below_rounding_is_not_called_converged():
    basis, system, _ = problem(0, 100, "rbf", C=1e4)
    assert {each.stop_reason for each in exact.fit_exactly(basis, system, Control(1e-18))} == {"precision"}


def test_a_deadline_is_not_called_converged(iterative):
    basis, system, _ = problem(0, 400, "laplacian", C=100)
    machines = exact.fit_exactly(basis, system, Control(1e-9, deadline=time.monotonic()))
    assert {(each.stop_reason, each.converged) for each in machines} == {("deadline", False)}


def test_the_number_of_threads_changes_no_bit(iterative, monkeypatch):
    basis, system, _ = problem(1, 900, "rbf", C=10)
    found = []
    for count in (1, 3):
        monkeypatch.setattr(threads, "_cores", lambda count=count: count)
        found.append(stacked(exact.fit_exactly(basis, system, Control()), "coefficients"))
    assert (found[0] == found[1]).all()


def test_memory_stays_far_below_the_matrix(monkeypatch):
    monkeypatch.setattr(exact, "cache_bytes", lambda: 0)
    monkeypatch.setattr(exact, "_MOST_LANDMARKS", 100)
    X = np.random.default_rng(0).normal(size=(8000, 2))
    basis = FeatureSpace.fit(parse_kernel("rbf"), Layout(2), Rows(X)).basis(Rows(X))
    tracemalloc.start()
    (machine,) = exact.fit_exactly(basis, System(np.arange(8000), X[:, :1], np.ones(8000)), Control())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert machine.converged
    assert peak < 8 * 8000**2 / 8


@pytest.mark.parametrize("name", ["rbf", "laplacian", "linear"])
@pytest.mark.parametrize("count", [40, 1100])
def test_landmarks_give_the_best_fit_that_they_allow(name, count):
    basis, system, matrix = problem(2, 1100, name, C=3)
    machines = landmarks.fit_on_landmarks(basis, system, Control(), count, seed=0)
    used = np.flatnonzero(machines[0].coefficients)
    assert 0 < len(used) <= count
    # Weighted ridge regression on the landmarks' features.
    sizes, directions = np.linalg.eigh(matrix[np.ix_(used, used)])
    design = np.column_stack([matrix[:, used] @ directions / np.sqrt(sizes), np.ones(1100)])
    normal = (design.T * system.costs) @ design + np.diag([*np.ones(len(used)), 0])
    wanted = design @ np.linalg.solve(normal, (design.T * system.costs) @ system.targets)
    np.testing.assert_allclose(stacked(machines, "scores"), wanted, atol=2e-3)
    found = matrix @ stacked(machines, "coefficients") + stacked(machines, "bias")
    np.testing.assert_allclose(stacked(machines, "scores"), found, atol=1e-6)


def test_less_time_buys_fewer_landmarks():
    counts = [affordable_landmarks(200_000, 1, 160, seconds) for seconds in (0.01, 10, 100, 1e4)]
    assert LEAST_LANDMARKS == counts[0] < counts[1] < counts[2] < counts[3] == MOST_LANDMARKS
    assert exact_seconds(20_000, 1, 160) < 100 < exact_seconds(200_000, 1, 160)
