"""Exact search: by screening where the kernel allows it, and otherwise by working out every similarity."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kernelsvm.allowance import Scratch, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.collection.search.matches import BYTES_A_PAIR, NO_MATCHES, Matches, pair_not_finite
from kernelsvm.collection.search.pairs import Pairs
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.screening.ranking import Ranking
from kernelsvm.kernels.screening.screen import MOST_QUERIES, Rounded, exact_merits, screen

# A row's similarity to its copy may come to 0.9999999999999998, and must pass for 1.
_ROUNDING = 1e-12
# The operations for screening a pair, beside a quarter for each feature.
_SCREENING_WORK = 4
_EXACT_CELLS = 2**17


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
        return NO_MATCHES
    count = min(wanted.top_k + (own is not None), len(snapshot)) if wanted.top_k else 0
    take_memory(BYTES_A_PAIR * len(queries) * count)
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
            take_memory(BYTES_A_PAIR * len(parts[-1].values))
    return parts, np.concatenate(given_up)


def _merits(snapshot: Snapshot, ranking: Ranking, asked: Array, owners: Array, places: Array) -> Array:
    take_memory(BYTES_A_PAIR * len(places))
    order, merits = np.argsort(places), np.empty(len(places))
    step = max(_EXACT_CELLS // max(snapshot.reading.encoding.layout.n_features, ranking.view.width), 1)
    for start in range(0, len(places), step):
        own = order[start : start + step]
        with Scratch():
            take_memory(32 * len(own) * ranking.view.width)
            vectors = ranking.read(snapshot.measure.complete(snapshot.rising_rows(places[own])))
            merits[own] = exact_merits(asked, owners[own], vectors, is_distance=ranking.is_distance)
    return merits


def _require_finite(snapshot: Snapshot, found: Matches) -> None:
    if not np.isfinite(found.values).all():
        query, place, value = (each[np.argmin(np.isfinite(found.values))] for each in found)
        raise pair_not_finite(snapshot, query, place, value)
