"""The one list of kernels behind the invariant tests, and seeded random kernels and rows."""

import numpy as np
import pytest
from scipy import sparse

from kernelsvm.kernels import FeatureSpace, Layout, Rows, parse_kernel

WIDTH = 5
RBF = {"type": "rbf", "gamma": 0.4}
POLY = {"type": "poly", "degree": 2, "gamma": 0.3, "coef0": 1}


def formula(text, **params):
    return {"type": "formula", "formula": text, **({"params": params} if params else {})}


# Positive semidefinite on any real rows.
SIGNED = {
    "rbf": RBF,
    "rbf-sigma": {"type": "rbf", "sigma": 1.3},
    "rbf-gamma-per-column": {"type": "rbf", "gamma": [0.1, 0.9, 0.3, 0.05, 0.6]},
    "rbf-sigma-per-column": {"type": "rbf", "sigma": [1, 2, 0.7, 3, 1.5]},
    "rbf-columns": {"type": "rbf", "gamma": [0.7, 0.1], "columns": [3, 0]},
    "laplacian": {"type": "laplacian", "gamma": 0.3},
    "laplacian-per-column": {"type": "laplacian", "gamma": [0.1, 0.9, 0.3, 0.05, 0.6]},
    "matern-0.5": {"type": "matern", "nu": 0.5, "length_scale": 2},
    "matern-1.5": {"type": "matern", "nu": 1.5, "length_scale": 1.4},
    "matern-2.5": {"type": "matern", "nu": 2.5, "length_scale": 0.9},
    "matern-5.5": {"type": "matern", "nu": 5.5, "length_scale": 2.2},
    "matern-per-column": {"type": "matern", "length_scale": [1, 2, 0.7, 3, 1.5]},
    "periodic-per-column": {"type": "periodic", "periodicity": [1, 2, 7, 3, 1.5], "length_scale": 2},
    "rational_quadratic": {"type": "rational_quadratic", "alpha": 0.7, "length_scale": 1.6},
    "periodic": {"type": "periodic", "periodicity": 3.5, "length_scale": 1.7},
    "linear": {"type": "linear"},
    "linear-columns": {"type": "linear", "columns": [-1, 1]},
    "poly": POLY,
    "poly-homogeneous": {"type": "poly", "degree": 3, "gamma": 0.2, "coef0": 0},
    "cosine": {"type": "cosine"},
    "sum": {"type": "sum", "kernels": [RBF, "linear"], "weights": [2, 0.25]},
    "sum-of-columns": {"type": "sum", "kernels": [{**RBF, "columns": [0, 1]}, {**POLY, "columns": [2, 4]}]},
    "sum-with-columns": {"type": "sum", "kernels": [RBF, POLY], "columns": [4, 1, 2]},
    "product": {"type": "product", "kernels": [RBF, POLY]},
    "power": {"type": "power", "kernel": "cosine", "exponent": 3},
    "exp": {"type": "exp", "kernel": RBF},
    "normalized": {"type": "normalized", "kernel": POLY},
    "raw-times-scaled": {"type": "product", "kernels": [RBF, {"type": "periodic", "periodicity": 9}]},
    "formula-cauchy": formula("1 / (1 + sqdist(x, y) / s**2)", s=2),
    "formula-dist": formula("exp(-dist(x, y) / 2)"),
    "formula-slices": formula("exp(-sqdist(x[:2], y[:2])) + (1 + dot(x[2:], y[2:]) / 4)^2"),
    "formula-cells": formula("x[0] * y[0] + cos(x[1] - y[1])"),
    "formula-anova": formula("mean(exp(-(x - y)**2))"),
    "formula-prod": formula("prod(1 / (1 + abs(x - y)))"),
    "feature_map": {"type": "feature_map", "features": ["x[0]", "x[1]", "(x[0] - x[1])**2", "tanh(sum(x))"]},
}
# Positive semidefinite on rows with no negative number.
UNSIGNED = {
    "chi2": {"type": "chi2", "gamma": 0.6},
    "intersection": {"type": "intersection"},
    "tanimoto": {"type": "tanimoto"},
    "formula-min": formula("sum(min(x, y))"),
    "formula-hellinger": formula("sum(sqrt(x * y))"),
}
INDEFINITE = {
    "sigmoid": {"type": "sigmoid", "gamma": 0.2, "coef0": -0.5},
    "poly-negative": {"type": "poly", "degree": 3, "gamma": 0.3, "coef0": -1},
    "formula-distance": formula("dist(x, y)"),
    "formula-log": formula("-log(1 + l1(x, y))"),
}
MERCER = SIGNED | UNSIGNED
KERNELS = MERCER | INDEFINITE


def each(kernels):
    return pytest.mark.parametrize("spec", kernels.values(), ids=kernels)


def sample(n_rows, seed=0, spec=None, zeros=0.0):
    """Columns of unlike centre and spread; none negative, unless `spec` is known to take that."""
    rng = np.random.default_rng([seed, n_rows])
    rows = rng.normal([0.5, -1, 0, 0.3, 1], [1, 0.5, 1.5, 0.8, 0.6], (n_rows, WIDTH))
    rows[rng.random(rows.shape) < zeros] = 0
    return rows if spec in (SIGNED | INDEFINITE).values() else abs(rows)


def rows_of(matrix, compressed=False):
    matrix = np.array(matrix, float)
    return Rows(sparse.csr_array(matrix) if compressed else matrix)


def space_of(spec, rows, scale="none"):
    return FeatureSpace.fit(parse_kernel(spec), Layout(rows.numbers.shape[1]), rows, scale=scale)


def similarity(spec, X, Y=None, normalize=False):
    """As a request without a model gets it."""
    right = rows_of(X if Y is None else Y)
    space = FeatureSpace.unfitted(parse_kernel(spec), Layout(right.numbers.shape[1]), right)
    return space.basis(right).similarity(None if Y is None else rows_of(X), normalize=normalize)


def assert_same(actual, expected):
    np.testing.assert_allclose(actual, expected, rtol=1e-9, atol=1e-9, equal_nan=False, strict=True)


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def random_composition(rng, depth=3):
    """A positive semidefinite tree over rows with no negative number."""
    if depth == 0 or (depth < 3 and rng.random() < 0.3):
        name = pick(rng, list(MERCER))
        if "column" in name or "formula" in name or name == "feature_map" or rng.random() < 0.5:
            return MERCER[name]
        return {**MERCER[name], "columns": rng.permutation(WIDTH)[: rng.integers(2, WIDTH)].tolist()}
    parts = [random_composition(rng, depth - 1) for _ in range(rng.integers(2, 4))]
    # Normalising first keeps nested powers and exponentials finite.
    bounded = {"type": "normalized", "kernel": parts[0]}
    return pick(
        rng,
        [
            {"type": "sum", "kernels": parts, "weights": rng.uniform(0, 1, len(parts)).round(2).tolist()},
            {"type": "product", "kernels": [bounded, parts[1]]},
            {"type": "power", "kernel": bounded, "exponent": int(rng.integers(1, 4))},
            {"type": "exp", "kernel": bounded},
            bounded,
        ],
    )


def random_formula(rng, depth=3):
    """A symmetric formula that is finite on any rows, with a parameter `s`."""
    if depth == 0:
        part, at = pick(rng, ["", "[:2]", "[1:4]", "[-2:]"]), rng.integers(-WIDTH, WIDTH)
        x, y = f"x{part}", f"y{part}"
        elementwise = [f"min({x}, {y})", f"max({x}, {y})", f"abs({x} - {y})", f"cos(s * {x} - s * {y})"]
        return pick(
            rng,
            [
                *(f"{metric}({x}, {y})" for metric in ["dot", "sqdist", "dist", "l1"]),
                *(f"{total}({pick(rng, elementwise)})" for total in ["sum", "mean", "prod"]),
                f"(norm({x}) * norm({y}))",
                f"(x[{at}] + y[{at}])",
                f"dot(tanh({x}), tanh({y}))",
                f"sqdist({x} / s, {y} / s)",
                f"norm({x} - {y})",
                f"(dot(x[:2], y[3:]) + dot(y[:2], x[3:]) + {rng.uniform():.2f})",
            ],
        )
    a, b = random_formula(rng, depth - 1), random_formula(rng, rng.integers(depth))
    return pick(
        rng,
        [
            f"({a} + {b})",
            f"({a} - s * {b})",
            f"tanh({a} / 9) * {b}",
            f"({a} / (1 + ({b})^2))",
            f"exp(-abs({a}) / 7)",
            f"log(2 + sin({a}))",
            f"sqrt(1 + ({a})**2)",
            f"acos(cos({a}) / 2)",
            f"min({a}, {b})",
            f"max({a}, -{b})",
            f"(1 + abs({a}))**-s",
            f"s**tanh({a})",
        ],
    )
