"""One against one: the order of the class pairs, and how their decision values choose a class.

Pairs run (0, 1), (0, 2), ..., (k-2, k-1), and a pair's value is positive for its second class.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled_with_gil
from kernelsvm.kernels.engine.compression import frozen


@lru_cache(maxsize=32)
def class_pairs(n_classes: int) -> Array:
    """The first classes and the second classes; (2, k(k-1)/2)."""
    pairs = np.array(np.triu_indices(n_classes, 1))
    pairs.flags.writeable = False
    return pairs


def pair_numbers(n_classes: int) -> Array:
    """At [a, b] and [b, a], the place of that pair among `class_pairs`; (k, k)."""
    first, second = class_pairs(n_classes)
    numbers = np.zeros((n_classes, n_classes), np.int64)
    numbers[first, second] = numbers[second, first] = np.arange(len(first))
    return numbers


def class_scores(pair_values: Array, n_classes: int) -> Array:
    """scikit-learn's `decision_function`; (n, pairs) -> (n,) for two classes, else (n, k).

    A class scores its votes, plus its summed decision values squeezed into (-1/3, 1/3): these break a tie and
    never outweigh a vote.
    """
    if n_classes == 2:
        return np.ascontiguousarray(pair_values[:, 0])
    return _tally(frozen(pair_values, np.float64), n_classes)


@compiled_with_gil
def _tally(pair_values: Any, n_classes: int) -> Any:
    scores, lead = np.zeros((len(pair_values), n_classes)), np.empty(n_classes)
    for row in range(len(pair_values)):
        lead[:] = 0
        pair = 0
        for first in range(n_classes):
            own_votes, own_lead = scores[row, first], lead[first]
            for second in range(first + 1, n_classes):
                value = pair_values[row, pair]
                scores[row, second] += value > 0
                lead[second] += value
                own_votes, own_lead, pair = own_votes + (not value > 0), own_lead - value, pair + 1
            scores[row, first], lead[first] = own_votes, own_lead
        for at in range(n_classes):
            if np.isfinite(lead[at]):  # Huge values can overflow their sum.
                scores[row, at] += lead[at] / (abs(lead[at]) + 1) / 3
    return scores


def warm_up_voting() -> None:
    """Compile the loop, or load it from Numba's cache."""
    class_scores(np.zeros((1, 3)), 3)


def winners(scores: Array) -> Array:
    """The position of each row's class, from `class_scores` or `by_precedence`."""
    return (scores > 0).astype(np.intp) if scores.ndim == 1 else scores.argmax(axis=1)


def by_precedence(scores: Array, ties_go_to: tuple[int, ...] | None) -> Array:
    """`class_scores`, but of classes with equal votes the one that is listed first wins, as in LIBSVM."""
    return scores.round() + precedence(ties_go_to) if ties_go_to and scores.ndim == 2 else scores


def precedence(ties_go_to: tuple[int, ...]) -> Array:
    """For each class, less than a vote, and the lower the later it is listed; (k,)."""
    return np.argsort(ties_go_to) / -len(ties_go_to)
