"""Rows that are mostly zeros, where the sparse shortcuts could cancel."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from kernelsvm.kernels.space import far_from_zero
from tests.kernels import oracle
from tests.kernels.cases import assert_same, formula, rows_of, space_of

FAR = (3, 40, 599)


def with_offsets(n_rows, width=600, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.uniform(0.5, 1, (n_rows, width)) * (rng.random((n_rows, width)) < 0.1)
    X[:, FAR] = [2000, -1e7, 42] + rng.normal(size=(n_rows, 3)) * [10, 1, 0.01]
    X[:, 7] = rng.normal(size=n_rows)
    return X


@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
def test_only_columns_far_from_zero_are_kept_out_of_the_shortcut(compressed):
    assert far_from_zero(rows_of(with_offsets(50), compressed)) == FAR


@pytest.mark.parametrize("compressed", [False, True], ids=["dense", "sparse"])
@pytest.mark.parametrize("scale", ["none", "standard"])
@pytest.mark.parametrize(
    "spec",
    [
        {"type": "rbf", "gamma": 1e-3},
        {"type": "laplacian", "gamma": 1e-3},
        {"type": "rbf", "gamma": np.linspace(0, 2e-3, 600).tolist()},
        {"type": "laplacian", "gamma": np.linspace(0, 2e-3, 600).tolist()},
        {"type": "rbf", "gamma": 1e-2, "columns": list(range(599, 20, -1))},
        {"type": "rbf", "gamma": 1e-2, "columns": list(FAR)},
        formula("1 / (1 + sqdist(x, y) + l1(x, y))"),
    ],
    ids=lambda spec: spec["type"],
)
def test_distances_beside_columns_far_from_zero_equal_the_definition(spec, scale, compressed):
    X, new = with_offsets(80), with_offsets(9, seed=1)
    new[0, FAR[0]], new[1] = 0, X[5]
    rows = rows_of(X, compressed)
    values = space_of(spec, rows, scale).basis(rows).similarity(rows_of(new, compressed))
    assert_same(values, oracle.gram(spec, new, X, scale))


@pytest.mark.parametrize("width", [600, 1500])
@pytest.mark.parametrize(("call", "metric"), [("l1", "cityblock"), ("sqdist", "sqeuclidean")])
def test_rows_that_nearly_agree_keep_the_digits_of_their_distance(call, metric, width):
    rng = np.random.default_rng(0)
    X = np.repeat(1e6 * rng.normal(size=(10, width)) * (rng.random((10, width)) < 0.05), 9, axis=0)
    X *= 1 + 1e-11 * rng.normal(size=X.shape) * (np.arange(90) % 3)[:, None]
    rows = rows_of(X, compressed=True)
    values = space_of(formula(f"0 - {call}(x, y)"), rows).basis(rows).similarity()
    np.testing.assert_allclose(-values, cdist(X, X, metric), rtol=1e-11)
