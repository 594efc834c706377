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
from kernelsvm.compiling import compiled_with_gil
from kernelsvm.kernels.basis import not_finite

StopReason = Literal["converged", "deadline", "iteration_limit", "precision"]
# Beyond this product of a typical bound and a kernel value, float32 is too coarse to be worth a round.
_SINGLE_PRECISION_REACH = 1e4


class Gram(Protocol):
    """All that a solver sees of a kernel."""

    indefinite: bool
    is_linear: bool  # Then `product` costs as much as one row of the kernel.

    @property
    def looks_up(self) -> bool: ...

    @property
    def cost(self) -> float: ...

    @property
    def diagonal(self) -> Array: ...

    @property
    def first_equal(self) -> Array: ...

    def block(self, index: Array, other_index: Array, dtype: Any = ...) -> Array: ...

    def square(self, index: Array, dtype: Any = ...) -> Array: ...

    def product(self, index: Array, weights: Array, other_index: Array, dtype: Any = ...) -> Array: ...

    def for_compiled_code(self) -> Any: ...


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

    def state(self, beta: Array, gradient: Array) -> tuple[Array, ...]:
        """As the compiled loops take a point."""
        return beta, gradient, self.lower, self.upper, self.groups


class Solution(NamedTuple):
    """Every figure comes from a float64 gradient."""

    beta: Array
    gradient: Array
    levels: Array  # for each group, the gradient that its free variables share
    kkt_gap: float
    objective: float
    iterations: int
    stop_reason: StopReason


@compiled_with_gil
def levels(state: Any) -> Any:
    """The multiplier of each group's constraint, chosen as LIBSVM chooses it."""
    beta, gradient, lower, upper, groups = state
    found = np.zeros(1 + groups.max())
    for group in range(len(found)):
        total, n_free, least, greatest = 0.0, 0, np.inf, -np.inf
        for at in range(len(beta)):
            if groups[at] == group:
                rises, falls = beta[at] < upper[at], beta[at] > lower[at]
                total, n_free = total + (gradient[at] if rises and falls else 0), n_free + (rises and falls)
                least = min(least, gradient[at] if rises else np.inf)
                greatest = max(greatest, gradient[at] if falls else -np.inf)
        if n_free:
            found[group] = total / n_free
        elif least < np.inf and greatest > -np.inf:
            found[group] = (least + greatest) / 2
        elif least < np.inf or greatest > -np.inf:
            found[group] = least if least < np.inf else greatest
    return found


@compiled_with_gil
def duality_gap(state: Any, levels: Any) -> float:
    """Primal minus dual objective, for finite bounds, as a sum of terms that are each 0 or more."""
    beta, gradient, lower, upper, groups = state
    total = 0.0
    for at in range(len(beta)):
        excess = gradient[at] - levels[groups[at]]
        total += excess * (beta[at] - (lower[at] if excess > 0 else upper[at]))
    return total


@compiled_with_gil
def suits_float32(mean_bound: float, largest_value: float) -> bool:
    return mean_bound * largest_value <= _SINGLE_PRECISION_REACH and 1e-20 < largest_value < 1e20


def finite(values: Array) -> Array:
    """Values from a `Gram`, which checks none."""
    if not np.isfinite(values).all():
        raise not_finite("some pairs of training rows", np.nan)
    return values
