"""Probabilities from decision values: a sigmoid for each class pair, coupled over the classes.

The sigmoids are Platt's (Lin, Lin and Weng, Machine Learning 2007), and the coupling is the second method of
Wu, Lin and Weng (JMLR 2004).
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.tasks.voting import class_pairs, pair_numbers

# On few or noisy rows the best sigmoid can fall as the score rises, and would turn every label round.
# This nearly flat one gives the classes' shares, and lets the score break a tie.
LEAST_SLOPE = 1e-3
_NEWTON_STEPS = 100
SUREST_PAIR = 1e-7  # Keeps the coupling's equations solvable.


class Calibration(NamedTuple):
    """P(second class | the pair) = 1 / (1 + exp(-(slope * value + intercept))), for each pair."""

    slopes: Array
    intercepts: Array
    class_weights: Array

    @classmethod
    def fit(cls, against: Array, targets: Targets) -> "Calibration":
        """`against` is `own_pairs` of values from machines that did not train on those rows.

        Class weights are left out, so that probabilities describe the rows as they occur.
        """
        n_classes = len(targets.classes)
        members = [np.flatnonzero(targets.values == code) for code in range(n_classes)]
        sigmoids = []
        for first, second in class_pairs(n_classes).T.tolist():
            rows = np.concatenate([members[first], members[second]])
            values = np.concatenate([against[members[first], second], against[members[second], first]])
            sigmoids.append(fit_sigmoid(values, targets.values[rows] == second, targets.sample_weights[rows]))
        slopes, intercepts = np.array(sigmoids).T.copy()
        return cls(slopes, intercepts, targets.class_weights)

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Calibration":
        return cls(*(np.asarray(state[name]) for name in cls._fields))

    def probabilities(self, pair_values: Array) -> Array:
        """(n, pairs) -> (n, k)."""
        with np.errstate(over="ignore"):
            odds = self.slopes * pair_values + self.intercepts
        if len(self.class_weights) == 2:
            return _sigmoid(odds * [-1, 1])
        return couple(np.clip(_sigmoid(odds), SUREST_PAIR, 1 - SUREST_PAIR), len(self.class_weights))


def own_pairs(pair_values: Array, codes: Array, n_classes: int) -> Array:
    """For each row, the values of its own class's pair with each class; (n, pairs) -> (n, k)."""
    return np.take_along_axis(pair_values, pair_numbers(n_classes)[codes], axis=1)


def _sigmoid(odds: Array) -> Array:
    return np.exp(-np.logaddexp(0, -odds))


def fit_sigmoid(values: Array, positive: Array, weights: Array) -> tuple[float, float]:
    """Slope and intercept, by Newton's method. Only the proportions of `weights` matter."""
    if not len(values):
        return LEAST_SLOPE, 0.0
    weights = weights / weights.max()
    weights /= weights.mean()
    n_positive, n_negative = weights[positive].sum(), weights[~positive].sum()
    # Aiming a little short of 0 and 1 keeps the slope finite when the classes are apart.
    aims = np.where(positive, (n_positive + 1) / (n_positive + 2), 1 / (n_negative + 2))
    share = float(np.average(aims, weights=weights))
    flat, size = float(np.log(share / (1 - share))), float(abs(values).max()) or 1.0
    design = np.column_stack([values / size, np.ones(len(values))])

    def loss(line: Array) -> float:
        odds = design @ line
        return float(weights @ (np.logaddexp(0, odds) - aims * odds))

    line = np.array([0.0, flat])
    for _ in range(_NEWTON_STEPS):
        found = _sigmoid(design @ line)
        gradient = design.T @ (weights * (found - aims))
        curvature = (design.T * (weights * found * (1 - found))) @ design
        step, before = np.linalg.solve(curvature + 1e-12 * len(values) * np.eye(2), gradient), loss(line)
        if gradient @ step < 1e-14 * len(values):
            break
        while loss(line - step) > before:
            step /= 2
        line -= step
    slope = float(line[0]) / size
    return (slope, float(line[1])) if line[0] > 1e-9 else (LEAST_SLOPE, flat)


def couple(second_wins: Array, n_classes: int) -> Array:
    """The p that minimises sum (r_ji p_i - r_ij p_j)^2 and adds up to 1; (n, pairs) -> (n, k)."""
    first, second = class_pairs(n_classes)
    wins = np.zeros((len(second_wins), n_classes, n_classes))
    wins[:, second, first], wins[:, first, second] = second_wins, 1 - second_wins
    form, each = -wins * wins.transpose(0, 2, 1), np.arange(n_classes)
    form[:, each, each] = (wins**2).sum(axis=1)
    # Adding 1 everywhere is adding (sum p)^2, a constant here. It makes the form definite.
    found = np.maximum(np.linalg.solve(form + 1, np.ones((n_classes, 1))[None])[..., 0], 0)
    return found / found.sum(axis=1, keepdims=True)
