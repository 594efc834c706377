"""Centred kernel alignment: how far a kernel's similarities follow the labels.

Cortes, Mohri and Rostamizadeh, Algorithms for Learning Kernels Based on Centered Alignment, JMLR 2012.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array

# What centring leaves of a constant matrix, as a share of its values.
_ROUNDING = 1e-13


class Supervision(NamedTuple):
    """For each row: its class's number or its quantity, and its weight."""

    values: Array
    weights: Array
    are_classes: bool

    def take(self, index: Array) -> "Supervision":
        return Supervision(self.values[index], self.weights[index], self.are_classes)

    def gram(self) -> Array:
        """The ideal kernel: 1 for two rows of one class and else 0, or the product of their quantities."""
        if self.are_classes:
            return (self.values[:, None] == self.values) * 1.0
        deviations = self.values - np.median(self.values)
        deviations = deviations / (abs(deviations).max() or 1.0)
        return np.outer(deviations, deviations)


def affordable_rows(most: int, cost: float, operations: float) -> int:
    """How many rows, up to `most`, have a Gram matrix within that many operations, at `cost` a value."""
    return min(most, max(8, math.isqrt(int(operations / max(cost, 1.0)))))


def drawn_rows(n_rows: int, count: int, labels: Supervision | None, seed: int = 0) -> Array:
    """About `count` row numbers, rising. Classes come in their proportions, and a rare one is not lost."""
    if n_rows <= count:
        return np.arange(n_rows)
    order = np.random.default_rng(seed).permutation(n_rows)
    if labels is None or not labels.are_classes:
        return np.sort(order[:count])
    order = order[np.argsort(labels.values[order], kind="stable")]
    firsts = np.unique(labels.values[order], return_index=True)[1][: count // 2]
    spread = np.linspace(0, n_rows - 1, count - len(firsts)).astype(np.int64)
    return np.union1d(order[firsts], order[spread])


def _direction(gram: Array, weights: Array) -> tuple[Array, float]:
    """The centred matrix as a unit vector, and its length. Zeros for a matrix that centring empties."""
    size, shares = float(abs(gram).max()) or 1.0, weights / weights.max()
    shares /= shares.sum()
    centred = gram / size
    centred -= shares @ centred
    centred -= (centred @ shares)[:, None]
    centred *= np.sqrt(np.outer(shares, shares))
    length = float(np.linalg.norm(centred))
    if length <= _ROUNDING:
        return np.zeros(gram.size), 0.0
    return centred.ravel() / length, length * size


def alignment(gram: Array, labels: Supervision) -> float:
    """The cosine between the centred matrix and the labels' own; 0 if either is constant."""
    own, ideal = (_direction(matrix, labels.weights)[0] for matrix in (gram, labels.gram()))
    return float(np.clip(own @ ideal, -1, 1))


def aligned_weights(grams: Sequence[Array], labels: Supervision) -> tuple[float, ...]:
    """The weights, 0 or more and 1 in all, whose sum of `grams` aligns best. Equal, if none aligns."""
    from scipy.optimize import nnls  # Slow to import, and most processes never need it.

    directions, lengths = map(np.array, zip(*(_direction(g, labels.weights) for g in grams), strict=True))
    overlaps = directions @ directions.T
    agreements = directions @ _direction(labels.gram(), labels.weights)[0]
    # Minimises v' overlaps v - 2 v' agreements. The ridge makes equal parts share their weight.
    root = np.linalg.cholesky(overlaps + 1e-9 * np.eye(len(grams)))
    found = nnls(root.T, np.linalg.solve(root, agreements), maxiter=100 * len(grams))[0]
    used = (found > 1e-9) & (lengths > 0)
    if not used.any():
        return (1 / len(grams),) * len(grams)
    weights = np.zeros(len(grams))
    weights[used] = found[used] * (lengths[used].min() / lengths[used])
    return tuple((weights / weights.sum()).tolist())
