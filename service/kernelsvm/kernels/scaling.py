"""Column scaling, fitted on the training rows and applied inside the parts of a kernel that want it."""

import math
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Layout, Matrix
from kernelsvm.kernels.alignment import Supervision
from kernelsvm.kernels.date_weights import date_parts, part_weight
from kernelsvm.kernels.engine.blocks import by_rows
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.extremes import (
    CEILING,
    FLOOR,
    HIGH,
    LOW,
    UNBOUNDED,
    are_bounded,
    bounded,
    bounded_matrix,
    find_bounds,
    no_bounds,
    without_wild,
)

Ranges = tuple[Array, Array]  # The least and the greatest value of each column.

# Bounds are kept only where they shrink a column's deviation to this share: a tail's, and a clip's alone.
_WORTH_COMPRESSING, _WORTH_CLIPPING = 0.9, 0.5
# Values that differ by rounding in float32 are so few, and so many of its steps apart.
_ROUNDED_VALUES = 4
# For novelty, this share of a constant stands in for its deviation.
_CONSTANT_UNIT = 0.125
_FOLDED_WIDTH = 512


@dataclass(frozen=True)
class Scaling:
    """(x - centre) / spread for each feature, after `bounds`, which `extremes` defines.

    Unless `everywhere`, the parts of a kernel that read raw numbers get those.
    """

    centre: Array
    spread: Array
    everywhere: bool
    bounds: Array | None = None

    @classmethod
    def fit(cls, scale: str, numbers: Matrix, layout: Layout) -> "Scaling | None":
        """By an explicit `scale`: standard, minmax or none."""
        if scale == "none":
            return None
        low, high = column_ranges(numbers)
        if scale == "minmax":
            centre, spread = low / 2 + high / 2, high / 2 - low / 2
        else:
            centre, spread = _mean_and_deviation(numbers, (low, high))
        constant = is_constant(low, high) | (spread == 0)
        centre, spread = np.where(constant, low, centre), np.where(constant, 0.0, spread)
        divisor = np.where(layout.scalable, spread, 0.0)
        for own in layout.features_of("vector"):
            divisor[own] = spread[own].max() if scale == "minmax" else _vector_spread(spread, own, layout)
        shift = np.where(layout.is_kind("indicator"), 0.0, centre)
        return cls(shift, np.where(divisor == 0, 1.0, divisor), everywhere=True)

    @classmethod
    def automatic(
        cls, numbers: Matrix, layout: Layout, labels: Supervision | None, *, extrapolates: bool, novelty: bool
    ) -> "Scaling | None":
        """For scale "auto". Only constants are bounded for a kernel that `extrapolates`."""
        low, high = column_ranges(numbers)
        if sparse.issparse(numbers) and _is_scaled_already(numbers, low, high):
            return None
        bounds, fixed = no_bounds(len(low)), _constants(numbers, layout, low, high)
        days = [own.start for own in layout.features_of("date")]
        fixed[days] |= novelty  # That time has passed is nothing new.
        if not extrapolates:
            bounds = robust_bounds(numbers, layout, (low, high), compress=True)
            bounds[FLOOR, days] = np.maximum(bounds[FLOOR], low)[days]
            bounds[CEILING, days] = np.minimum(bounds[CEILING], high)[days]
        bounds[:, fixed] = no_bounds(1)
        bounds[FLOOR, fixed] = bounds[CEILING, fixed] = low[fixed]
        centre, spread = _mean_and_deviation(numbers, (low, high))
        if len(some := np.flatnonzero(are_bounded(bounds))):
            usual = without_wild(numbers[:, some], bounds[:, some])
            centre[some], spread[some] = _mean_and_deviation(bounded_matrix(usual, bounds[:, some]))
        centre, spread = np.where(layout.scalable, centre, 0.0), np.where(fixed, 0.0, spread)
        if sparse.issparse(numbers):
            centre, divisor = bounded(np.zeros(1), bounds), _sparse_divisors(numbers, spread)
        else:
            divisor = _divisors(numbers, spread, layout, labels)
        centre[fixed] = low[fixed]
        return cls(centre, np.where(divisor == 0, 1.0, divisor), False, bounds if len(some) else None)

    @property
    def fixed(self) -> Array:
        """For each feature, whether it is scaled to 0 whatever its value; (d,)."""
        if self.bounds is None:
            return np.zeros(len(self.centre), bool)
        return self.bounds[FLOOR] == self.bounds[CEILING]

    def for_novelty(self, layout: Layout) -> "Scaling":
        """An extreme value must stay extreme, and a constant that changes by much of its size is new.

        Tails are still compressed, and a date's days still count for nothing.
        """
        if self.bounds is None:
            return self
        bounds, freed = self.bounds.copy(), ~(self.fixed & layout.is_kind("date"))
        bounds[FLOOR, freed], bounds[CEILING, freed] = -UNBOUNDED, UNBOUNDED
        unit = _CONSTANT_UNIT * abs(self.centre)
        return replace(
            self, bounds=bounds, spread=np.where(self.fixed & freed & (unit > 0), unit, self.spread)
        )

    def widened(self, n_more: int) -> "Scaling":
        """With so many more features, which are left as they are."""
        bounds = None if self.bounds is None else np.hstack([self.bounds, no_bounds(n_more)])
        spread = np.append(self.spread, np.ones(n_more))
        return Scaling(np.pad(self.centre, (0, n_more)), spread, self.everywhere, bounds)


def robust_bounds(numbers: Matrix, layout: Layout, ranges: Ranges | None = None, *, compress: bool) -> Array:
    """For the features whose extreme values would set their deviation. Without `compress`, only clips."""
    wanted = layout.is_kind("number") | layout.is_kind("vector")
    wanted[[own.start for own in layout.features_of("date")]] = True
    bounds = find_bounds(numbers, *(ranges or column_ranges(numbers)), wanted)
    compressed = layout.is_kind("number") & compress
    bounds[LOW, ~compressed], bounds[HIGH, ~compressed] = -UNBOUNDED, UNBOUNDED
    if len(some := np.flatnonzero(are_bounded(bounds))):
        before = numbers[:, some]
        after = _mean_and_deviation(bounded_matrix(before, bounds[:, some]))[1]
        worth = np.where(compressed[some], _WORTH_COMPRESSING, _WORTH_CLIPPING)
        bounds[:, some[after > worth * _mean_and_deviation(before)[1]]] = no_bounds(1)
    return bounds


def column_ranges(numbers: Matrix) -> Ranges:
    if sparse.issparse(numbers):
        return dense(numbers.min(axis=0).reshape(1, -1))[0], dense(numbers.max(axis=0).reshape(1, -1))[0]
    lows, highs = zip(*by_rows(lambda some: _block_ranges(numbers[some]), numbers.shape), strict=True)
    return reduce(np.minimum, lows), reduce(np.maximum, highs)


def _block_ranges(numbers: Array) -> Ranges:
    """NumPy pays for each row, so narrow ones are first laid side by side."""
    n_rows, width = numbers.shape
    if width and numbers.flags.c_contiguous and 1 < (fold := _FOLDED_WIDTH // width) < n_rows // 2:
        wide = numbers[: n_rows - n_rows % fold].reshape(-1, fold * width)
        ends = wide.min(axis=0).reshape(fold, width), wide.max(axis=0).reshape(fold, width)
        numbers = np.vstack([*ends, numbers[-fold:]])
    return numbers.min(axis=0), numbers.max(axis=0)


def is_constant(low: Array, high: Array) -> Array:
    """Whether values differ by rounding at most, as 0.1 + 0.2 and 0.3 do."""
    return high / 2 - low / 2 <= np.spacing(np.maximum(abs(low), abs(high)))


def _constants(numbers: Matrix, layout: Layout, low: Array, high: Array) -> Array:
    """Also what float32 has rounded in a few ways. Whole numbers and dates are exact, however large."""
    constant, size = is_constant(low, high), np.maximum(abs(low), abs(high))
    is_narrow = high / 2 - low / 2 <= _ROUNDED_VALUES / 2 * np.finfo(np.float32).eps * size
    for at in np.flatnonzero(is_narrow & ~constant & layout.is_kind("number")):
        values = np.unique(dense(numbers[:, [at]]))
        constant[at] = len(values) <= _ROUNDED_VALUES and (values % 1).any()
    for own in layout.features_of("vector"):
        constant[own] = constant[own].all()
    # A feature that no sparse row has counts in distances, as one beyond the last does.
    return constant & (size > 0) if sparse.issparse(numbers) else constant


def _divisors(numbers: Array, spread: Array, layout: Layout, labels: Supervision | None) -> Array:
    divisor = np.where(layout.scalable, spread, 0.0)
    for own in layout.features_of("vector"):
        divisor[own] = _vector_spread(spread, own, layout)
    for own in date_parts(layout):
        divisor[own] = math.hypot(*spread[own]) / part_weight(numbers[:, own], labels)
    return divisor


def _vector_spread(spread: Array, own: slice, layout: Layout) -> float:
    """One divisor keeps a vector's distances in proportion, and with no shift its angles stay too."""
    # Beside other columns, a vector varies twice as much as they do together. As one column among many it
    # would be drowned, and as a column for each element it would drown them.
    n_others = len(np.unique(layout.owners[~layout.is_kind("vector") & (spread > 0)]))
    return math.hypot(*spread[own]) / math.sqrt(max(2 * n_others, 1))


def _is_scaled_already(numbers: Matrix, low: Array, high: Array) -> bool:
    """Whether sparse rows lie within -1 and 1, as indicators, tf-idf and svm-scale's output do."""
    if low.min() < -1 or high.max() > 1:
        return False
    is_filled = 2 * np.bincount(numbers.indices, minlength=len(low)) >= numbers.shape[0]
    return bool((high - low >= 0.5)[is_filled].all())


def _sparse_divisors(numbers: Matrix, spread: Array) -> Array:
    """A rare feature's deviation is far below its values, so those set its scale. Flags stay 0 or 1."""
    width = len(spread)
    share = np.bincount(numbers.indices, numbers.data != 0, width) / numbers.shape[0]
    is_binary = np.bincount(numbers.indices, ~np.isin(numbers.data, (0, 1)), width) == 0
    return np.divide(spread, np.sqrt(np.minimum(2 * share, 1)), out=np.ones(width), where=~is_binary)


def _mean_and_deviation(numbers: Matrix, ranges: Ranges | None = None) -> tuple[Array, Array]:
    # Squares of values near 1e200 overflow. Dividing by a power of two first changes no digit.
    size = np.maximum(*map(abs, ranges or column_ranges(numbers)))
    unit = np.ldexp(1.0, np.clip(np.frexp(size)[1], -1000, 1000))
    if sparse.issparse(numbers):
        shrunk = sparse.csr_array(numbers * (1 / unit))
        mean = shrunk.mean(axis=0)
        zeros = shrunk.shape[0] - np.bincount(shrunk.indices, minlength=len(unit))
        squares = np.bincount(shrunk.indices, (shrunk.data - mean[shrunk.indices]) ** 2, len(unit))
        return mean * unit, np.sqrt((squares + zeros * mean**2) / shrunk.shape[0]) * unit
    mean = sum(by_rows(lambda some: np.einsum("ij->j", numbers[some] / unit), numbers.shape)) / len(numbers)

    def squares_of(some: slice) -> Array:
        centred = numbers[some] / unit
        centred -= mean
        return np.einsum("ij,ij->j", centred, centred)

    return mean * unit, np.sqrt(sum(by_rows(squares_of, numbers.shape)) / len(numbers)) * unit
