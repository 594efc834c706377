"""Piecewise linear functions of single features, which are flat beyond their ends."""

from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Matrix
from kernelsvm.compiling import compiled_with_gil
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.engine.views import dense

N_KNOTS = 32


class Curves(NamedTuple):
    """Curve i takes feature sources[i] through the points (knots[i], heights[i])."""

    sources: Array  # (p,) Columns of `Rows.numbers`.
    knots: Array  # (p, N_KNOTS) They rise, until the last one repeats.
    heights: Array  # (p, N_KNOTS)

    def __call__(self, numbers: Matrix) -> Array:
        """(n, d) -> (n, p)."""
        chosen = dense(numbers[:, self.sources])
        return _interpolated(*(frozen(each, np.float64) for each in (chosen, self.knots, self.heights)))

    def take(self, index: Array) -> "Curves":
        return Curves(*(each[index] for each in self))


@compiled_with_gil
def _interpolated(values: Any, knots: Any, heights: Any) -> Any:
    out, last = np.empty(values.shape), knots.shape[1] - 1
    for row in range(len(values)):
        for curve in range(len(knots)):
            x, low, high = values[row, curve], 0, last
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (middle, high) if knots[curve, middle] <= x else (low, middle)
            left, right = knots[curve, low], knots[curve, high]
            share = 1.0 if x >= right else 0.0 if x <= left else (x - left) / (right - left)
            out[row, curve] = heights[curve, low] + share * (heights[curve, high] - heights[curve, low])
    return out


def warm_up_curves() -> None:
    Curves(np.zeros(1, np.int64), np.zeros((1, 2)), np.zeros((1, 2)))(np.zeros((1, 1)))
