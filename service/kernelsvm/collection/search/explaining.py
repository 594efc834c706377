"""Each column's part in a match."""

from itertools import pairwise

import numpy as np

from kernelsvm.allowance import check_wanted, take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.collection.intake.fields import name_of
from kernelsvm.collection.measures import MixedMeasure
from kernelsvm.collection.search.matches import Matches
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.errors import Invalid
from kernelsvm.kernels.budget import spend

# Each part of each match may take a call of its own.
_CALL_WORK = 100_000


def contributions(snapshot: Snapshot, queries: Rows, matches: Matches) -> dict[str, Array]:
    """By column, one number for each match. They add up to its similarity."""
    measure, compared = snapshot.measure, snapshot.reading.compared
    if not isinstance(measure, MixedMeasure):
        if len(compared) == 1:
            return {name_of(compared[0]): matches.values}
        message = "explain_columns needs the mixed kernel, a sum over columns. This one is no such sum."
        raise Invalid(message, field="explain_columns")
    names = [each.name for each in measure.kernel.columns]
    spend(_CALL_WORK * len(names) * min(len(matches.places), len(queries) * len(snapshot.segments)))
    take_memory(8 * len(names) * len(matches.places))
    parts, by_column = np.empty((len(matches.places), len(names))), measure.by_column(queries)
    for query, (start, end) in enumerate(pairwise(np.searchsorted(matches.queries, range(len(queries) + 1)))):
        check_wanted()
        if start < end:
            order = start + np.argsort(matches.places[start:end])
            parts[order] = np.vstack(
                [by_column(query, *lot) for lot in snapshot.split(matches.places[order])]
            )
    return dict(zip(names, parts.T, strict=True))
