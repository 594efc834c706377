"""Keeps a few extreme values from setting a column's scale, and a long tail from crowding out the rest.

`bounds` is (4, d): each feature's floor, low, high and ceiling. A value is clipped to floor and ceiling.
Between low and high it then stays as it is, and beyond them it grows only as a logarithm.
"""

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.kernels.engine.blocks import by_columns

FLOOR, LOW, HIGH, CEILING = range(4)
UNBOUNDED = np.finfo(float).max

_SAMPLE_ROWS = 4000
# Distances are from the median, among the values that differ from it. Fewer tell nothing of what is usual.
_LEAST_DISTANCES = 10
# Low and high lie at this multiple of the distances' upper quartile: 4.6 deviations of a normal column.
_REACH = 4
# The clip is at twice this quantile of the compressed distances, which a real tail hardly ever passes.
_CLIP_QUANTILE = 0.975
# Above the upper quartile, a jump by this factor parts real values from codes such as 99999.
_GAP = 10


def no_bounds(width: int) -> Array:
    return np.repeat([[-UNBOUNDED], [-UNBOUNDED], [UNBOUNDED], [UNBOUNDED]], width, axis=1)


def are_bounded(bounds: Array) -> Array:
    return np.any(abs(bounds) < UNBOUNDED, axis=0)


def bounded(values: Array, bounds: Array) -> Array:
    """With r = (high - low) / 2, x above high becomes high + r log(1 + (x - high) / r). Likewise below."""
    floor, low, high, ceiling = bounds
    clipped = np.minimum(np.maximum(values, floor), ceiling)
    inner, reach = np.minimum(np.maximum(clipped, low), high), high / 2 - low / 2
    return inner + np.copysign(reach * np.log1p(abs(clipped - inner) / reach), clipped - inner)


def bounded_matrix(matrix: Matrix, bounds: Array) -> Matrix:
    """`bounded`. A sparse matrix keeps its zeros, so its columns come out less `bounded(0)`."""
    some = are_bounded(bounds)
    if not sparse.issparse(matrix):
        result = np.array(matrix)
        result[:, some] = bounded(matrix[:, some], bounds[:, some])
        return result
    data, entries = matrix.data.copy(), some[matrix.indices]
    own = bounds[:, matrix.indices[entries]]
    data[entries] = bounded(data[entries], own) - bounded(np.zeros(1), own)
    return sparse.csr_array((data, matrix.indices, matrix.indptr), matrix.shape)


def without_wild(matrix: Matrix, bounds: Array) -> Matrix:
    """For measuring spread: a value that would be clipped gives way to the middle of floor and ceiling."""
    floor, _, _, ceiling = bounds[:, matrix.indices] if sparse.issparse(matrix) else bounds
    values = matrix.data if sparse.issparse(matrix) else matrix
    usual = np.where((values < floor) | (values > ceiling), floor / 2 + ceiling / 2, values)
    return (
        sparse.csr_array((usual, matrix.indices, matrix.indptr), matrix.shape)
        if sparse.issparse(matrix)
        else usual
    )


def find_bounds(numbers: Matrix, low: Array, high: Array, wanted: Array) -> Array:
    """For those `wanted` features that have values far from the usual ones. They range from low to high."""
    bounds, n_rows = no_bounds(numbers.shape[1]), numbers.shape[0]
    if n_rows > _SAMPLE_ROWS:
        numbers = numbers[np.sort(np.random.default_rng(0).choice(n_rows, _SAMPLE_ROWS, replace=False))]
    if sparse.issparse(numbers):
        wanted = wanted & (np.bincount(numbers.indices, minlength=len(wanted)) >= _LEAST_DISTANCES)

    def bound(some: Array, columns: Array) -> None:
        columns.sort(axis=1)
        with np.errstate(all="ignore"):
            median = columns[:, columns.shape[1] // 2]
            farthest = np.maximum(high[some] - median, median - low[some])
            # Over a quarter of the values lie this far from the median, which clears most columns.
            edge = min(columns.shape[1] // 8 + 2, columns.shape[1])
            least = np.minimum(median - columns[:, edge - 1], columns[:, -edge] - median)
            if not (may_be_far := ~(farthest <= 1.5 * (_REACH * least))).any():
                return
            some, farthest = some[may_be_far], farthest[may_be_far]
            median, reach, clip = _reaches(columns[may_be_far])
            found = np.array([median - clip, median - reach, median + reach, median + clip])
            is_far = farthest > 1.5 * reach
        is_far &= (found[LOW] < found[HIGH]) & np.isfinite(found[[LOW, HIGH]]).all(axis=0)
        bounds[:, some[is_far]] = np.clip(found[:, is_far], -UNBOUNDED, UNBOUNDED)

    by_columns(bound, numbers, np.flatnonzero(wanted))
    return bounds


def _reaches(columns: Array) -> tuple[Array, Array, Array]:
    """Each sorted column's median, and how far from it high and the ceiling lie; (d, n) -> 3 x (d,)."""
    n_rows, each = columns.shape[1], np.arange(len(columns))
    median = columns[:, n_rows // 2]
    distances = abs(columns - median[:, None])
    distances.sort(axis=1)
    count = np.count_nonzero(distances, axis=1)

    def place(quantile: float) -> Array:
        return n_rows - 1 - np.ceil((1 - quantile) * np.maximum(count - 1, 0)).astype(np.intp)

    quartile = place(0.75)
    reach = np.where(count >= _LEAST_DISTANCES, _REACH * distances[each, quartile], np.nan)
    ends = np.arange(n_rows) == place(_CLIP_QUANTILE)[:, None]
    ends[:, :-1] |= (distances[:, 1:] > _GAP * distances[:, :-1]) & (
        np.arange(n_rows - 1) >= quartile[:, None]
    )
    last_real = distances[each, ends.argmax(axis=1)] / reach
    clip = 2 * np.where(last_real > 1, 1 + np.log(last_real), last_real)
    return median, reach, reach * np.where(clip > 1, np.exp(clip - 1), clip)
