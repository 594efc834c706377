"""Every pair of items from some similarity up, and the groups that those pairs link."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array
from kernelsvm.collection.search.matches import Matches
from kernelsvm.collection.search.nearest import Wanted, search
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.collection.texts import Texts
from kernelsvm.threads import thread_count

_QUERIES_A_THREAD = 512


class Duplicates(NamedTuple):
    """`pairs` (m, 2) and `members` are rows of `ids`. The most similar pair and the largest group come first.

    Group g is members[starts[g]:starts[g + 1]].
    """

    ids: Texts
    pairs: Array
    values: Array
    members: Array
    starts: Array

    def to_state(self) -> dict[str, Any]:
        return self._asdict() | {"ids": tuple(self.ids)}

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Duplicates":
        return cls(Texts(*state["ids"]), *(state[name] for name in cls._fields[1:]))


def find_duplicates(
    snapshot: Snapshot, min_similarity: float, check: Callable[[int], None], progress: Callable[[float], None]
) -> Duplicates:
    """In each pair the item that was written first is the kernel's x. `check` is as in `Wanted`."""
    from scipy.sparse.csgraph import connected_components

    found = _pairs(snapshot, min_similarity, check, progress)
    found = found.take(np.lexsort((found.places, found.queries, -found.values)))
    places, pairs = np.unique(np.column_stack(found[:2]), return_inverse=True)
    pairs, count = pairs.reshape(-1, 2), len(places)
    if not count:
        return Duplicates(Texts.of([]), pairs, found.values, places, np.zeros(1, np.int64))
    links = sparse.coo_array((np.ones(len(pairs), bool), tuple(pairs.T)), (count, count))
    groups = connected_components(links, directed=False)[1]
    sizes = np.bincount(groups)
    members = np.lexsort((groups, -sizes[groups]))
    ids = Texts.of(snapshot.gather(places, lambda items, at: items.ids.at(at)))
    return Duplicates(
        ids, pairs, found.values, members, np.cumsum([0, *sorted(sizes.tolist(), reverse=True)])
    )


def _pairs(
    snapshot: Snapshot, min_similarity: float, check: Callable[[int], None], progress: Callable[[float], None]
) -> Matches:
    """With places for queries too."""
    places, step = snapshot.places(), _QUERIES_A_THREAD * thread_count()
    parts: list[Matches] = []
    n_pairs = 0
    for start in range(0, len(places), step):
        some = places[start : start + step]
        # Among these, each pair is met twice, and each item meets itself.
        wanted = Wanted(None, min_similarity, lambda n, so_far=n_pairs: check(so_far + (n - step) // 2))  # type: ignore[misc]
        found = search(snapshot.starting_at(some[0]), snapshot.rows(some), wanted)
        found = found._replace(queries=some[found.queries])
        parts.append(found.take(found.queries < found.places))
        check(n_pairs := n_pairs + len(parts[-1].values))
        progress(1 - (1 - (start + len(some)) / len(places)) ** 2)
    return Matches.joined(parts)
