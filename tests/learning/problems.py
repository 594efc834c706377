"""Seeded classification problems, and the shortest way to fit one."""

import numpy as np

from kernelsvm.kernels import Layout, parse_kernel
from kernelsvm.learning import FitOptions, fit
from tests.kernels.cases import rows_of, sample

XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


def problem(n_rows=60, n_classes=2, seed=0, spec=None):
    """Classes of equal size along a curved direction, with enough noise that they overlap."""
    X = sample(n_rows, seed, spec)
    position = X[:, 0] - X[:, 3] ** 2 + X[:, 4] + np.random.default_rng(seed).normal(0, 0.5, n_rows)
    return X, position.argsort().argsort() * n_classes // n_rows


def quantities(n_rows=80, seed=0):
    """A curved, noisy target, far from mean 0 and deviation 1."""
    X = sample(n_rows, seed)
    return X, 1000 + 50 * X[:, 0] - 30 * X[:, 3] ** 2 + np.random.default_rng(seed).normal(0, 10, n_rows)


def train(X, y, kernel="rbf", sample_weight=None, progress=None, compressed=False, **options):
    rows = rows_of(X, compressed)
    y = None if y is None else np.array(y, dtype=object if isinstance(y[0], str) else None)
    options = FitOptions(kernel=parse_kernel(kernel), **options)
    return fit(rows, Layout(rows.numbers.shape[1]), y, options, sample_weight, progress)


def scores(model, X):
    return model.predict(rows_of(X)).scores


def predictions(model, X):
    return model.predict(rows_of(X)).predictions.tolist()


def warning_codes(model):
    return [notice.code for notice in model.warnings]
