"""A row for each side that tells how they differ."""

import numpy as np

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.learning.preprocessing.imputation import column_medians


def telling_rows(before: Rows, now: Rows, layout: Layout) -> Rows:
    """Each side's medians, and of a category the value whose share is larger on that side by the most.

    A side's row shows only what that side holds: NaN or no indicator where it has nothing to tell.
    """
    sides = [Rows(each.numbers[:, : layout.n_features]) for each in (before, now)]
    numbers = np.array([np.where(_has_values(each), column_medians(each), np.nan) for each in sides])
    for own in layout.features_of("indicator"):
        old, new = (np.asarray(each.numbers[:, own].mean(axis=0)).ravel() for each in sides)
        # The last is for the rows that set no indicator.
        gains = np.append(new - old, old.sum() - new.sum())
        for line, leads in zip(numbers, (-gains, gains), strict=True):
            line[own] = (np.arange(len(old)) == leads.argmax()) & (leads.max() > 1e-9)
    return Rows(numbers, tuple(np.array(["", ""], object) for _ in now.texts))


def _has_values(rows: Rows) -> Array:
    """For each feature, whether any row has no gap in it."""
    if not rows.is_sparse:
        return ~np.isnan(rows.numbers).all(axis=0)
    matrix = rows.numbers
    return np.bincount(matrix.indices, np.isnan(matrix.data), matrix.shape[1]) < len(rows)
