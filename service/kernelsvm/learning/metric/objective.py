"""The learned kernel's parameters, its loss on a batch of rows, and the gradient of that."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels import Basis
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.learned.kernel import DISTANCES
from kernelsvm.learning.metric.held_out import Batch, class_loss, quantity_loss, residuals
from kernelsvm.learning.metric.parts import Part, distances

# By name; `Objective.start` lists them.
Parameters: TypeAlias = dict[str, Array]

_USUAL_POWERS = np.array([0.5, 1.0, 0.5])  # Each part starts as exp(-distance).
MOST_LOG_POWERS = np.log(np.array([0.95, 1.0, 0.95]) / _USUAL_POWERS)
_USUAL_RIDGE, _LEAST_RIDGE = 0.05, 1e-4
_USUAL_DISTANCE = 0.5
_MIXED = 2  # The part whose coordinates mix the columns.


class Lesson(NamedTuple):
    """The rows that the kernel is learned from."""

    values: Array  # (n, p) Of the curves. Its dtype is that of all the arithmetic.
    slots: Array  # (p,)
    columns: Array  # (p,) Counted from 0, with none skipped.
    others: Sequence[Basis]  # Kernels of the same rows, of which only the weight is learned.
    targets: Array  # (n, 1) standardised, or (n, k) one-hot.
    weights: Array  # (n,) With a mean of 1.


class Objective:
    def __init__(self, lesson: Lesson, starting_weights: Array) -> None:
        self.lesson, self._dtype = lesson, lesson.values.dtype
        self._merging = np.eye(lesson.slots.max(initial=-1) + 1)[lesson.slots]
        self._n_parts = len(DISTANCES) * bool(len(lesson.slots))
        self._mean = np.average(lesson.targets, 0, lesson.weights).astype(self._dtype)
        self._is_weighted = bool(np.ptp(lesson.weights))
        self.deviations, self.doubts = lesson.values.std(axis=0) * starting_weights, 1 - starting_weights
        some = lesson.values[:: len(lesson.values) // 300 + 1] * starting_weights @ self._merging
        self._units = np.array([starting_weights / _median_distance(kind, some) for kind in DISTANCES])

    def start(self) -> Parameters:
        """All are 0 at first, and all but `mixing` are logarithms of factors."""
        lesson = self.lesson
        shapes = {
            "columns": lesson.columns.max(initial=-1) + 1,  # In all three distances.
            "curves": self._units.shape,
            "mixing": self._merging.shape,
            "widths": len(DISTANCES),
            "powers": len(DISTANCES),
            "weights": self._n_parts + len(lesson.others),
            "ridge": 1,
            "sharpness": 1,  # Of the softmax that scores classes.
        }
        return {name: np.zeros(shape) for name, shape in shapes.items()}

    def factors(self, at: Parameters) -> Array:
        """How far each curve's weight has moved from its start, in each distance; (3, p)."""
        return np.exp(at["curves"] + at["columns"][self.lesson.columns] + at["widths"][:, None])

    def projections(self, at: Parameters) -> list[Array]:
        scales = self.factors(at) * self._units
        shapes = [self._merging, self._merging, self._merging + at["mixing"]]
        return [scale[:, None] * shape for scale, shape in zip(scales, shapes, strict=True)][: self._n_parts]

    def powers(self, at: Parameters) -> Array:
        return np.minimum(_USUAL_POWERS * np.exp(at["powers"]), 1.0)

    def weights(self, at: Parameters) -> Array:
        """Of the distances, if there is a number to read, and then of the other kernels."""
        return np.exp(at["weights"]) / np.exp(at["weights"]).sum()

    def ridge(self, at: Parameters) -> float:
        return _USUAL_RIDGE * math.exp(at["ridge"][0]) + _LEAST_RIDGE

    def __call__(self, at: Parameters, batch: Batch) -> tuple[float, Parameters]:
        lesson, rows, gradient = self.lesson, batch.rows, self.start()
        values, projections, weights = lesson.values[rows], self.projections(at), self.weights(at).tolist()
        parts = [
            Part(kind, values @ projection.astype(self._dtype), float(power))
            for kind, projection, power in zip(DISTANCES, projections, self.powers(at), strict=False)
        ]
        grams = [each.gram for each in parts] + [
            each.square(rows, self._dtype.type) for each in lesson.others
        ]
        matrix = sum(
            (weight * gram for weight, gram in zip(weights[1:], grams[1:], strict=True)),
            weights[0] * grams[0],
        )
        matrix[np.diag_indices(len(rows))] += self.ridge(at) / lesson.weights[rows]
        if self._is_weighted:
            # A constant acts as the fit's free bias, which stays below the weighted mean of a few heavy rows.
            # Without it, a kernel too narrow to reach them would seem to predict them.
            matrix += 1
        errors, back = residuals(matrix, lesson.targets[rows] - self._mean, batch)
        loss, slopes, gradient["sharpness"][0] = self._loss(errors, rows[batch.n_past :], at["sharpness"][0])
        pull = back(slopes.astype(self._dtype))

        gradient["ridge"][0] = (pull.diagonal() / lesson.weights[rows]).sum() * (
            self.ridge(at) - _LEAST_RIDGE
        )
        own = np.array([np.vdot(pull, gram) for gram in grams]) * weights
        gradient["weights"] = own - own.sum() * np.array(weights)
        for part, each in enumerate(parts):
            of_points, of_power = each.gradients(pull)
            of_projection = (values.T @ of_points) * weights[part]
            gradient["powers"][part] = of_power * weights[part]
            gradient["curves"][part] = (of_projection * projections[part]).sum(axis=1)
            if part == _MIXED:
                gradient["mixing"] = of_projection * (self.factors(at) * self._units)[part, :, None]
        gradient["widths"] = gradient["curves"].sum(axis=1)
        gradient["columns"] = np.bincount(lesson.columns, gradient["curves"].sum(axis=0))
        return loss, gradient

    def _loss(self, errors: Array, rows: Array, log_sharpness: float) -> tuple[float, Array, float]:
        """With its gradients in `errors` and in `log_sharpness`."""
        truth, weights = self.lesson.targets[rows], self.lesson.weights[rows, None]
        if truth.shape[1] == 1:
            return *quantity_loss(errors, weights / weights.sum()), 0.0
        sharpness = (2 if truth.shape[1] == 2 else 6) * math.exp(log_sharpness)
        scores = sharpness * (truth - errors)
        loss, slopes = class_loss(scores, truth, weights / weights.sum())
        return loss, -sharpness * slopes, float((slopes * scores).sum())


def _median_distance(kind: int, points: Array) -> float:
    """As a multiple of the one that learning starts from."""
    found = distances(kind, points) if points.shape[1] else np.zeros(1)
    median = float(np.median(found[found > 0])) if found.any() else 1.0
    return (median if kind == codes.L1 else math.sqrt(median)) / _USUAL_DISTANCE
