"""One against one: the order of the class pairs, and how their decision values choose a class.

Pairs run (0, 1), (0, 2), ..., (k-2, k-1), and a pair's value is positive for its second class.
"""

from functools import lru_cache

import numpy as np

from kernelsvm.kernels.rows import Array


@lru_cache(maxsize=32)
def class_pairs(n_classes: int) -> Array:
    """The first classes and the second classes; (2, k(k-1)/2)."""
    pairs = np.array(np.triu_indices(n_classes, 1))
    pairs.flags.writeable = False
    return pairs


def class_scores(pair_values: Array, n_classes: int) -> Array:
    """scikit-learn's `decision_function`; (n, pairs) -> (n,) for two classes, else (n, k).

    A class scores its votes, plus its summed decision values squeezed into (-1/3, 1/3): these break a tie and
    never outweigh a vote.
    """
    if n_classes == 2:
        return np.ascontiguousarray(pair_values[:, 0])
    first, second = class_pairs(n_classes)
    n_rows = len(pair_values)
    starts = n_classes * np.arange(n_rows)[:, None]
    as_first, as_second, values = (starts + first).ravel(), (starts + second).ravel(), pair_values.ravel()
    cells = n_rows * n_classes
    votes = np.bincount(np.where(values > 0, as_second, as_first), minlength=cells)
    lead = np.bincount(as_second, values, cells) - np.bincount(as_first, values, cells)
    return (votes + lead / (np.abs(lead) + 1) / 3).reshape(n_rows, n_classes)


def winners(scores: Array) -> Array:
    """The position of each row's class, from `class_scores`."""
    return (scores > 0).astype(np.intp) if scores.ndim == 1 else scores.argmax(axis=1)
