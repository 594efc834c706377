"""The class with the most votes, from few of the pairs' values.

A class that has lost more pairs than the best so far cannot win, so its other pairs are never worked out.
That takes about k (losses + 1) pairs in place of k^2 / 2.
"""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.compiling import compiled, inlined
from kernelsvm.learning.expansion import Expansion
from kernelsvm.learning.many_classes.pairs import NO_PAIRS, in_blocks, pair_value


def tournament_winners(expansion: Expansion, n_classes: int, rows: Rows) -> Array:
    """`winners(class_scores(expansion.values(rows)))`."""
    return in_blocks(expansion, rows, lambda similarities, pairs, _: _winners(similarities, pairs, n_classes))


@inlined
def _lead(values: Any, pairs: Any, n_classes: int, own: int, other: int) -> tuple[float, bool]:
    """The pair's value, signed for `own`, and whether `own` has its vote."""
    value = pair_value(values, pairs, n_classes, own, other)
    return (value, value > 0) if own > other else (-value, not value > 0)


@inlined
def _standing(values: Any, pairs: Any, rivals: Any, own: int, most_losses: int) -> tuple[int, float]:
    """Its losses and summed values, unless it loses too often. Whoever beats it moves up in `rivals`."""
    losses, lead = 0, 0.0
    for place in range(len(rivals)):
        if rivals[place] != own:
            value, has_won = _lead(values, pairs, len(rivals), own, rivals[place])
            lead += value
            if not has_won:
                rivals[place], rivals[losses] = rivals[losses], rivals[place]
                losses += 1
                if losses > most_losses:
                    break
    return losses, lead


@compiled
def _winners(similarities: Any, pairs: Any, n_classes: int) -> Any:
    found, rivals = np.empty(len(similarities), np.int64), np.arange(n_classes)
    for row in range(len(found)):
        values, favourite = similarities[row], 0
        for other in range(1, n_classes):
            favourite = favourite if _lead(values, pairs, n_classes, favourite, other)[1] else other
        best, (losses, lead) = favourite, _standing(values, pairs, rivals, favourite, n_classes)
        for other in range(n_classes if losses else 0):
            if other != favourite:
                own_losses, own_lead = _standing(values, pairs, rivals, other, losses)
                if (own_losses, -own_lead, other) < (losses, -lead, best):
                    best, losses, lead = other, own_losses, own_lead
        found[row] = best
    return found


def warm_up_tournament() -> None:
    _winners(np.zeros((1, 1)), NO_PAIRS, 2)
