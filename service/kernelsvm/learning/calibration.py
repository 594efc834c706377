"""Probabilities from decision values: a sigmoid for each class pair, coupled over the classes.

The sigmoids are Platt's (Lin, Lin and Weng, Machine Learning 2007).
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled, not_inlined
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.learning.tasks.coupling import couple
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.tasks.voting import pair_numbers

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
        members, class_starts = targets.by_class(np.arange(len(against)))
        given = frozen(against[members], np.float64), frozen(targets.sample_weights[members], np.float64)
        slopes, intercepts = _fit_sigmoids(*given, class_starts)
        return cls(slopes, intercepts, targets.class_weights)

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Calibration":
        return cls(*(np.asarray(state[name]) for name in cls._fields))

    def probabilities(self, pair_values: Array) -> Array:
        """(n, pairs) -> (n, k)."""
        with np.errstate(over="ignore"):
            against = np.multiply(-self.slopes, pair_values)
            against -= self.intercepts
            if len(self.class_weights) == 2:
                return _chances(against * [-1, 1])
            second_wins = _chances(against)
        return couple(second_wins.clip(SUREST_PAIR, 1 - SUREST_PAIR, second_wins), len(self.class_weights))


def own_pairs(pair_values: Array, codes: Array, n_classes: int) -> Array:
    """For each row, the values of its own class's pair with each class; (n, pairs) -> (n, k)."""
    return np.take_along_axis(pair_values, pair_numbers(n_classes)[codes], axis=1)


def _chances(against: Array) -> Array:
    """From the log-odds against, in place."""
    np.exp(against, out=against)
    against += 1
    return np.reciprocal(against, out=against)


@compiled
def _fit_sigmoids(against: Any, weights: Any, class_starts: Any) -> Any:
    """For each pair, from rows that come class by class."""
    k, pair = len(class_starts) - 1, 0
    slopes, intercepts = np.empty(k * (k - 1) // 2), np.empty(k * (k - 1) // 2)
    own_values, own_weights = np.empty(len(weights)), np.empty(len(weights))
    for first in range(k):
        for second in range(first + 1, k):
            count = 0
            for own, other in ((first, second), (second, first)):
                for row in range(class_starts[own], class_starts[own + 1]):
                    own_values[count], own_weights[count] = against[row, other], weights[row]
                    count += 1
            n_first = class_starts[first + 1] - class_starts[first]
            slopes[pair], intercepts[pair] = _fit_sigmoid(own_values[:count], own_weights[:count], n_first)
            pair += 1
    return slopes, intercepts


@not_inlined
def _fit_sigmoid(values: Any, weights: Any, n_negative: int) -> tuple[float, float]:
    """Slope and intercept, by Newton's method. The negative rows come first. It rescales both arrays."""
    if not len(values):
        return LEAST_SLOPE, 0.0
    size = heaviest = total = negative = 0.0
    for at in range(len(values)):
        size, heaviest = max(size, abs(values[at])), max(heaviest, weights[at])
    for weight in weights:
        total += weight / heaviest
    size = size if size else 1.0
    for at in range(len(values)):
        values[at], weights[at] = values[at] / size, weights[at] / heaviest * len(values) / total
        negative += weights[at] * (at < n_negative)
    positive = len(values) - negative
    # Aiming a little short of 0 and 1 keeps the slope finite when the classes are apart.
    rows = (values, weights, n_negative, 1 / (negative + 2), (positive + 1) / (positive + 2))
    share = (negative * rows[3] + positive * rows[4]) / len(values)
    slope, intercept = 0.0, math.log(share / (1 - share))
    flat, found = intercept, _loss(rows, slope, intercept)
    for _ in range(_NEWTON_STEPS):
        before, by_slope, by_intercept, a, b, c = found
        step = (
            (c * by_slope - b * by_intercept) / (a * c - b * b),
            (a * by_intercept - b * by_slope) / (a * c - b * b),
        )
        if not by_slope * step[0] + by_intercept * step[1] >= 1e-14 * len(values):
            break
        found = _loss(rows, slope - step[0], intercept - step[1])
        while found[0] > before:
            step = step[0] / 2, step[1] / 2
            found = _loss(rows, slope - step[0], intercept - step[1])
        slope, intercept = slope - step[0], intercept - step[1]
    return (slope / size, intercept) if slope > 1e-9 else (LEAST_SLOPE, flat)


@not_inlined
def _loss(rows: Any, slope: float, intercept: float) -> Any:
    """The cross-entropy; its derivatives by slope and intercept; and its curvature [[a, b], [b, c]]."""
    values, weights, n_negative, low_aim, high_aim = rows
    loss = by_slope = by_intercept = b = 0.0
    a = c = 1e-12 * len(values)
    for at in range(len(values)):
        value, weight, aim = values[at], weights[at], low_aim if at < n_negative else high_aim
        odds = slope * value + intercept
        small = math.exp(-abs(odds))
        chance, bend = (1 if odds > 0 else small) / (1 + small), weight * small / (1 + small) ** 2
        loss += weight * (max(odds, 0.0) + math.log1p(small) - aim * odds)
        by_slope, by_intercept = (
            by_slope + weight * (chance - aim) * value,
            by_intercept + weight * (chance - aim),
        )
        a, b, c = a + bend * value * value, b + bend * value, c + bend
    return loss, by_slope, by_intercept, a, b, c


def warm_up_calibration() -> None:
    _fit_sigmoids(frozen(np.eye(2), np.float64), frozen([1, 1], np.float64), np.arange(3))
