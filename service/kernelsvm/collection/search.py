"""Exact search: by screening where the kernel allows it, and otherwise by working out every similarity."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from kernelsvm.allowance import CURRENT, Scratch, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.collection.measures import SegmentTiles
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels.basis import Tiles, not_finite
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.screening.ranking import Ranking
from kernelsvm.kernels.screening.screen import MOST_QUERIES, Rounded, exact_merits, screen
from kernelsvm.kernels.search import Neighbors, sweep

# A row's similarity to its copy may come to 0.9999999999999998, and must pass for 1.
_ROUNDING = 1e-12
# The operations for ranking a similarity; and for screening a pair, beside a quarter for each feature.
_RANKING_WORK, _SCREENING_WORK = 20, 4
_BYTES_A_PAIR, _BYTES_A_FOUND_PAIR = 128, 32
_EXACT_CELLS = 2**17


class Matches(NamedTuple):
    """Pairs of a query and an item's place, by query, and for each the best first."""

    queries: Array
    places: Array
    values: Array

    def take(self, index: Array) -> "Matches":
        return Matches(*(each[index] for each in self))

    def best(self, count: int) -> "Matches":
        """At most so many for each query."""
        return self.take(np.arange(len(self.queries)) - np.searchsorted(self.queries, self.queries) < count)

    @classmethod
    def joined(cls, parts: Sequence["Matches"]) -> "Matches":
        return cls(*map(np.concatenate, zip(_NONE, *parts, strict=True)))


_NONE = Matches(np.arange(0), np.arange(0), np.zeros(0))


class Wanted(NamedTuple):
    """One of the first two is given, or both. `check` is told the number of pairs so far, and may raise."""

    top_k: int | None
    min_similarity: float | None
    check: Callable[[int], None] = lambda _: None

    @property
    def least(self) -> float:
        given = self.min_similarity
        return -math.inf if given is None else given - _ROUNDING * abs(given)


def search(snapshot: Snapshot, queries: Rows, wanted: Wanted, own: Array | None = None) -> Matches:
    """Of equals, the item that was written first comes first. Each query's `own` place is left out."""
    if not len(snapshot):
        return _NONE
    count = min(wanted.top_k + (own is not None), len(snapshot)) if wanted.top_k else 0
    take_memory(_BYTES_A_PAIR * len(queries) * count)
    parts, left, ranking = list[Matches](), np.arange(len(queries)), snapshot.measure.ranking
    if ranking and all(segment.index for _, segment, _ in snapshot.lots()):
        parts, left = _screened(snapshot, ranking, snapshot.measure.complete(queries), count, wanted)
    if len(left):
        n_found = sum(len(each.values) for each in parts)
        pairs = Pairs(snapshot, queries if len(left) == len(queries) else queries.take(left), left)
        swept = pairs.best(count) if count else pairs.above(wanted.least, lambda n: wanted.check(n_found + n))
        parts.append(swept._replace(queries=left[swept.queries]))
    found = Matches.joined(parts)
    found = found.take(np.argsort(found.queries, kind="stable")) if len(parts) > 1 else found
    found = found.take(
        (found.values >= wanted.least) & (True if own is None else found.places != own[found.queries])
    )
    return found.best(wanted.top_k) if wanted.top_k and own is not None else found


def _screened(
    snapshot: Snapshot, ranking: Ranking, queries: Rows, count: int, wanted: Wanted
) -> tuple[list[Matches], Array]:
    """Also the queries that screening gave up."""
    spend(len(queries) * len(snapshot) * (_SCREENING_WORK + ranking.view.width / 4))
    take_memory(8 * sum(len(mask) for _, _, mask in snapshot.lots() if mask is not None))
    stored = [
        (first, Rounded(*segment.index) if mask is None else Rounded(*segment.index).only(mask))
        for first, segment, mask in snapshot.lots()
    ]
    floor = (
        -math.inf
        if wanted.min_similarity is None
        else ranking.merit_below(wanted.least - _ROUNDING * abs(wanted.least))
    )
    parts, given_up, n_found = [], [], 0
    for first in range(0, len(queries), MOST_QUERIES):
        with Scratch():
            take_memory(32 * min(len(queries), MOST_QUERIES) * ranking.view.width)
            asked = ranking.read(queries.take(slice(first, first + MOST_QUERIES)))
            owners, places, left = screen(stored, asked, count, floor, is_distance=ranking.is_distance)
            merits = _merits(snapshot, ranking, asked, owners, places)
            found = Matches(first + owners, places, ranking.values(merits))
            _require_finite(snapshot, found)
            # Merits still tell apart what the kernel rounds to one value, such as 0.
            found = found.take(np.lexsort((places, -merits, -found.values, owners)))
        parts.append(found.best(count) if count else found.take(found.values >= wanted.least))
        given_up.append(first + left)
        if not count:
            wanted.check(n_found := n_found + len(parts[-1].values))
            take_memory(_BYTES_A_PAIR * len(parts[-1].values))
    return parts, np.concatenate(given_up)


def _merits(snapshot: Snapshot, ranking: Ranking, asked: Array, owners: Array, places: Array) -> Array:
    take_memory(_BYTES_A_PAIR * len(places))
    order, merits = np.argsort(places), np.empty(len(places))
    done, step = 0, max(_EXACT_CELLS // snapshot.reading.encoding.layout.n_features, 1)
    for segment, positions in snapshot.split(places[order]):
        for start in range(0, len(positions), step):
            some = positions[start : start + step]
            own, done = order[done : done + len(some)], done + len(some)
            with Scratch():
                take_memory(32 * len(some) * ranking.view.width)
                vectors = ranking.read(snapshot.measure.complete(segment.items.rows(some)))
                merits[own] = exact_merits(asked, owners[own], vectors, is_distance=ranking.is_distance)
    return merits


def _require_finite(snapshot: Snapshot, found: Matches) -> None:
    if not np.isfinite(found.values).all():
        query, place, value = (each[np.argmin(np.isfinite(found.values))] for each in found)
        raise _not_finite(snapshot, query, place, value)


def _not_finite(snapshot: Snapshot, query: int, place: int, value: float) -> Invalid:
    [name] = snapshot.gather(np.array([place]), lambda items, at: items.ids.at(at))
    return not_finite(f"query {query} and the item {shown(name)}", value)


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
            raise _not_finite(self._snapshot, self._numbers[down][i], self.places[across][j], tile[i, j])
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
        take_memory(_BYTES_A_PAIR * sum(reader.counts))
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
