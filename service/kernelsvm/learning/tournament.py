"""The class with the most votes, from few of the pairs' values.

A class that has lost more pairs than the best so far cannot win, so its other pairs are never worked out.
That takes about k (losses + 1) pairs in place of k^2 / 2.
"""

from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Rows
from kernelsvm.compiling import compiled, inlined
from kernelsvm.kernels.engine.blocks import by_rows
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.engine.lanes import item
from kernelsvm.learning.expansion import Expansion

# Below this, all pairs of many rows at once are quicker.
LEAST_CLASSES = 40


def tournament_winners(expansion: Expansion, n_classes: int, rows: Rows) -> Array:
    """`winners(class_scores(expansion.values(rows)))`."""
    by_pair, rows = sparse.csc_array(expansion.coefficients), expansion.against_support(rows)
    pairs = (
        frozen(by_pair.indptr, np.int64),
        frozen(by_pair.indices, np.int32),
        frozen(by_pair.data, np.float64),
        frozen(expansion.bias, np.float64),
    )
    basis = expansion.basis

    def of_block(some: slice) -> Array:
        values = basis.tiles(rows.take(some), first=some.start)(slice(None), slice(None))
        return _winners(values, pairs, n_classes)

    return np.concatenate(by_rows(of_block, (len(rows), len(basis))))


@inlined
def _lead(values: Any, pairs: Any, n_classes: int, own: int, other: int) -> tuple[float, bool]:
    """The pair's value, signed for `own`, and whether `own` has its vote."""
    starts, supports, coefficients, bias = pairs
    first, second = min(own, other), max(own, other)
    pair, total = first * (2 * n_classes - first - 1) // 2 + second - first - 1, 0.0
    for at in range(item(starts, pair), item(starts, pair + 1)):
        total += item(coefficients, at) * item(values, item(supports, at))
    total += item(bias, pair)
    return (total, total > 0) if own == second else (-total, not total > 0)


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
    pairs = (frozen([0, 0], np.int64), frozen([], np.int32), frozen([], np.float64), frozen([0], np.float64))
    _winners(np.zeros((1, 1)), pairs, 2)
