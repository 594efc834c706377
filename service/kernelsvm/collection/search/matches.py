"""What a search finds."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels.basis import not_finite

# With the copies that sorting and joining make.
BYTES_A_PAIR = 128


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
        return cls(*map(np.concatenate, zip(NO_MATCHES, *parts, strict=True)))


NO_MATCHES = Matches(np.arange(0), np.arange(0), np.zeros(0))


def pair_not_finite(snapshot: Snapshot, query: int, place: int, value: float) -> Invalid:
    [name] = snapshot.gather(np.array([place]), lambda items, at: items.ids.at(at))
    return not_finite(f"query {query} and the item {shown(name)}", value)
