"""Learning from similarities alone: their mean in each class, and means that they weight."""

import numpy as np

from kernelsvm.kernels.rows import Array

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
