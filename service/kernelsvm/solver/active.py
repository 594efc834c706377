"""The variables that a descent still works on, and one step of block decomposition over them."""

from typing import Any

import numpy as np

from kernelsvm.kernels.rows import Array
from kernelsvm.solver import selection, smo
from kernelsvm.solver.problem import Gram, Problem

WORKING_SET = 512


class NotFinite(ArithmeticError):
    """The kernel overflowed, or is undefined, for some pair of rows."""


class Columns:
    """The distinct kernel rows behind some variables, so that none is computed twice."""

    def __init__(self, rows: Array) -> None:
        self._spread: Array | slice = slice(None)
        self.rows = rows
        if (rows[1:] <= rows[:-1]).any():
            self.rows, self._spread = np.unique(rows, return_inverse=True)

    def product(self, gram: Gram, rows: Array, weights: Array, dtype: Any) -> Array:
        """weights @ K[rows], for each variable."""
        product = gram.product(rows, weights, self.rows, dtype)
        if not np.isfinite(product).all():
            raise NotFinite
        return product[self._spread]


class ActiveSet:
    """Compact copies of the active variables. `whole` is the full beta, which `write_back` updates."""

    def __init__(self, gram: Gram, problem: Problem, whole: Array, gradient: Array, dtype: Any) -> None:
        self.gram = gram
        self.dtype = dtype
        self.whole = whole
        self.variables = np.arange(len(whole))
        self.rows, self.groups = problem.rows, problem.groups
        self.lower, self.upper = problem.lower, problem.upper
        self.beta, self.gradient = whole.copy(), gradient.copy()
        self.kernel_values = 0
        self._columns = Columns(self.rows)
        self._n_groups = int(self.groups.max()) + 1
        self._working = np.arange(0)
        self._block = (np.arange(0), np.empty((0, 0)))
        self.rescan()

    def __len__(self) -> int:
        return len(self.beta)

    @property
    def _state(self) -> tuple[Array, ...]:
        return self.beta, self.gradient, self.lower, self.upper, self.groups

    def rescan(self) -> None:
        self._ends = selection.extremes(*self._state)
        self.gap = selection.gap_of(self._ends)

    def write_back(self) -> None:
        self.whole[self.variables] = self.beta

    def shrink(self, slack: float) -> None:
        """Drop the variables that sit at a bound and look set to stay, if they are enough to pay for it."""
        keep = selection.unsettled(*self._state, self._ends, slack)
        if np.count_nonzero(keep) > 0.9 * len(self):
            return
        self.write_back()
        kept = np.flatnonzero(keep)
        self._working = np.searchsorted(kept, self._working[keep[self._working]])
        self.beta, self.gradient, self.lower, self.upper, self.groups = (each[kept] for each in self._state)
        self.variables, self.rows = self.variables[kept], self.rows[kept]
        self._columns = Columns(self.rows)

    def _choose(self) -> Array:
        """The worst violators, and half of the last set, free variables first: that damps zigzagging."""
        if len(self) <= WORKING_SET:
            return np.arange(len(self))
        last = self._working
        free = (self.beta[last] > self.lower[last]) & (self.beta[last] < self.upper[last])
        kept = np.concatenate([last[free], last[~free]])[: WORKING_SET // 2]
        count = (WORKING_SET - len(kept)) // (2 * self._n_groups)
        return np.concatenate([selection.worst_violators(*self._state, self._ends, kept, count), kept])

    def _padded(self, working: Array) -> tuple[Array, Array, int]:
        """Group by group in whole vectors: the members, which of them are real, and where group 1 starts."""
        parts = (
            [working] if self._n_groups == 1 else [working[self.groups[working] == group] for group in (0, 1)]
        )
        sizes = [-(-len(part) // smo.WIDTH) * smo.WIDTH for part in parts]
        members, real = np.full(sum(sizes), working[0]), np.zeros(sum(sizes), bool)
        for part, first in zip(parts, (0, sizes[0]), strict=False):
            members[first : first + len(part)] = part
            real[first : first + len(part)] = True
        return members, real, sizes[0]

    def _square(self, rows: Array) -> Array:
        if not np.array_equal(rows, self._block[0]):
            self._block = rows, self.gram.block(rows, rows, self.dtype)
            self.kernel_values += len(rows) ** 2
        return self._block[1]

    def step(self, target: float, budget: int) -> int:
        """Optimise one working set and update the gradient. Returns SMO's steps: 0 if nothing moved."""
        self._working = self._choose()
        members, real, split = self._padded(self._working)
        block, before = self._square(self.rows[members]), self.beta[members]
        beta = before.copy()
        lower, upper = np.where(real, self.lower[members], beta), np.where(real, self.upper[members], beta)
        if len(self) > WORKING_SET:
            target = max(target / 2, self.gap / 10)  # The rest will move, so a finer answer would be wasted.
        steps = smo.optimise(block, beta, self.gradient[members], lower, upper, split, target, budget)
        moved = np.flatnonzero(beta != before)
        if not len(moved):
            if not np.isfinite(block).all():
                raise NotFinite
            return 0
        changed = members[moved]
        self.beta[changed] = beta[moved]
        self.gradient += self._columns.product(
            self.gram, self.rows[changed], (beta - before)[moved], self.dtype
        )
        self.kernel_values += len(changed) * len(self)
        self.rescan()
        return steps
