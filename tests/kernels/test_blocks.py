"""Figures of columns that are worked out a block at a time, against NumPy's of the whole."""

import numpy as np
import pytest

from kernelsvm.kernels import FeatureSpace, Layout, Rows, extremes, parse_kernel
from kernelsvm.kernels.engine import blocks
from kernelsvm.kernels.scaling import Scaling, column_ranges
from kernelsvm.learning.preprocessing.imputation import column_medians

SHAPES = [(2, 1), (5001, 1), (1025, 3), (1024, 4), (99, 200), (8, 600)]


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(blocks, "_BLOCK_CELLS", 2000)


def drifting(shape):
    return np.random.default_rng(0).normal(size=shape) + np.linspace(1000, 1009, shape[0])[:, None]


@pytest.mark.parametrize("shape", SHAPES)
def test_ranges_means_and_deviations(shape):
    X = drifting(shape)
    scaling = Scaling.fit("standard", X, Layout(shape[1]))
    np.testing.assert_array_equal(column_ranges(X), (X.min(axis=0), X.max(axis=0)))
    np.testing.assert_allclose((scaling.centre, scaling.spread), (X.mean(axis=0), X.std(axis=0)), rtol=1e-11)


@pytest.mark.parametrize("shape", SHAPES)
def test_gamma_follows_the_variance_of_all_cells(shape):
    X = drifting(shape)
    space = FeatureSpace.fit(parse_kernel("rbf"), Layout(shape[1]), Rows(X), "none")
    assert space.kernel.gamma == pytest.approx(1 / (shape[1] * X.var()), rel=1e-11)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("has_gaps", [False, True])
def test_medians(shape, has_gaps):
    X = drifting(shape)
    X[:, 2::5] = 0
    X[1::3, ::50] = np.nan if has_gaps else 7
    np.testing.assert_allclose(column_medians(Rows(X)), np.nanmedian(X, axis=0), rtol=1e-15)


@pytest.mark.parametrize("n_rows", [*range(11, 27), 203])
def test_a_column_is_bounded_when_a_value_lies_beyond_six_upper_quartiles(n_rows):
    rng = np.random.default_rng(n_rows)
    X = np.hstack(
        [rng.standard_t(2, (n_rows, 400)), rng.choice([-1, 1], (n_rows, 400)) * rng.pareto(3, (n_rows, 400))]
    )
    distances = np.sort(abs(X - np.sort(X, axis=0)[n_rows // 2]), axis=0)[1:]
    is_far = distances[-1] > 6 * np.quantile(distances, 0.75, axis=0, method="lower")
    bounds = extremes.find_bounds(X, *column_ranges(X), np.ones(800, bool))
    assert is_far.any() and not is_far.all()
    np.testing.assert_array_equal(extremes.are_bounded(bounds), is_far)
