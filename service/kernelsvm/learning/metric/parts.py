"""One part of the learned kernel, exp(-D^power), on a batch of points; and its gradients."""

from functools import cache
from typing import Any

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.compiling import compiled
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.functions import exp, log
from kernelsvm.kernels.engine.lanes import fill, if_less, lane_count, load, load_two, store
from kernelsvm.kernels.engine.operands import Operand
from kernelsvm.kernels.engine.program import Program
from kernelsvm.kernels.engine.terms import Graph
from kernelsvm.kernels.engine.views import View

# Nearer points are one, and pull on nothing. Beyond the exponent, values would slow the products down.
_TOUCHING, _MOST_EXPONENT = 1e-12, 30.0
_PADDING = 32  # Two vectors of float32.


@cache
def _program(kind: int, width: int) -> Program:
    return Program(Graph().metric(kind, View("points", width, lambda rows: rows.numbers)))


def distances(kind: int, points: Array) -> Array:
    """L1, or squared L2; (b, w) -> (b, b), in the precision of `points`."""
    operand = Operand(_program(kind, points.shape[1]), Rows(points))
    return operand.block(operand.everything, operand, operand.everything, points.dtype.type)


class Part:
    def __init__(self, kind: int, points: Array, power: float) -> None:
        self._kind, self._points, self._power = kind, points, power
        size = len(points)
        # Copies of the first point pad the rows to whole vectors.
        self._padded = np.vstack([points, np.repeat(points[:1], -size % _PADDING, axis=0)])
        found = distances(kind, self._padded)
        gram, of_power = np.empty_like(found), np.empty_like(found)
        _decay(found, power, gram, of_power)
        self.gram, self._slopes, self._of_power = (each[:size, :size] for each in (gram, found, of_power))

    def gradients(self, pull: Array) -> tuple[Array, float]:
        """From d loss / d gram, which is symmetric: those in the points and in log(power)."""
        of_power, points = float(np.vdot(pull, self._of_power)), self._points
        of_distances = pull * self._slopes
        if self._kind != codes.L1:
            return 4 * (of_distances.sum(axis=1)[:, None] * points - of_distances @ points), of_power
        sums = np.empty(self._padded.shape[::-1], points.dtype)
        of_distances = (
            np.pad(of_distances, (0, len(self._padded) - len(points)))
            if len(self._padded) > len(points)
            else of_distances
        )
        _signed_sums(of_distances, np.ascontiguousarray(self._padded.T), sums)
        return 2 * sums.T[: len(points)], of_power


@compiled
def _decay(found: Any, power: float, gram: Any, of_power: Any) -> None:
    """gram = exp(-found^power), and its derivative in log(power). `found` becomes that in the distance."""
    for at in range(0, found.size, 2 * lane_count(found)):
        given = load_two(found, at)
        apart = if_less(given, _TOUCHING, _TOUCHING, given)
        logs = log(apart) * power
        exponent = if_less(given, _TOUCHING, 0.0, exp(logs))
        value = exp(if_less(exponent, _MOST_EXPONENT, exponent, _MOST_EXPONENT) * -1.0)
        fall = value * exponent * -1.0
        store(gram, at, value)
        store(of_power, at, fall * logs)
        store(found, at, fall * power / apart)


@compiled
def _signed_sums(weights: Any, coordinates: Any, out: Any) -> None:
    """out[f, i] = sum over j of weights[j, i] * sign(coordinates[f, i] - coordinates[f, j])."""
    size = len(weights)
    for start in range(0, size, lane_count(out)):
        for feature in range(len(coordinates)):
            own = load(coordinates, feature * size + start)
            above = below = fill(out, 0)
            for other in range(size):
                weight, there = load(weights, other * size + start), fill(out, coordinates[feature, other])
                above = if_less(there, own, above + weight, above)
                below = if_less(own, there, below + weight, below)
            store(out, feature * size + start, above - below)


def warm_up_learning() -> None:
    """Compile the loops, or load them from Numba's cache."""
    points = np.eye(2, dtype=np.float32)
    Part(codes.L1, points, 1.0).gradients(points)
