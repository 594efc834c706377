"""Narrows a search to the few pairs that can be among its answers. No true answer is ever dropped."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kernelsvm import allowance
from kernelsvm.arrays import Array
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.screening import loops
from kernelsvm.kernels.screening.integers import COUNT
from kernelsvm.kernels.widths import spaced
from kernelsvm.threads import run_all, thread_count

# Their rounded copies stay in the second-level cache.
MOST_QUERIES = 256
_MOST_FEATURES = 10**6
_CENTRE_ROWS = 255
_SPARE_PAIRS = 2**17
# Waking a thread takes about as long as this many products.
_WORTH_A_THREAD = 4e6


class Rounded(NamedTuple):
    """Vectors as `loops` defines them. `lengths` ends in NaN, up to a whole panel."""

    panels: Array
    centre: Array
    lengths: Array

    @classmethod
    def of(cls, vectors: Array) -> "Rounded | None":
        """None for vectors that are beyond the bounds' proof."""
        n_panels, width = math.ceil(len(vectors) / COUNT), vectors.shape[1]
        with np.errstate(all="ignore"):
            centre = np.median(vectors[spaced(len(vectors), _CENTRE_ROWS)], axis=0)
        panels = np.zeros((n_panels, (width + 1) // 2, COUNT, 2), np.int16)
        lengths = np.full(n_panels * COUNT, np.nan)
        if width > _MOST_FEATURES or not loops.round_rows(
            frozen(vectors, np.float64), centre, panels, lengths
        ):
            return None
        return cls(panels.view(np.int32).ravel(), centre, lengths)

    def only(self, wanted: Array) -> "Rounded":
        """Without the rows where the mask `wanted` is false."""
        lengths = self.lengths.copy()
        np.copyto(lengths[: len(wanted)], np.nan, where=~wanted)
        return self._replace(lengths=lengths)


class Screened(NamedTuple):
    """Pairs of a query and a row. Queries that were `given_up` tie with too many rows, and have none here."""

    queries: Array
    places: Array
    given_up: Array


def screen(
    stored: Sequence[tuple[int, Rounded]], queries: Array, count: int, floor: float, *, is_distance: bool
) -> Screened:
    """The pairs that may be above the merit `floor` and, unless `count` is 0, among a query's best so many.

    `stored` are rows, each lot with the place of its first.
    """
    lots = [
        (first, (frozen(panels, np.int32), frozen(centre, np.float64), frozen(lengths, np.float64)))
        for first, (panels, centre, lengths) in stored
    ]
    queries, counters, request = (
        frozen(queries, np.float64),
        np.zeros(len(lots), np.int64),
        allowance.CURRENT.get(),
    )
    room = _SPARE_PAIRS + len(queries) * 4 * (count + COUNT)

    def work() -> tuple[Array, ...]:
        best = np.full(len(queries), floor), np.full((len(queries), count), -np.inf)
        found = np.zeros(1, np.int64), np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room)
        for at, (first, rounded) in enumerate(lots):
            if request:
                request.check()
            loops.screen(rounded, first, queries, is_distance, counters[at : at + 1], best, found)
        return best[0], *(each[: found[0][0]] for each in found[1:])

    n_products = 2 * sum(len(rounded.panels) for _, rounded in stored) * max(len(queries), 4)
    n_threads = max(1, min(thread_count(), int(n_products / _WORTH_A_THREAD)))
    # Pages of the room that are never written take no memory, and a single query hardly writes any.
    allowance.take_memory(n_threads * 56 * (room if len(queries) > 1 else room - _SPARE_PAIRS))
    floors, owners, places, uppers = zip(*run_all([work] * n_threads), strict=True)
    highest, owner, place = np.max(floors, axis=0), np.concatenate(owners), np.concatenate(places)
    kept = np.concatenate(uppers) >= highest[owner]
    return Screened(owner[kept], place[kept], np.flatnonzero(highest == np.inf))


def exact_merits(queries: Array, owners: Array, vectors: Array, *, is_distance: bool) -> Array:
    """Of queries[owners[i]] and vectors[i]; (n,)."""
    arrays = frozen(queries, np.float64), frozen(owners, np.int64), frozen(vectors, np.float64)
    return loops.exact_merits(*arrays, is_distance)


def warm_up_screening() -> None:
    vectors = np.eye(2)
    rounded = Rounded.of(vectors)
    assert rounded is not None
    screen([(0, rounded)], vectors, 1, -math.inf, is_distance=True)
    exact_merits(vectors, np.arange(2), vectors, is_distance=True)
