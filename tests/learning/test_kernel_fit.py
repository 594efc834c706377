"""What training learns about its kernel: a sum's weights, and whether it tells rows apart."""

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn import datasets
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import KernelCenterer

from kernelsvm.kernels import Layout, Rows, parse_kernel
from kernelsvm.kernels.alignment import Supervision, drawn_rows
from kernelsvm.kernels.builtin import algebra
from kernelsvm.learning import FitOptions, Tuning, fit

X, Y = datasets.load_iris(return_X_y=True)
PARTS = [{"type": "rbf", "gamma": 1, "columns": [at]} for at in range(4)]


def trained(kernel, X=X, y=Y, sample_weight=None, **options):
    options = FitOptions(kernel=parse_kernel(kernel), **options)
    return fit(Rows(np.array(X, float)), Layout(len(X[0])), np.array(y), options, sample_weight)


def learned(*parts):
    return {"type": "sum", "kernels": list(parts), "weights": "learn"}


def weights(*arguments, **options):
    return trained(*arguments, **options).space.kernel.weights


def reach(model):
    return {notice.code: notice.message for notice in model.warnings if notice.code.startswith("kernel_too")}


@pytest.mark.parametrize(
    ("y", "ideal"), [(Y, Y[:, None] == Y), (X[:, 0], np.outer(X[:, 0], X[:, 0]))], ids="cr"
)
def test_learned_weights_maximise_the_alignment(y, ideal):
    centred = KernelCenterer().fit_transform
    grams = np.array([centred(rbf_kernel(X[:, [at]], gamma=1)).ravel() for at in range(4)])
    target = centred(1.0 * ideal).ravel()

    def loss(w):
        return -(w @ grams @ target) / np.linalg.norm(w @ grams) / np.linalg.norm(target)

    best = minimize(loss, np.ones(4), bounds=[(0, None)] * 4, tol=1e-14).x
    assert weights(learned(*PARTS), X, y, scale="none") == pytest.approx(best / best.sum(), abs=1e-4)


def test_a_rows_weight_counts_as_that_many_copies():
    counts = np.arange(len(X)) % 3
    copied = weights(learned(*PARTS), X.repeat(counts, 0), Y.repeat(counts), scale="none")
    assert weights(learned(*PARTS), X, Y, counts * 1.0, scale="none") == pytest.approx(copied)


def test_equal_parts_share_and_a_constant_part_gets_nothing():
    constant = {"type": "formula", "formula": "3"}
    assert weights(learned("rbf", constant, "rbf")) == pytest.approx((0.5, 0, 0.5), abs=1e-5)
    assert weights(learned(constant, constant)) == (0.5, 0.5)


def test_nested_sums_learn_too():
    outer = trained(learned({"type": "normalized", "kernel": learned(*PARTS)}, PARTS[1])).space.kernel
    assert outer.kernels[0].kernel.weights == weights(learned(*PARTS))
    assert outer.weights[0] > 0.9


@pytest.mark.parametrize(
    "options", [{"cv": 3}, {"tune": Tuning.parse({"C": [1], "folds": 3})}], ids=["cv", "tune"]
)
def test_each_fold_learns_from_its_own_rows(monkeypatch, options):
    sizes, real = [], algebra.aligned_weights
    monkeypatch.setattr(algebra, "aligned_weights", lambda g, y: sizes.append(len(y.values)) or real(g, y))
    trained(learned(*PARTS), **options)
    assert sorted(sizes) == pytest.approx([100, 100, 100, 150], abs=1)  # Two equal rows share a fold.


def test_the_sample_is_bounded_and_keeps_a_rare_class():
    y = np.arange(600_000) % 2
    y[123_456] = 2
    drawn = drawn_rows(len(y), 1000, Supervision(y, np.ones(len(y)), are_classes=True))
    assert len(drawn) <= 1000
    assert np.bincount(y[drawn]) == pytest.approx([500, 500, 1], rel=0.01)


@pytest.mark.parametrize(
    ("kernel", "code", "remedy"),
    [
        ({"type": "rbf", "gamma": 1e4}, "kernel_too_narrow", "smaller gamma"),
        ({"type": "rbf", "sigma": 1000}, "kernel_too_wide", "smaller sigma"),
        ({"type": "matern", "length_scale": 1e-3}, "kernel_too_narrow", "larger length_scale"),
        ({"type": "formula", "formula": "exp(-sqdist(x, y) / 1e9)"}, "kernel_too_wide", "narrower"),
    ],
)
def test_a_kernel_that_tells_no_rows_apart_is_warned_of(kernel, code, remedy):
    assert remedy in reach(trained(kernel, X.repeat(2, 0), Y.repeat(2)))[code]


@pytest.mark.parametrize("kernel", ["rbf", "laplacian", "matern", "linear", "poly", "cosine", "sigmoid"])
def test_default_fits_are_not_warned_of(kernel):
    loaders = (datasets.load_iris, datasets.load_wine, datasets.load_breast_cancer, datasets.load_diabetes)
    tiny = [([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]), ([[0], [1]], [0, 1]), ([[1], [1]], [0, 1])]
    for rows, y in [*(load(return_X_y=True) for load in loaders), *tiny]:
        assert not reach(trained(kernel, rows, y))


def test_a_narrow_kernel_on_dense_rows_and_a_linear_one_far_from_the_origin_are_sound():
    line = np.linspace(0, 1, 3000)[:, None]
    assert not reach(trained({"type": "rbf", "sigma": 0.001}, line, line[:, 0] > 0.5, scale="none"))
    assert not reach(trained("linear", X + 1e4, Y, scale="none"))
