"""The rows that the kernel is learned from, and their labels as numbers to fit."""

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.kernels.alignment import drawn_rows
from kernelsvm.learning.preprocessing.wild_values import usual_limits
from kernelsvm.learning.tasks.targets import Targets

MOST_FEATURES = 256
_LEAST_ROWS, _MOST_ROWS, _MOST_CELLS = 5000, 50_000, 10_000_000
_RARE_SHARE = 0.1


def shuffled_sample(rows: Rows, targets: Targets, random: np.random.Generator) -> tuple[Rows, Targets]:
    width = rows.mean_entries if rows.is_sparse else rows.numbers.shape[1]
    count = min(_MOST_ROWS, max(int(_MOST_CELLS / max(width, 1)), _LEAST_ROWS))
    some = random.permutation(drawn_rows(len(rows), count, targets.supervision, int(random.integers(2**32))))
    return rows.take(some), targets.take(some)


def relative_weights(targets: Targets) -> Array:
    weights = targets.weights / targets.weights.max()
    return np.maximum(weights / weights.mean(), 1e-6)


def aims_of(targets: Targets) -> Array:
    """One-hot classes, or standardised quantities with the wild ones clipped."""
    if targets.classes:
        return np.eye(len(targets.classes))[targets.values]
    clipped = targets._replace(limits=usual_limits(targets) or targets.limits)
    mean, deviation = clipped.mean_and_deviation()
    return ((np.clip(clipped.values, *clipped.limits) - mean) / (deviation or 1.0))[:, None]


def rarity(aims: Array) -> float:
    """From 1 up: how many times fewer than a tenth of the rows lie outside the largest class.

    Ten thousand rows with twenty cases among them tell little more than a few hundred would.
    """
    if aims.shape[1] == 1:
        return 1.0
    n_outside = len(aims) - float(aims.sum(axis=0).max())
    return max(1.0, _RARE_SHARE * len(aims) / max(n_outside, 1))
