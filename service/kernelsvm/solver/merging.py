"""Variables that differ in nothing but their bounds act as one, with the bounds added up."""

import numpy as np

from kernelsvm.kernels.rows import Array
from kernelsvm.solver.problem import Problem, Solution


class Merged:
    """`problem` has one variable for each set of equal ones, in the order of their rows."""

    def __init__(self, whole: Problem, twins: Array) -> None:
        rows, rising = twins[whole.rows], whole.upper > 0
        keys = (whole.linear, (rows * 2 + rising) * 2 + whole.groups)
        order = np.argsort(keys[1], kind="stable")
        if (np.diff(keys[0][order])[np.diff(keys[1][order]) == 0] != 0).any():
            order = np.lexsort(keys)  # Equal rows with other targets, as in regression.
        is_first = np.concatenate([[True], (np.diff(keys[0][order]) != 0) | (np.diff(keys[1][order]) != 0)])
        self._whole, self._order, self._starts = whole, order, np.flatnonzero(is_first)
        self._owner = np.cumsum(is_first) - 1
        firsts = order[self._starts]
        lower, upper, start = (
            np.add.reduceat(values[order], self._starts) for values in (whole.lower, whole.upper, whole.start)
        )
        gradient = None if whole.start_gradient is None else whole.start_gradient[firsts]
        groups = whole.groups[firsts]
        self.problem = Problem(rows[firsts], whole.linear[firsts], lower, upper, start, groups, gradient)

    def split(self, solution: Solution) -> Solution:
        """Fill equal variables one after another, so that as few as possible become support vectors."""
        owner = self._owner
        beta, gradient = np.empty(len(owner)), np.empty(len(owner))
        gradient[self._order] = solution.gradient[owner]
        beta[self._order] = solution.beta if len(owner) == len(self._starts) else self._shares(solution)
        return solution._replace(beta=beta, gradient=gradient)

    def _shares(self, solution: Solution) -> Array:
        whole, owner = self._whole, self._owner
        total = abs(solution.beta)[owner]
        room = (whole.upper - whole.lower)[self._order]
        is_full = (abs(solution.beta) == self.problem.upper - self.problem.lower)[owner]
        share = np.where(is_full, room, np.minimum(total, room))
        ends = np.append(self._starts[1:], len(owner))
        for at in np.unique(owner[~is_full & (total > 0) & (ends - self._starts > 1)[owner]]):
            part = slice(self._starts[at], ends[at])
            left = total[part] - np.concatenate([[0], np.cumsum(room[part])[:-1]])
            share[part] = np.where(left > 1e-14 * total[part], np.minimum(left, room[part]), 0)
        return share * np.sign(solution.beta)[owner]
