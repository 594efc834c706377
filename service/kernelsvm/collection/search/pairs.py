"""Every similarity between some queries and a collection, worked through in tiles."""

from collections.abc import Callable

import numpy as np

from kernelsvm.allowance import CURRENT, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.collection.measures import SegmentTiles
from kernelsvm.collection.search.matches import BYTES_A_PAIR, Matches, pair_not_finite
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.kernels.basis import Tiles
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.search import Neighbors, sweep

_RANKING_WORK, _BYTES_A_FOUND_PAIR = 20, 32


class Pairs:
    """The matrix of every query against every item that counts. Errors call the queries by `numbers`."""

    def __init__(self, snapshot: Snapshot, queries: Rows, numbers: Array | None = None) -> None:
        self._snapshot, self._queries = snapshot, queries
        self._numbers = np.arange(len(queries)) if numbers is None else numbers
        self._spend(queries)
        self.places = snapshot.places()
        self.shape = len(queries), len(self.places)
        self._unchecked = self._across_segments(snapshot.measure.comparing(queries, snapshot.remember))

    def _spend(self, queries: Rows) -> None:
        snapshot = self._snapshot
        spend(
            snapshot.measure.work(queries, snapshot.sample, len(snapshot))
            + _RANKING_WORK * len(queries) * len(snapshot)
        )

    def tiles(self, down: slice, across: slice) -> Array:
        tile = self._unchecked(down, across)
        if not np.isfinite(tile).all():
            i, j = np.argwhere(~np.isfinite(tile))[0]
            raise pair_not_finite(self._snapshot, self._numbers[down][i], self.places[across][j], tile[i, j])
        return tile

    def logarithms(self, some: Array) -> Tiles | None:
        queries = self._queries.take(some)
        if (logs := self._snapshot.measure.logarithms(queries, self._snapshot.sample)) is None:
            return None
        self._spend(queries)
        return self._across_segments(logs)

    def _across_segments(self, tile: SegmentTiles) -> Tiles:
        def joined(down: slice, across: slice) -> Array:
            parts = [tile(down, *lot) for lot in self._snapshot.split(self.places[across])]
            return parts[0] if len(parts) == 1 else np.hstack(parts)

        return joined

    def best(self, count: int) -> Matches:
        found = Neighbors(self.shape[0], count)
        sweep(self.tiles, self.shape, [found], count)
        found.mend_underflow(self.logarithms, self.shape[1])
        return Matches(
            np.repeat(np.arange(self.shape[0]), count),
            self.places[found.indices.ravel()],
            found.values.ravel(),
        )

    def above(self, least: float, check: Callable[[int], None]) -> Matches:
        reader = _Above(least, check)
        sweep(self.tiles, self.shape, [reader])
        take_memory(BYTES_A_PAIR * sum(reader.counts))
        rows, columns, values = Matches.joined(reader.parts)
        del reader
        return Matches(rows, self.places[columns], values).take(np.lexsort((columns, -values, rows)))


class _Above:
    def __init__(self, least: float, check: Callable[[int], None]) -> None:
        self._least, self._check = least, check
        self.parts, self.counts = list[Matches](), list[int]()
        self._n_claimed = 0

    def add(self, down: slice, across: slice, tile: Array) -> None:
        rows, columns = np.divmod(np.flatnonzero(tile >= self._least), tile.shape[1])
        if len(rows):
            self.counts.append(len(rows))
            self._check(total := sum(self.counts))
            if CURRENT.get():  # Only the request's own thread can claim, and does so for all.
                take_memory(_BYTES_A_FOUND_PAIR * (total - self._n_claimed))
                self._n_claimed = total
            self.parts.append(Matches(down.start + rows, across.start + columns, tile[rows, columns]))
