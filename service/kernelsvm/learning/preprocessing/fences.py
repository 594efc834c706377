"""Tells when a new row lies far outside the training range. `fences` (2, d) are where far begins."""

from collections.abc import Callable

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Layout, Matrix, Rows
from kernelsvm.errors import Notice
from kernelsvm.kernels.extremes import CEILING, FLOOR, UNBOUNDED, are_bounded
from kernelsvm.kernels.scaling import column_ranges
from kernelsvm.kernels.scope import Scope

_COLUMNS_NAMED = 10
_NONE = np.arange(0)


def find_fences(rows: Rows, scope: Scope, *, novelty: bool) -> Array:
    """One range's width beyond each end of the range. A constant may change by half its size."""
    layout, scaling, (low, high) = scope.layout, scope.scaling, column_ranges(rows.numbers)
    if scaling and scaling.bounds is not None:
        clipped = are_bounded(scaling.bounds) & ~scaling.fixed
        low, high = np.where(clipped, np.clip([low, high], *scaling.bounds[[FLOOR, CEILING]]), [low, high])
    watched = layout.is_kind("number") | layout.is_kind("vector")
    # A rare feature's own range says little, and nor does that of one element of a vector.
    together: list[Array | slice] = [layout.is_kind("number")] if scope.mostly_zero else []
    for some in (*together, *layout.features_of("vector")):
        low[some], high[some] = low[some].min(initial=np.inf), high[some].max(initial=-np.inf)
    watched[[own.start for own in layout.features_of("date")]] = not novelty
    with np.errstate(over="ignore"):
        is_constant = scaling.fixed & (high - low < abs(low) / 2) if scaling else False
        margin = np.where(is_constant | (low == high), abs(low) / 2, high - low)
        margin = np.where(watched, margin, np.inf)
        return np.clip([low - margin, high + margin], -UNBOUNDED, UNBOUNDED)


def range_notices(
    rows: Rows, fences: Array | None, layout: Layout, place: Callable[[int], str]
) -> tuple[Notice, ...]:
    """`place` names a row. No training value is quoted, since a read key sees this."""
    if fences is None:
        return ()
    far_rows, features = (_far_in_sparse if rows.is_sparse else _far_in_dense)(rows.numbers, *fences)
    if not (n_rows := len(far_rows)):
        return ()
    columns = np.unique(layout.owners[features]).tolist()
    named = ", ".join(map(layout.label, columns[:_COLUMNS_NAMED]))
    named += f" and {len(columns) - _COLUMNS_NAMED} more" * (len(columns) > _COLUMNS_NAMED)
    where = place(int(far_rows[0])) + (f" and {n_rows - 1} more rows lie" if n_rows > 1 else " lies")
    message = (
        f"{where} far outside the training range in {named}. The model has learned from nothing like that. "
        "Check the value and its unit, or train on such rows."
    )
    return (Notice("out_of_range", message),)


def _far_in_dense(numbers: Array, low: Array, high: Array) -> tuple[Array, Array]:
    """The rows, and the features, that have a far value."""
    take_memory(2 * numbers.size)
    is_far = numbers < low
    is_far |= numbers > high
    if not np.count_nonzero(is_far):
        return _NONE, _NONE
    return np.flatnonzero(is_far.any(axis=1)), np.flatnonzero(is_far.any(axis=0))


def _far_in_sparse(numbers: Matrix, low: Array, high: Array) -> tuple[Array, Array]:
    """A zero that is not stored can be far too."""
    take_memory(24 * numbers.nnz)
    (n_rows, width), at = numbers.shape, numbers.indices
    is_far, never_zero = (numbers.data < low[at]) | (numbers.data > high[at]), (low > 0) | (high < 0)
    far_in_row, needed_in_row = (
        np.diff(np.append(0, np.cumsum(each))[numbers.indptr]) for each in (is_far, never_zero[at])
    )
    lacking = np.flatnonzero(never_zero & (np.bincount(at, minlength=width) < n_rows))
    far_rows = np.flatnonzero((far_in_row > 0) | (needed_in_row < np.count_nonzero(never_zero)))
    return far_rows, np.union1d(at[is_far], lacking)
