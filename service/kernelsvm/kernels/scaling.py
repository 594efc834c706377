"""Column scaling, fitted on the training rows and applied inside the parts of a kernel that want it."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Layout, Matrix
from kernelsvm.kernels.engine.views import dense


@dataclass(frozen=True)
class Scaling:
    """(x - centre) / spread for each feature. Unless `everywhere`, parts that read raw numbers get those."""

    centre: Array
    spread: Array
    everywhere: bool

    @classmethod
    def fit(cls, scale: str, numbers: Matrix, layout: Layout) -> "Scaling | None":
        if scale == "none" or (scale == "auto" and sparse.issparse(numbers)):
            return None
        low, high = column_ranges(numbers)
        if scale == "minmax":
            centre, spread = low / 2 + high / 2, high / 2 - low / 2
        else:
            centre, spread = _mean_and_deviation(numbers, np.maximum(abs(low), abs(high)))
        constant = is_constant(low, high) | (spread == 0)
        centre, spread = np.where(constant, low, centre), np.where(constant, 0.0, spread)
        shift, divisor = np.where(layout.scalable, centre, 0.0), np.where(layout.scalable, spread, 0.0)
        # Beside other columns, a vector varies twice as much as they do together. As one column among many it
        # would be drowned, and as a column for each element it would drown them.
        n_others = sum(each.kind != "vector" and each.width > 0 for each in layout.columns)
        for own in layout.vectors:
            # One divisor keeps a vector's distances in proportion, and with no shift its angles stay too.
            length = math.hypot(*spread[own]) / math.sqrt(max(2 * n_others, 1))
            divisor[own] = spread[own].max() if scale == "minmax" else length
            shift[own] = 0.0 if scale == "auto" else centre[own]
        return cls(shift, np.where(divisor == 0, 1.0, divisor), scale != "auto")


def column_ranges(numbers: Matrix) -> tuple[Array, Array]:
    return dense(numbers.min(axis=0).reshape(1, -1))[0], dense(numbers.max(axis=0).reshape(1, -1))[0]


def is_constant(low: Array, high: Array) -> Array:
    """Whether values differ by rounding at most, as 0.1 + 0.2 and 0.3 do."""
    return high / 2 - low / 2 <= np.spacing(np.maximum(abs(low), abs(high)))


def _mean_and_deviation(numbers: Matrix, size: Array) -> tuple[Array, Array]:
    # Squares of values near 1e200 overflow. Dividing by a power of two first changes no digit.
    unit = np.ldexp(1.0, np.clip(np.frexp(size)[1], -1000, 1000))
    if sparse.issparse(numbers):
        shrunk = sparse.csr_array(numbers * (1 / unit))
        mean = shrunk.mean(axis=0)
        zeros = shrunk.shape[0] - np.bincount(shrunk.indices, minlength=len(unit))
        squares = np.bincount(shrunk.indices, (shrunk.data - mean[shrunk.indices]) ** 2, len(unit))
        return mean * unit, np.sqrt((squares + zeros * mean**2) / shrunk.shape[0]) * unit
    shrunk = numbers / unit
    mean = shrunk.mean(axis=0)
    shrunk -= mean
    return mean * unit, np.sqrt(np.einsum("ij,ij->j", shrunk, shrunk) / len(shrunk)) * unit
