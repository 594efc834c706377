"""The greatest values of each row of a matrix that arrives in tiles, from left to right."""

import numpy as np

from kernelsvm.kernels.rows import Array

# Sorting candidates beats partitioning a tile while they are at most this many times those wanted.
_FEW = 4


def greatest(values: Array, count: int) -> Array:
    """Each row's `count` greatest, by position and in their order; (n, count). Of equals, the earliest."""
    if count == 0:
        return np.empty((len(values), 0), np.intp)
    least = np.partition(values, -count, axis=1)[:, -count, None]
    chosen = values >= least
    if np.count_nonzero(chosen) > len(values) * count:
        above, tied = values > least, values == least
        chosen = above | (tied & (tied.cumsum(axis=1) <= count - above.sum(axis=1, keepdims=True)))
    return np.flatnonzero(chosen).reshape(len(values), count) % values.shape[1]


def best_first(values: Array, count: int) -> Array:
    """`greatest`, in falling order of value."""
    chosen = greatest(values, count)
    order = np.argsort(-np.take_along_axis(values, chosen, axis=1), axis=1, kind="stable")
    return np.take_along_axis(chosen, order, axis=1)


class Neighbors:
    """`indices` and `values` are (n_rows, count), best first. Of equals, the earlier column comes first."""

    def __init__(self, n_rows: int, count: int) -> None:
        self.count = count
        self.indices, self.values = np.empty((n_rows, count), np.int64), np.empty((n_rows, count))

    def add(self, down: slice, across: slice, tile: Array) -> None:
        """The first tile of any rows is at least `count` wide."""
        if across.start == 0:
            self.indices[down] = best_first(tile, self.count)
            self.values[down] = np.take_along_axis(tile, self.indices[down], axis=1)
            return
        rows, columns = self._candidates(tile, self.values[down, -1:])
        if not len(rows):
            return
        owners = np.concatenate([np.repeat(np.arange(len(tile)), self.count), rows])
        values = np.concatenate([self.values[down].ravel(), tile[rows, columns]])
        indices = np.concatenate([self.indices[down].ravel(), columns + across.start])
        order = np.lexsort((-values, owners))  # Stable, and earlier columns stand earlier.
        best = order[np.searchsorted(owners[order], np.arange(len(tile)))[:, None] + np.arange(self.count)]
        self.indices[down], self.values[down] = indices[best], values[best]

    def _candidates(self, tile: Array, to_beat: Array) -> tuple[Array, Array]:
        """Rows and columns. After the first tiles, hardly any value beats a row's last neighbour."""
        better = tile > to_beat
        if np.count_nonzero(better) <= _FEW * len(tile) * self.count:
            return np.divmod(np.flatnonzero(better), tile.shape[1])
        return np.repeat(np.arange(len(tile)), self.count), greatest(tile, self.count).ravel()
