"""Nearest neighbours and kernel-weighted means, from one pass over a matrix in tiles."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol, TypeAlias

import numpy as np

from kernelsvm import allowance
from kernelsvm.arrays import Array
from kernelsvm.kernels.basis import Tiles
from kernelsvm.kernels.extremes import UNBOUNDED
from kernelsvm.threads import run_all, thread_count

# 4 MB, so that a tile is still in the processor's cache when it is read.
_TILE_CELLS = 2**19
_TILE_ROWS = 128
_BYTES_A_TILE_CELL = 40  # With what the readers make of it.
# Near float64's least number, a similarity and its products lose digits.
_FAINT = 1e-280

# For some rows, the tiles of the logarithms of their similarities; or None, if those would tell no more.
Logarithms: TypeAlias = Callable[[Array], Tiles | None]


def faint_rows(deciding: Array) -> Array:
    return np.flatnonzero((deciding >= 0) & (deciding < _FAINT))


class Reader(Protocol):
    def add(self, down: slice, across: slice, tile: Array) -> None:
        """Any rows' tiles come from left to right. Other rows' may come at once, on other threads."""


def sweep(
    tiles: Tiles, shape: tuple[int, int], readers: Sequence[Reader], least_width: int = 1, first: int = 0
) -> None:
    """The readers are told that these rows begin at `first`."""
    n_rows, n_columns = shape
    if not n_rows or not n_columns:
        return
    width = min(max(_TILE_CELLS // min(n_rows, _TILE_ROWS), least_width), n_columns)
    height = min(max(_TILE_CELLS // width, 1), n_rows)
    request = allowance.CURRENT.get()

    def band(top: int, end: int) -> None:
        for start in range(0, n_columns, width):
            if request:
                request.check()
            across = slice(start, start + width)
            tile = tiles(slice(top, end), across)
            for reader in readers:
                reader.add(slice(first + top, first + end), across, tile)

    tops = range(0, n_rows, height)
    with allowance.Scratch():
        allowance.take_memory(_BYTES_A_TILE_CELL * height * width * min(len(tops), thread_count()))
        run_all([partial(band, top, min(top + height, n_rows)) for top in tops])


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


class Whole:
    """Keeps every value; `matrix` is (n_rows, n_columns)."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self.matrix = np.empty(shape)

    def add(self, down: slice, across: slice, tile: Array) -> None:
        self.matrix[down, across] = tile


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

    def mend_underflow(self, logarithms: Logarithms, n_columns: int) -> None:
        """Rank by logarithms, for the rows whose similarities are too small to tell apart."""
        faint = faint_rows(self.values[:, -1]) if self.count else np.arange(0)
        if not len(faint) or (logs := logarithms(faint)) is None:
            return
        allowance.take_memory(16 * len(faint) * (1 + self.count))
        peaks, ranked = Peaks(len(faint)), Neighbors(len(faint), self.count)

        def floored(down: slice, across: slice) -> Array:
            peaks.add(down, across, tile := logs(down, across))
            return np.nan_to_num(tile, nan=-UNBOUNDED, neginf=-UNBOUNDED)

        sweep(floored, (len(faint), n_columns), [ranked], self.count)
        usable = np.isfinite(
            peaks.greatest
        )  # Not a row with a negative similarity, nor one that is truly all 0.
        # Their values are in falling order already, and the faint ones are alike to within rounding.
        self.indices[faint[usable]] = ranked.indices[usable]

    def _candidates(self, tile: Array, to_beat: Array) -> tuple[Array, Array]:
        """Rows and columns. After the first tiles, hardly any value beats a row's last neighbour."""
        better = tile > to_beat
        if np.count_nonzero(better) <= _FEW * len(tile) * self.count:
            return np.divmod(np.flatnonzero(better), tile.shape[1])
        return np.repeat(np.arange(len(tile)), self.count), greatest(tile, self.count).ravel()


class Peaks:
    """Each row's `greatest` value, NaN if it has one; (n_rows,)."""

    def __init__(self, n_rows: int) -> None:
        self.greatest = np.full(n_rows, -np.inf)

    def add(self, down: slice, across: slice, tile: Array) -> None:
        self.greatest[down] = np.maximum(self.greatest[down], tile.max(axis=1))


# Weights of both signs whose sum is this small a share of their sizes have cancelled.
_CANCELLED = 1e-12


class ClassMeans:
    """`means` is each row's mean similarity to each class; (n_rows, n_classes)."""

    def __init__(self, n_rows: int, codes: Array) -> None:
        """`codes` is the class of each column, counted from 0."""
        self._codes, self._sizes = codes, np.bincount(codes)
        self.means = np.zeros((n_rows, len(self._sizes)))

    def add(self, down: slice, across: slice, tile: Array) -> None:
        order = np.argsort(self._codes[across], kind="stable")
        codes = self._codes[across][order]
        present, starts = np.unique(codes, return_index=True)
        shares = tile.take(order, axis=1)
        shares /= self._sizes[codes]  # Before adding, so that no sum overflows.
        self.means[down, present] += np.add.reduceat(shares, starts, axis=1)


class WeightedMeans:
    """sum_j k(x, y_j) v_j / sum_j k(x, y_j): the estimate of Nadaraya and Watson (1964)."""

    def __init__(self, n_rows: int, values: Array) -> None:
        self._unit = float(np.abs(values).max(initial=0.0)) or 1.0
        self._values = values / self._unit
        self._weighted, self._total, self._negative = np.zeros((3, n_rows))

    def add(self, down: slice, across: slice, tile: Array) -> None:
        with np.errstate(over="ignore", invalid="ignore"):
            self._weighted[down] += np.einsum("ij,j->i", tile, self._values[across])
            self._total[down] += tile.sum(axis=1)
            if tile.min() < 0:
                self._negative[down] -= np.minimum(tile, 0).sum(axis=1)

    @property
    def has_negative_weights(self) -> Array:
        """(n_rows,)."""
        return self._negative > 0

    @property
    def estimates(self) -> Array:
        """NaN where the weights vanish or cancel; (n_rows,)."""
        # Below the least normal number, a weight has lost digits.
        usable = abs(self._total) > np.maximum(_CANCELLED * self._negative, np.finfo(float).tiny)
        with np.errstate(all="ignore"):
            found = self._weighted / self._total * self._unit
        return np.where(usable & np.isfinite(self._total) & np.isfinite(found), found, np.nan)
