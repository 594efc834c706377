"""Variables that differ in nothing but their bounds act as one, with the bounds added up."""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled_with_gil
from kernelsvm.solver.problem import Problem, Solution


@compiled_with_gil
def _merge(order: Any, keys: Any, linear: Any, lower: Any, upper: Any, start: Any) -> Any:
    """Each variable's merged one; and for those, their first variable and their sums of the last three."""
    owners, firsts, sums = np.empty_like(order), np.empty_like(order), np.zeros((3, len(order)))
    count = 0
    for at in order:
        if count == 0 or keys[at] != keys[firsts[count - 1]] or linear[at] != linear[firsts[count - 1]]:
            firsts[count] = at
            count += 1
        owners[at] = count - 1
        sums[0, count - 1] += lower[at]
        sums[1, count - 1] += upper[at]
        sums[2, count - 1] += start[at]
    return owners, firsts[:count], sums[0][:count], sums[1][:count], sums[2][:count]


@compiled_with_gil
def _share_out(owners: Any, totals: Any, merged_bounds: Any, bounds: Any) -> Any:
    """Fill equal variables one after another, so that as few as possible become support vectors."""
    left, shares = totals.copy(), np.zeros(len(owners))
    for at, owner in enumerate(owners):
        if totals[owner] == merged_bounds[owner] or abs(left[owner]) >= abs(bounds[at]):
            shares[at] = bounds[at]
        elif abs(left[owner]) > 1e-14 * abs(totals[owner]):
            shares[at] = left[owner]
        left[owner] -= shares[at]
    return shares


class Merged:
    """`problem` has one variable for each set of equal ones, in the order of their rows."""

    def __init__(self, whole: Problem, first_equal: Array) -> None:
        rows, linear = first_equal[whole.rows], whole.linear
        keys = (rows * 2 + (whole.upper > 0)) * 2 + whole.groups
        # Only in regression can equal rows of one sign differ in their linear term.
        order = np.argsort(keys) if (abs(linear) == abs(linear[0])).all() else np.lexsort((linear, keys))
        self._bounds = whole.lower + whole.upper
        self._owners, firsts, lower, upper, start = _merge(
            order, keys, linear, whole.lower, whole.upper, whole.start
        )
        gradient = None if whole.start_gradient is None else whole.start_gradient[firsts]
        self.problem = Problem(
            rows[firsts], linear[firsts], lower, upper, start, whole.groups[firsts], gradient
        )

    def split(self, solution: Solution) -> Solution:
        beta = _share_out(self._owners, solution.beta, self.problem.lower + self.problem.upper, self._bounds)
        return solution._replace(beta=beta, gradient=solution.gradient[self._owners])
