"""The one quadratic program behind every SVM, in signed variables beta = y * alpha:

    minimise    beta' K beta / 2 + linear' beta
    subject to  lower <= beta <= upper,  and each group's sum stays what it is in `start`.

With gradient g, beta is optimal when, in each group, no variable that can fall has a larger g than one that
can rise. The largest such excess is the KKT gap (Fan, Chen and Lin, JMLR 2005).
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels.basis import not_finite

StopReason = Literal["converged", "deadline", "iteration_limit", "precision"]


class Gram(Protocol):
    """All that a solver sees of a kernel."""

    indefinite: bool
    is_linear: bool  # Then `product` costs as much as one row of the kernel.

    @property
    def cost(self) -> float: ...

    @property
    def diagonal(self) -> Array: ...

    @property
    def first_equal(self) -> Array: ...

    def block(self, index: Array, other_index: Array, dtype: Any = ...) -> Array: ...

    def square(self, index: Array, dtype: Any = ...) -> Array: ...

    def product(self, index: Array, weights: Array, other_index: Array, dtype: Any = ...) -> Array: ...


@dataclass(frozen=True)
class Control:
    """`deadline` is on `time.monotonic`. `progress` hears estimates from 0 to 1; it may raise to stop."""

    tol: float = 1e-3
    deadline: float | None = None
    progress: Callable[[float], None] | None = None
    cache_bytes: int = 256 * 2**20
    iteration_limit: int | None = None  # None: far more than any sound fit takes.


class Problem(NamedTuple):
    """One entry for each variable. Several variables may stand for one row of the kernel."""

    rows: Array
    linear: Array
    lower: Array
    upper: Array
    start: Array
    groups: Array  # 0 or 1, as int8
    start_gradient: Array | None = None  # in float64, if it is known

    @property
    def is_unbounded(self) -> bool:
        """A hard margin."""
        return bool(np.isinf(self.upper.max()))


class Solution(NamedTuple):
    """Every figure comes from a float64 gradient."""

    beta: Array
    gradient: Array
    levels: Array  # for each group, the gradient that its free variables share
    kkt_gap: float
    objective: float
    iterations: int
    stop_reason: StopReason


def levels(problem: Problem, beta: Array, gradient: Array) -> Array:
    """The multiplier of each group's constraint, chosen as LIBSVM chooses it."""
    found = []
    for group in range(int(problem.groups.max()) + 1):
        rises, falls = (problem.groups == group) & [beta < problem.upper, beta > problem.lower]
        if (rises & falls).any():
            found.append(gradient[rises & falls].mean())
        else:
            ends = [end(gradient[side]) for end, side in ((np.min, rises), (np.max, falls)) if side.any()]
            found.append(np.mean(ends or [0.0]))
    return np.array(found)


def duality_gap(problem: Problem, solution: Solution) -> float:
    """Primal minus dual objective, for finite bounds, as a sum of terms that are each 0 or more."""
    excess = solution.gradient - solution.levels[problem.groups]
    return float(excess @ (solution.beta - np.where(excess > 0, problem.lower, problem.upper)))


def finite(values: Array) -> Array:
    """Values from a `Gram`, which checks none."""
    if not np.isfinite(values).all():
        raise not_finite("some pairs of training rows", np.nan)
    return values
