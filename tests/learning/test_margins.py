"""Fits whose answers can be worked out by geometry."""

import math

import numpy as np
import pytest

from kernelsvm.errors import Invalid
from tests.kernels.cases import INDEFINITE
from tests.learning.problems import XOR, predictions, problem, scores, train, warning_codes

pytestmark = pytest.mark.parametrize("solver", ["block", "libsvm"])
HARD = {"C": math.inf, "scale": "none", "tol": 1e-6}
LIFTED = {"type": "feature_map", "features": ["x[0]", "x[1]", "(x[0] - x[1])**2"]}


@pytest.mark.parametrize("kernel", ["rbf", {"type": "poly", "coef0": 1}, LIFTED])
@pytest.mark.parametrize("C", [10, math.inf])
def test_xor_is_learned(kernel, C, solver):
    model = train(*XOR, kernel, C=C, solver=solver)
    assert predictions(model, XOR[0]) == XOR[1]
    assert warning_codes(model) == []


def test_no_line_separates_xor(solver):
    with pytest.raises(Invalid) as caught:
        train(*XOR, "linear", solver=solver, **HARD)
    assert caught.value.code == "not_separable"


def test_the_classes_that_overlap_are_named(solver):
    with pytest.raises(Invalid, match="Classes 'b' and 'c'") as caught:
        train([[-9], [0], [1], [2]], ["a", "b", "c", "b"], "linear", solver=solver, **HARD)
    assert caught.value.code == "not_separable"


def test_lifted_xor_is_cut_halfway_up_the_third_feature(solver):
    card = train(*XOR, LIFTED, solver=solver, **HARD).summary()
    assert card["weights"] == pytest.approx([0, 0, 2], abs=1e-5)
    assert (card["bias"], card["solver"]["margin"]) == pytest.approx((-1, 1), abs=1e-5)


@pytest.mark.parametrize("seed", range(5))
def test_the_margin_is_the_width_of_the_empty_slab(seed, solver):
    rng = np.random.default_rng(seed)
    width, y = rng.uniform(0.2, 3), np.arange(100) % 2
    X = rng.normal(size=(100, 3))
    X[:, 0] = (2 * y - 1) * (width / 2 + abs(X[:, 0]))
    X[:2] = [[-width / 2, 0, 0], [width / 2, 0, 0]]
    rotation = np.linalg.qr(rng.normal(size=(3, 3))).Q
    card = train(X @ rotation + 1, y, "linear", solver=solver, **HARD | {"tol": 1e-4}).summary()
    assert card["C"] == "inf"
    assert card["solver"]["margin"] == pytest.approx(width, rel=1e-3)
    assert card["weights"] == pytest.approx(rotation[0] * 2 / width, abs=1e-3)


def test_several_classes_report_the_least_margin_and_the_summed_objective(solver):
    figures = train([[0], [1], [4]], [0, 1, 2], "linear", solver=solver, **HARD).summary()["solver"]
    assert figures["margin"] == pytest.approx(1)
    assert figures["dual_objective"] == pytest.approx(-2 * (1 + 1 / 9 + 1 / 16))


def test_xor_under_a_soft_linear_margin_has_no_direction(solver):
    model = train(*XOR, "linear", solver=solver)
    assert model.summary()["solver"]["margin"] is None
    assert "class_not_learned" in warning_codes(model)


@pytest.mark.parametrize("scale", ["none", "standard", "minmax"])
def test_the_cards_weights_and_bias_give_the_score_in_original_units(scale, solver):
    X, y = problem()
    X = X * [1, 10, 0.1, 3, 1] + 5
    model = train(X, y, "linear", scale=scale, solver=solver)
    card = model.summary()
    np.testing.assert_allclose(X @ card["weights"] + card["bias"], scores(model, X), atol=1e-8)


def test_support_vectors_remember_their_row_and_whether_they_are_at_their_bound(solver):
    X, y = problem(120)
    weights = np.random.default_rng(0).uniform(0.5, 2, 120)
    model = train(X, y, sample_weight=weights, solver=solver, tol=1e-5)
    rows, at_bound = model.expansion.training_rows, model.expansion.at_bound
    np.testing.assert_array_equal(model.support.numbers, X[rows])
    np.testing.assert_array_equal(model.support_targets, y[rows])
    reach = (2 * y - 1) * scores(model, X)
    assert reach[rows[~at_bound]] == pytest.approx(1, abs=1e-4)
    assert reach[rows[at_bound]].max() < 1 < np.delete(reach, rows).min()


def test_a_badly_scaled_fit_ends_solved_or_suggests_scaling(solver):
    X = [[3, 2e5], [4, 2e5]]
    model = train(X, [0, 1], {"type": "poly", "degree": 2}, scale="none", solver=solver)
    if model.summary()["solver"]["converged"]:
        assert predictions(model, X) == [0, 1]
    else:
        assert "scaling" in dict(model.warnings)["not_converged"]


@pytest.mark.parametrize("name", ["sigmoid", "poly-negative", "formula-distance"])
def test_a_hard_margin_that_an_indefinite_kernel_leaves_unbounded_is_refused(name, solver):
    spec = INDEFINITE[name]
    with pytest.raises(Invalid, match="Give a finite C") as caught:
        train(*problem(spec=spec), spec, C=math.inf, solver=solver)
    assert caught.value.code == "not_separable"
