"""The variables that a descent still works on, and one step of block decomposition over them."""

import math
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.solver import selection, smo
from kernelsvm.solver.columns import Columns
from kernelsvm.solver.problem import Problem

# Up to this many variables make one working set.
WHOLE_SET = 320
_LARGEST_SET = 1024


class NotFinite(ArithmeticError):
    """The kernel overflowed, or is undefined, for some pair of rows."""


def gap_and_ends(state: tuple[Array, ...]) -> tuple[float, Any]:
    ends, gap = selection.extremes(state)
    if math.isnan(gap):
        raise NotFinite
    return gap, ends


class ActiveSet:
    """Compact copies of the active variables. `work` counts operations, as `Gram.cost` does."""

    def __init__(self, columns: Columns, problem: Problem, beta: Array, gradient: Array) -> None:
        self.variables = np.arange(len(beta))
        self.rows, self.groups = problem.rows, problem.groups
        self.lower, self.upper = problem.lower, problem.upper
        self.beta, self.gradient = beta.copy(), gradient.copy()
        self.work = 0.0
        self._whole = beta.copy()
        self._columns = columns
        self._n_groups = int(self.groups.max()) + 1
        self._working, self._is_growing = np.arange(0), True
        self._block = (b"", np.empty((0, 0)))
        self.rescan()

    def __len__(self) -> int:
        return len(self.beta)

    @property
    def _state(self) -> tuple[Array, ...]:
        return self.beta, self.gradient, self.lower, self.upper, self.groups

    def rescan(self) -> None:
        self.gap, self._ends = gap_and_ends(self._state)

    def whole_beta(self) -> Array:
        self._whole[self.variables] = self.beta
        return self._whole

    def shrink(self) -> None:
        """Drop the variables that sit at a bound and look set to stay, if they are enough to pay for it."""
        if len(self) <= WHOLE_SET:
            return
        kept = selection.unsettled(self._state, self._ends, self.gap * selection.SETTLED_SLACK)
        if len(kept) > selection.WORTH_SHRINKING * len(self):
            return
        self.whole_beta()
        self._working = selection.renumbered(self._working, kept, len(self))
        self.beta, self.gradient, self.lower, self.upper, self.groups = (each[kept] for each in self._state)
        self.variables, self.rows = self.variables[kept], self.rows[kept]
        self._columns = self._columns.narrowed(self.rows)

    def _set_size(self) -> int:
        """Larger sets need fewer gradient updates, but their blocks cost the square of their size."""
        if self._columns.gram.is_linear:  # An update costs next to nothing.
            return min(WHOLE_SET, len(self))
        size = min(max(int(8 * math.sqrt(len(self))) // 64 * 64, WHOLE_SET), _LARGEST_SET)
        if len(self) > WHOLE_SET and self._is_growing:
            size, full = selection.set_size(self.beta, size), size
            self._is_growing = size < full
        return min(size, len(self))

    def _square(self, rows: Array) -> Array:
        if (key := rows.tobytes()) != self._block[0]:
            self._block = key, self._columns.gram.square(rows, self._columns.dtype)
            self.work += len(rows) ** 2 * self._columns.gram.cost
        return self._block[1]

    def step(self, target: float, budget: int) -> int:
        """Optimise one working set and update the gradient. Returns SMO's steps: 0 if nothing moved."""
        state, size = self._state, self._set_size()
        self._working = selection.working_set(state, self._ends, self._working, size, self._n_groups)
        members, rows, split = selection.by_group(self._working, self.groups, self.rows)
        block = self._square(rows)
        if len(self) > size:
            target = max(target / 2, self.gap * selection.SET_PRECISION)
        steps, moved, changes = smo.improve(block, state, members, split, target, budget)
        if not len(moved):
            if not np.isfinite(block).all():
                raise NotFinite
            return 0
        self.gradient += self._columns.product(self.rows[moved], changes)
        self.work += self._columns.cost(len(moved)) + 20 * steps * size
        self.rescan()
        return steps
