"""Products of kernel rows with weights, over the active variables: computed afresh, or from a cache."""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled
from kernelsvm.kernels.engine.lanes import item, put
from kernelsvm.solver.problem import Gram

# Writing a kernel value to fresh memory and reading it back costs about this many operations.
WORTH_CACHING = 150


class Columns:
    """For variables in the order of their rows. A row that several of them share is computed once."""

    def __init__(self, gram: Gram, rows: Array, dtype: Any) -> None:
        self.gram, self.dtype, self.rows = gram, dtype, rows
        self._spread: Array | slice = slice(None)
        is_new = np.concatenate([[True], rows[1:] != rows[:-1]])
        if not is_new.all():
            self.rows, self._spread = rows[is_new], np.cumsum(is_new) - 1

    def product(self, rows: Array, weights: Array) -> Array:
        """weights @ K[rows], for each variable."""
        return self._product(rows, weights)[self._spread]

    def cost(self, n_rows: float) -> float:
        """Of a product with that many rows, in the units of `Gram.cost`."""
        return (8 if self.gram.is_linear else n_rows) * len(self.rows) * self.gram.cost

    def _product(self, rows: Array, weights: Array) -> Array:
        return self.gram.product(rows, weights, self.rows, self.dtype)

    def narrowed(self, rows: Array) -> "Columns":
        """For some of the variables, whose rows these are."""
        return Columns(self.gram, rows, self.dtype)


@compiled
def add_rows(table: Any, slots: Any, weights: Any, total: Any) -> None:
    for at in range(len(slots)):
        line, weight = table[slots[at]], weights[at]
        for column in range(len(total)):
            total[column] += weight * line[column]


@compiled
def copy_columns(table: Any, slots: Any, columns: Any, target: Any, target_slots: Any) -> None:
    for at in range(len(slots)):
        line, copy = table[slots[at]], target[target_slots[at]]
        for column in range(len(columns)):
            put(copy, column, item(line, item(columns, column)))


class CachedColumns(Columns):
    """Keeps the most recently used kernel rows, in at most `cache_bytes`."""

    def __init__(self, gram: Gram, rows: Array, dtype: Any, cache_bytes: int) -> None:
        super().__init__(gram, rows, dtype)
        self._cache_bytes = cache_bytes
        n_slots = min(cache_bytes // (len(self.rows) * np.dtype(dtype).itemsize), len(self.rows))
        self._table = np.empty((n_slots, len(self.rows)), dtype)  # Memory is taken only as it is written.
        self._slot = np.full(len(self.rows), -1)
        self._holder, self._last_used = np.full(n_slots, -1), np.zeros(n_slots, np.int64)
        self._clock = 0

    def _product(self, rows: Array, weights: Array) -> Array:
        if len(rows) > len(self._table):
            return super()._product(rows, weights)
        wanted = np.searchsorted(self.rows, rows)
        self._clock += 1
        self._last_used[self._slot[wanted][self._slot[wanted] >= 0]] = self._clock
        missing = np.unique(wanted[self._slot[wanted] < 0])
        if len(missing):
            self._table[self._make_room(missing)] = self.gram.block(self.rows[missing], self.rows, self.dtype)
        total = np.zeros(len(self.rows), self.dtype)
        add_rows(self._table, self._slot[wanted], weights.astype(self.dtype), total)
        return total

    def _make_room(self, positions: Array) -> Array:
        slots = np.argsort(self._last_used, kind="stable")[: len(positions)]
        self._slot[self._holder[slots][self._holder[slots] >= 0]] = -1
        self._slot[positions], self._holder[slots], self._last_used[slots] = slots, positions, self._clock
        return slots

    def narrowed(self, rows: Array) -> Columns:
        if len(rows) > len(self.rows) // 2:
            self._spread = np.searchsorted(self.rows, rows)
            return self
        # Now it pays to copy what is still wanted into shorter rows.
        narrow = CachedColumns(self.gram, rows, self.dtype, self._cache_bytes)
        kept = np.searchsorted(self.rows, narrow.rows)
        stored = np.flatnonzero(self._slot[kept] >= 0)
        narrow._clock = 1
        copy_columns(self._table, self._slot[kept[stored]], kept, narrow._table, narrow._make_room(stored))
        return narrow


def columns_for(gram: Gram, rows: Array, dtype: Any, cache_bytes: int) -> Columns:
    if gram.cost >= WORTH_CACHING and not gram.is_linear:
        return CachedColumns(gram, rows, dtype, cache_bytes)
    return Columns(gram, rows, dtype)
