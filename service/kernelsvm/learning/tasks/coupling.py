"""The classes' probabilities from their pairs': the second method of Wu, Lin and Weng (JMLR 2004).

With r_ij the chance of class i against j, p minimises sum (r_ji p_i - r_ij p_j)^2 and adds up to 1. Adding
(sum p)^2, a constant here, makes that form definite. It is close to its diagonal, so conjugate gradients
solve it to rounding in few passes over the pairs, where elimination would take k.
"""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import cached, compiled
from kernelsvm.kernels.engine.compression import frozen

_SOLVED = 1e-30  # The squared residual, as a share of the first.
_SPARE_STEPS = 50  # Beyond the k that would do without rounding.


def couple(second_wins: Array, n_classes: int) -> Array:
    """(n, pairs) -> (n, k)."""
    found = np.maximum(_solve_each(frozen(second_wins, np.float64), n_classes), 0)
    return found / found.sum(axis=1, keepdims=True)


@cached(nogil=True, fastmath={"reassoc", "contract"})
def _diagonal(second_wins: Any, out: Any) -> None:
    out[:], pair = 0, 0
    for first in range(len(out)):
        later, total = out[first + 1 :], 0.0
        own, pair = second_wins[pair : pair + len(later)], pair + len(later)
        for at in range(len(later)):
            total += own[at] ** 2
            later[at] += (1 - own[at]) ** 2
        out[first] += total


@cached(nogil=True, fastmath={"reassoc", "contract"})
def _apply_form(second_wins: Any, diagonal: Any, p: Any, out: Any) -> None:
    whole, pair = p.sum(), 0
    for at in range(len(p)):
        out[at] = diagonal[at] * p[at] + whole
    for first in range(len(p)):
        later, later_p, own_p, total = out[first + 1 :], p[first + 1 :], p[first], 0.0
        own, pair = second_wins[pair : pair + len(later)], pair + len(later)
        for at in range(len(later)):
            link = own[at] * (1 - own[at])
            total += link * later_p[at]
            later[at] -= link * own_p
        out[first] -= total


@compiled
def _solve_each(second_wins: Any, k: int) -> Any:
    """For each row, the p that the form takes to all ones."""
    found = np.zeros((len(second_wins), k))
    diagonal, residual, direction, image = np.empty(k), np.empty(k), np.empty(k), np.empty(k)
    for row in range(len(found)):
        _diagonal(second_wins[row], diagonal)
        residual[:], direction[:], first_size, last_size = 1, 0, 0.0, np.inf
        for _ in range(k + _SPARE_STEPS):
            size = curvature = 0.0
            for at in range(k):
                size += residual[at] ** 2 / (diagonal[at] + 1)
            first_size = first_size or size
            if not size > _SOLVED * first_size:
                break
            for at in range(k):
                direction[at] = residual[at] / (diagonal[at] + 1) + size / last_size * direction[at]
            _apply_form(second_wins[row], diagonal, direction, image)
            for at in range(k):
                curvature += direction[at] * image[at]
            for at in range(k):
                found[row, at] += size / curvature * direction[at]
                residual[at] -= size / curvature * image[at]
            last_size = size
    return found


def warm_up_coupling() -> None:
    couple(np.full((1, 3), 0.5), 3)
