"""A permutation test with two parts: the kernel's MMD (Gretton et al., JMLR 2012), and each column alone.

The kernel sees changes in how columns go together, and the columns see what it blurs or does not read. Every
p-value is the chance that the most extreme of all these is so extreme (Westfall and Young, 1993). So the
level holds for the whole reply, however many columns there are.
"""

import math
from typing import NamedTuple

import numpy as np

from kernelsvm.allowance import check_wanted, take_memory
from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.kernels import FeatureSpace
from kernelsvm.kernels.budget import reserve, spend
from kernelsvm.kernels.engine.views import dense
from kernelsvm.learning.preprocessing.splicing import spliced, stacked
from kernelsvm.trust.drift.columns import column_statistics

MOST_ROWS = 1000
_N_SPLITS = 1000  # The true one, and 999 at random.
_UNSEEN_CHANCE = 1e-3


class Pool(NamedTuple):
    """The reference rows, and then the new ones. Nothing is missing."""

    rows: Rows
    n_reference: int

    @classmethod
    def of(cls, reference: Rows, new: Rows, layout: Layout, ignored: list[int]) -> "Pool":
        n_cells = reference.numbers.size + new.numbers.size
        if not reference.is_sparse or layout.is_kind("indicator").any():
            n_cells = (len(reference) + len(new)) * layout.n_features
        reserve(2 * n_cells, "Both sides of the test", "Send fewer rows.")
        rows = stacked(reference, new)
        if ignored:
            first = rows.take(np.zeros(len(rows), np.intp))
            rows = spliced(rows, first, layout, lambda _, columns: np.isin(columns, ignored))
        return cls(_without_rare_categories(rows, layout, len(new)), len(reference))


class Drift(NamedTuple):
    p_value: float
    mmd: float  # In feature space, beside the usual distance between two rows.
    column_p_values: Array  # (n_columns,)
    distances: Array  # (n_columns,) From 0 to 1.


def drift_of(space: FeatureSpace, pool: Pool) -> Drift:
    rows, n_rows = pool.rows, len(pool.rows)
    spend(space.work(rows, rows, (n_rows, n_rows)) + _N_SPLITS * n_rows**2)
    take_memory(8 * n_rows * (2 * n_rows + 3 * _N_SPLITS))
    are_new = np.tile(np.arange(n_rows) >= pool.n_reference, (_N_SPLITS, 1)).astype(np.float64)
    are_new[1:] = np.random.default_rng(0).permuted(are_new[1:], axis=1)
    squares = _squared_mmds(space.basis(rows).similarity(), are_new)
    check_wanted()
    by_column = column_statistics(rows, space.layout, are_new)
    # Each split's best p-value over the two parts is itself a statistic, and is ranked among the others'.
    best = np.minimum(_p_values(squares, squares), _p_values(by_column.largest, by_column.largest))
    columns = _p_values(-best, -_p_values(by_column.largest, by_column.own))
    columns[by_column.distances == 0] = 1.0
    p_value = float(_p_values(-best, -best[:1])[0])
    return Drift(p_value, math.sqrt(max(squares[0], 0)), columns, by_column.distances)


def _p_values(statistics: Array, values: Array) -> Array:
    """The share of `statistics` that reach each value. A tie that rounding has broken is still a tie."""
    slack = 1e-6 * abs(values) + 1e-12
    return (len(statistics) - np.searchsorted(np.sort(statistics), values - slack)) / len(statistics)


def _squared_mmds(gram: Array, are_new: Array) -> Array:
    """The unbiased estimate for each split, over the mean squared distance between two rows."""
    gram /= max(gram.max(), -gram.min()) or 1.0
    n_rows, n_new = len(gram), are_new[0].sum()
    n_old, trace = n_rows - n_new, gram.trace()
    mean = (gram.sum() - trace) / (n_rows * (n_rows - 1))
    if (spread := 2 * abs(trace / n_rows - mean)) < 1e-12:
        return np.zeros(len(are_new))
    gram -= mean
    np.fill_diagonal(gram, 0)
    within_new = np.einsum("ij,ij->i", are_new @ gram, are_new)
    across = are_new @ gram.sum(axis=1) - within_new
    within_old = gram.sum() - within_new - 2 * across
    squares = within_new / (n_new * (n_new - 1)) + within_old / (n_old * (n_old - 1))
    return (squares - 2 * across / (n_new * n_old)) / spread


def some_of(rows: Rows) -> Rows:
    """As many as a side of the test takes."""
    if len(rows) <= MOST_ROWS:
        return rows
    return rows.take(np.random.default_rng(0).choice(len(rows), MOST_ROWS, replace=False))


def _without_rare_categories(rows: Rows, layout: Layout, n_new: int) -> Rows:
    """Training knows all of its own categories, but not the new rows' rare ones. That is no drift."""
    if not (is_indicator := layout.is_kind("indicator")).any():
        return rows
    numbers = dense(rows.numbers)
    least = math.log(_UNSEEN_CHANCE) / math.log(n_new / len(rows))
    return Rows(np.where(is_indicator & (numbers.sum(axis=0) < least), 0.0, numbers), rows.texts)
