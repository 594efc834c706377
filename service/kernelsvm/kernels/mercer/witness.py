"""A few rows, and coefficients c, with c' K c < 0: proof that a kernel is not positive semidefinite."""

from typing import NamedTuple

import numpy as np

from kernelsvm.kernels.diagnosis import ROUNDING, least_eigenvalue
from kernelsvm.kernels.rows import Array

# Trying each row's removal takes one decomposition a row.
_MAX_PRUNED = 64


class Witness(NamedTuple):
    indices: Array
    coefficients: Array  # The largest is 1.
    quadratic_form: float


def find_witness(gram: Array) -> Witness:
    """For a symmetric matrix that has a negative eigenvalue beyond rounding."""
    size = float(abs(gram).max())
    gram = gram / size
    chosen = np.sort(_pruned(gram, _suspects(gram)))
    own = gram[np.ix_(chosen, chosen)]
    direction = np.linalg.eigh(own)[1][:, 0]
    direction /= direction[abs(direction).argmax()]
    return Witness(chosen, direction, float(direction @ own @ direction) * size)


def _refutes(gram: Array, chosen: Array) -> bool:
    return len(chosen) > 0 and least_eigenvalue(gram[np.ix_(chosen, chosen)])[0] < -ROUNDING


def _suspects(gram: Array) -> Array:
    """One row or two if that is enough; else those that weigh most in the least eigenvector, most first."""
    own = gram.diagonal()
    if own.min() < -ROUNDING:
        return np.array([own.argmin()])
    pairs = (own[:, None] + own) / 2 - np.hypot((own[:, None] - own) / 2, gram)
    if pairs.min() < -ROUNDING:
        return np.array(np.unravel_index(pairs.argmin(), pairs.shape))
    order, count = np.argsort(-abs(np.linalg.eigh(gram)[1][:, 0])), 4
    while count < len(order) and not _refutes(gram, order[:count]):
        count *= 2
    return order[:count]


def _pruned(gram: Array, chosen: Array) -> Array:
    for row in chosen[::-1] if len(chosen) <= _MAX_PRUNED else ():
        if _refutes(gram, rest := chosen[chosen != row]):
            chosen = rest
    return chosen
