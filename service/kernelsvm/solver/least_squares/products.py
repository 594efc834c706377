"""K @ vectors, from the tiles on and below the diagonal. As many as fit in a fixed room are kept."""

from functools import partial
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.solver.problem import Gram
from kernelsvm.threads import run_all

MOST_CACHE_BYTES = 768 * 2**20
_cache_bytes = MOST_CACHE_BYTES
_TILE = 384
# Not the number of threads, which would then decide the order of the sums.
_N_SHARES = 8


def cache_bytes() -> int:
    return _cache_bytes


def limit_cache(n_bytes: int) -> None:
    """For this process. It changes the time that a product takes, and not its value."""
    global _cache_bytes
    _cache_bytes = min(_cache_bytes, n_bytes)


class Products:
    def __init__(self, gram: Gram, rows: Array, dtype: Any, room_bytes: int) -> None:
        self.dtype, self._gram, self._rows = dtype, gram, rows
        starts = range(0, len(rows), _TILE)
        self._corners = [(top, left) for top in starts for left in range(0, top + 1, _TILE)]
        self._n_kept = room_bytes // (_TILE**2 * np.dtype(dtype).itemsize)
        self._kept: dict[int, Array] = {}

    def __call__(self, vectors: Array) -> Array:
        """(n, k) -> (n, k), as float64."""
        rounded = np.ascontiguousarray(vectors, self.dtype)
        shares = range(min(_N_SHARES, len(self._corners)))
        return np.sum(run_all([partial(self._share, first, rounded) for first in shares]), axis=0)

    def _share(self, first: int, vectors: Array) -> Array:
        total = np.zeros(vectors.shape)
        for at in range(first, len(self._corners), _N_SHARES):
            down, across = (slice(start, start + _TILE) for start in self._corners[at])
            if (tile := self._kept.get(at)) is None:
                tile = self._gram.block(self._rows[down], self._rows[across], self.dtype)
                if at < self._n_kept:
                    self._kept[at] = tile
            with np.errstate(all="ignore"):
                total[down] += tile @ vectors[across]
                if down != across:
                    total[across] += tile.T @ vectors[down]
        return total
