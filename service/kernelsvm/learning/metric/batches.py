"""Which rows a step of learning looks at, and which of them may predict which."""

import numpy as np

from kernelsvm.arrays import Array, Relations
from kernelsvm.learning.metric.held_out import Batch

# A batch of near rows is drawn from this many times as many, so that it is not one cluster of copies.
_NEIGHBOURHOOD = 3
_SEARCHED_ROWS = 20_000


class Batches:
    def __init__(self, values: Array, relations: Relations, random: np.random.Generator) -> None:
        self._values, self._relations, self._random = values, relations, random

    def anywhere(self, size: int) -> Batch:
        return self._of(self._random.choice(len(self._values), min(size, len(self._values)), replace=False))

    def nearby(self, size: int, scales: Array) -> Batch:
        """Rows that lie as densely as the model's will, by the curves' values times `scales`."""
        n_rows = len(self._values)
        if n_rows <= (_NEIGHBOURHOOD + 1) * size or not len(scales):
            return self.anywhere(size)
        start = int(self._random.integers(max(n_rows - _SEARCHED_ROWS, 0) + 1))
        searched = self._values[start : start + _SEARCHED_ROWS]
        gaps = searched - searched[self._random.integers(len(searched))]
        distances = np.square(gaps, out=gaps) @ (scales**2).astype(gaps.dtype)
        nearest = np.argpartition(distances, _NEIGHBOURHOOD * size)[: _NEIGHBOURHOOD * size]
        return self._of(start + self._random.choice(np.sort(nearest), size, replace=False))

    def _of(self, rows: Array) -> Batch:
        groups, order = self._relations.take(rows)
        if order is not None:
            is_past = order < np.quantile(order, self._random.uniform(0.5, 0.8), method="higher")
            is_past = is_past if is_past.any() else order == order.min()
            is_tested = ~is_past
            if groups is not None:  # Of the groups on both sides, half are tested and half train.
                member_of = np.unique(groups, return_inverse=True)[1]
                is_tested &= (self._random.random(len(rows)) < 0.5)[member_of] | ~np.isin(
                    groups, groups[is_past]
                )
                is_past &= ~np.isin(groups, groups[is_tested])
            if is_past.any() and is_tested.any():
                return Batch(np.append(rows[is_past], rows[is_tested]), None, int(is_past.sum()))
        return Batch(rows, None if groups is None or len(np.unique(groups)) == len(rows) else groups, 0)
