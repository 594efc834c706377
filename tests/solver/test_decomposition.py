import time

import numpy as np
import pytest
from scipy.spatial import ConvexHull
from scipy.spatial.distance import cdist
from sklearn.svm import SVC

from kernelsvm import threads
from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel
from kernelsvm.solver import Classification, Control, fit_machine


def fit(kernel, X, signs, costs, **control):
    rows = Rows(np.asarray(X, float))
    basis = FeatureSpace.fit(parse_kernel(kernel), Layout(rows.numbers.shape[1]), rows, "none").basis(rows)
    costs = np.broadcast_to(np.asarray(costs, float), len(rows))
    return fit_machine(
        basis, Classification(np.arange(len(rows)), np.asarray(signs), costs), Control(**control)
    )


def noisy_rings(seed, n_rows, n_features=3):
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows, n_features))
    return X, np.where(np.hypot(X[:, 0], X[:, 1]) + rng.normal(0, 0.3, n_rows) > 1.1, 1, -1)


def naive_gap(gram, signs, costs, coefficients):
    gradient, alpha = gram @ coefficients - signs, coefficients * signs
    rises, falls = (
        np.where(signs > 0, alpha < costs, alpha > 0),
        np.where(signs > 0, alpha > 0, alpha < costs),
    )
    return gradient[falls].max() - gradient[rises].min()


@pytest.mark.parametrize(
    ("C", "gamma", "tol"), [(1, 0.5, 1e-3), (100, 2, 1e-3), (10, 0.5, 1e-9), (3e4, 0.01, 1e-3)]
)
def test_reported_figures_are_true_beyond_one_working_set(C, gamma, tol):
    X, signs = noisy_rings(0, 2000)
    costs = C * np.random.default_rng(1).uniform(0.5, 1, len(X))
    machine = fit({"type": "rbf", "gamma": gamma}, X, signs, costs, tol=tol)
    gram, beta = np.exp(-gamma * cdist(X, X, "sqeuclidean")), machine.coefficients

    assert machine.converged
    assert naive_gap(gram, signs, costs, beta) <= tol
    assert machine.kkt_gap == pytest.approx(naive_gap(gram, signs, costs, beta), abs=1e-12 * C * len(X))
    assert abs(beta.sum()) < 1e-10 * C
    assert ((beta * signs >= 0) & (beta * signs <= costs)).all()
    dual = beta @ gram @ beta / 2 - beta @ signs
    primal = beta @ gram @ beta / 2 + costs @ np.maximum(0, 1 - signs * (gram @ beta + machine.bias))
    assert machine.dual_objective == pytest.approx(dual, rel=1e-9)
    assert machine.duality_gap == pytest.approx(primal + dual, abs=1e-9 * primal)


def test_scores_match_scikit_learn_beyond_one_working_set():
    X, signs = noisy_rings(2, 1500)
    machine = fit({"type": "rbf", "gamma": 0.7}, X, signs, 3, tol=1e-7)
    reference = SVC(C=3, gamma=0.7, tol=1e-7).fit(X, signs)
    np.testing.assert_allclose(machine.scores, reference.decision_function(X), atol=1e-4)


def test_rows_that_float32_cannot_tell_apart_are_solved_exactly():
    X, signs = noisy_rings(3, 1200)
    X = np.round(X * 1024) / 1024
    near, far = (fit({"type": "rbf", "gamma": 1}, X + shift, signs, 1, tol=1e-6) for shift in (0, 2.0**30))
    assert far.converged
    np.testing.assert_allclose(far.scores, near.scores, atol=1e-4)


def test_thread_count_changes_no_bit(monkeypatch):
    X, signs = noisy_rings(4, 3000)
    fits = []
    for count in (1, 3):
        monkeypatch.setattr(threads, "_cores", lambda count=count: count)
        fits.append(fit("rbf", X, signs, 5))
    np.testing.assert_array_equal(fits[0].coefficients, fits[1].coefficients)


def distance_between_polygons(a, b):
    def to_edges(points, polygon):
        for start, end in polygon[ConvexHull(polygon).simplices]:
            along = np.clip((points - start) @ (end - start) / np.sum((end - start) ** 2), 0, 1)
            yield np.linalg.norm(points - start - along[:, None] * (end - start), axis=1).min()

    return min(*to_edges(a, b), *to_edges(b, a))


@pytest.mark.parametrize(("n_rows", "half_gap"), [(40, 0.2), (3000, 0.05), (3000, 0.001)])
def test_hard_margin_is_the_distance_between_the_convex_hulls(n_rows, half_gap):
    X = np.random.default_rng(5).normal(size=(n_rows, 2))
    X = X[abs(X @ [0.6, 0.8] - 0.3) > half_gap]
    signs = np.where(X @ [0.6, 0.8] > 0.3, 1, -1)
    machine = fit("linear", X, signs, np.inf, tol=1e-6)
    assert machine.converged
    assert machine.margin == pytest.approx(distance_between_polygons(X[signs > 0], X[signs < 0]), rel=1e-5)


@pytest.mark.parametrize(
    ("kernel", "X", "signs"),
    [
        ("linear", [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]),
        ("linear", [[0], [1], [2]], [1, -1, 1]),
        ("linear", [[0], [0]], [1, -1]),
        ("linear", [[0, 0], [2, 0], [1, 0], [1, 1]], [1, 1, -1, -1]),  # The hulls only touch.
        ("rbf", [[0], [1], [1], [2]], [1, 1, -1, -1]),
        ("linear", *noisy_rings(6, 3000)),
        ({"type": "poly", "degree": 2, "coef0": 1}, *noisy_rings(7, 1000)),
    ],
)
def test_overlapping_classes_have_no_hard_margin(kernel, X, signs):
    with pytest.raises(Invalid) as refusal:
        fit(kernel, X, signs, np.inf)
    assert refusal.value.code == "not_separable"


def test_a_gap_below_rounding_is_not_called_converged():
    machine = fit({"type": "poly", "degree": 2, "gamma": 1}, [[3, 2e9], [4, 2e9]], [-1, 1], 1)
    assert (machine.converged, machine.stop_reason) == (False, "precision")


def test_a_passed_deadline_stops_with_a_feasible_answer():
    machine = fit("rbf", *noisy_rings(8, 600), 1, deadline=time.monotonic() - 1)
    assert (machine.converged, machine.stop_reason, machine.coefficients.sum()) == (False, "deadline", 0)


def test_progress_rises_to_one():
    heard = []
    fit("rbf", *noisy_rings(9, 1500), 1, progress=heard.append)
    assert heard == sorted(heard)
    assert heard[0] < heard[-1] == 1


def test_progress_moves_at_every_step_although_the_gap_grows_at_first():
    rng, heard = np.random.default_rng(0), []
    fit("rbf", rng.normal(size=(2000, 5)), rng.choice([-1, 1], 2000), 1, progress=heard.append)
    assert len(heard) > 5
    assert (np.diff([0, *heard]) > 0).all()


def test_a_kernel_undefined_for_rare_pairs_is_refused():
    X, signs = noisy_rings(10, 1500)
    X[701, 0] = 1e3
    kernel = {"type": "formula", "formula": "exp(-sqdist(x, y)) + 0 * sqrt(1000 - sqdist(x, y))"}
    with pytest.raises(Invalid) as refusal:
        fit(kernel, X, signs, 1)
    assert refusal.value.code == "kernel_not_finite"


@pytest.mark.parametrize("n_rows", [1, 64, 65, 200, 700])
def test_a_mirrored_square_is_the_whole_block(n_rows):
    X, _ = noisy_rings(11, n_rows)
    basis = FeatureSpace.unfitted(parse_kernel("rbf"), Layout(3), Rows(X)).basis(Rows(X))
    index = np.random.default_rng(0).integers(n_rows, size=n_rows)
    np.testing.assert_allclose(
        basis.square(index), np.exp(-cdist(X[index], X[index], "sqeuclidean") / 3), atol=1e-14
    )
