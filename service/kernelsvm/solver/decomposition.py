"""The block solver (Wen et al., ThunderSVM, JMLR 2018), in rounds.

A round descends on a shrinking set of variables, in float32 where that is safe, and ends by working out the
whole gradient in float64. Only that gradient can declare convergence.
"""

import math
import time
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels.basis import not_finite
from kernelsvm.solver.active import WHOLE_SET, ActiveSet, NotFinite, gap_and_ends
from kernelsvm.solver.columns import WORTH_CACHING, Columns, columns_for
from kernelsvm.solver.compiled_descent import WHOLE_MATRIX, descend
from kernelsvm.solver.hard_margin import HardMargin, no_optimum
from kernelsvm.solver.merging import Merged
from kernelsvm.solver.problem import Control, Gram, Problem, Solution, StopReason, levels, suits_float32

_STEPS_PER_SET = 20_000
_FRUITLESS_ROUNDS = 4
# Up to this many variables, with a kernel too cheap to cache, one thread with no Python beats several.
_ALONE_IN_COMPILED_CODE = 1024


def solve(gram: Gram, problem: Problem, control: Control) -> Solution:
    merged = Merged(problem, gram.first_equal)
    try:
        return merged.split(_Search(gram, merged.problem, control).run())
    except NotFinite:
        if problem.is_unbounded and gram.indefinite:
            raise no_optimum() from None
        raise not_finite("some pairs of training rows", math.nan) from None


def measure(gram: Gram, problem: Problem, iterations: int, control: Control) -> Solution:
    """The true figures of `problem.start`, which another solver found."""
    search = _Search(gram, problem, control)
    search.iterations = iterations
    return search.solution("converged" if max(search.gap, search.resolution) <= control.tol else "precision")


class _Search:
    def __init__(self, gram: Gram, problem: Problem, control: Control) -> None:
        self.gram, self.problem, self.control = gram, problem, control
        self.sizes = np.sqrt(abs(gram.diagonal[problem.rows]))
        self.columns = Columns(gram, problem.rows, np.float64)
        self.iterations = 0
        self.iteration_limit = control.iteration_limit or max(50_000_000, 500 * len(problem.rows))
        self.beta, self.gradient = np.zeros(len(problem.rows)), problem.linear
        if problem.start_gradient is not None:
            self.beta, self.gradient = problem.start, problem.start_gradient
        self.move_to(problem.start)
        self.first_gap, self.gap_closed = self.gap, 0.0

    def move_to(self, beta: Array) -> None:
        """Take `beta`, with its float64 gradient: from the last one or anew, whichever is less work."""
        problem, base, change = self.problem, self.gradient, beta - self.beta
        if np.count_nonzero(change) >= np.count_nonzero(beta):
            base, change = problem.linear, beta
        moved = np.flatnonzero(change)
        self.beta, self.gradient = beta, base
        if len(moved):
            self.gradient = base + self.columns.product(problem.rows[moved], change[moved])
        self.gap, _ = gap_and_ends(problem.state(beta, self.gradient))

    @property
    def resolution(self) -> float:
        """The rounding in the gradient's largest term. No smaller gap can be believed."""
        return float(np.finfo(float).eps * (abs(self.beta) * self.sizes).max() * self.sizes.max())

    def interruption(self) -> StopReason | None:
        if self.control.deadline is not None and time.monotonic() > self.control.deadline:
            return "deadline"
        return "iteration_limit" if self.iterations >= self.iteration_limit else None

    def first_precision(self) -> Any:
        safe = suits_float32(float((self.problem.upper - self.problem.lower).mean()), self.sizes.max() ** 2)
        return np.float32 if safe and len(self.beta) > WHOLE_SET else np.float64

    def descend_in_compiled_code(self, dtype: Any) -> None:
        """That usually ends a small problem."""
        size, gram = len(self.beta), self.gram
        if gram.looks_up or size > (_ALONE_IN_COMPILED_CODE if gram.cost < WORTH_CACHING else WHOLE_MATRIX):
            return
        beta, gradient = self.beta.copy(), self.gradient.copy()
        state, tol = self.problem.state(beta, gradient), float(max(self.control.tol, self.resolution))
        kernel, in_single = gram.for_compiled_code(), dtype is np.float32
        self.iterations, _ = descend(kernel, self.problem.rows, state, beta.copy(), tol, in_single)
        self.beta, self.gradient, self.gap = beta, gradient, gap_and_ends(state)[0]

    def run(self) -> Solution:
        tol, dtype = self.control.tol, self.first_precision()
        hard_margin = HardMargin(self.gram, self.problem) if self.problem.is_unbounded else None
        if not (hard_margin or self.interruption()):
            self.descend_in_compiled_code(dtype)
        fruitless, best_gap = 0, math.inf
        while self.gap > max(tol, self.resolution) and fruitless < _FRUITLESS_ROUNDS:
            if reason := self.interruption():
                return self.solution(reason)
            columns = columns_for(self.gram, self.problem.rows, dtype, self.control.cache_bytes)
            active = ActiveSet(columns, self.problem, self.beta, self.gradient)
            start_gap, start_objective = self.gap, self.objective
            try:
                finished = self.descend(active, hard_margin)
            except NotFinite:
                if dtype is np.float64:
                    raise
                dtype = np.float64
                continue
            before = self.beta
            self.move_to(active.whole_beta())
            if dtype is np.float64:
                gained = start_objective - self.objective > 1e-14 * abs(start_objective)
                fruitless += finished and not gained and self.gap > best_gap / 2
                best_gap = min(best_gap, self.gap)
            elif not finished or self.gap > tol:
                drift = abs(active.gradient - self.gradient[active.variables]).max()
                if drift > start_gap / 100 or self.objective >= start_objective:
                    dtype = np.float64
                if self.objective > start_objective:
                    self.move_to(before)
        return self.solution("converged" if max(self.gap, self.resolution) <= tol else "precision")

    def descend(self, active: ActiveSet, hard_margin: HardMargin | None) -> bool:
        """Step until the active variables are optimal or stuck (True), or a full check is due (False)."""
        target = 0.95 * self.control.tol  # A little under, so that rounding does not cost another round.
        budget = 4 * min(len(active), 512) if hard_margin else _STEPS_PER_SET
        while active.gap > target:
            active.shrink()
            steps = active.step(target, budget)
            if not steps:
                return True
            self.iterations += steps
            if hard_margin:
                hard_margin.advance(active)
            self.report(active.gap)
            # Dropped variables may have become violators. Look again, for a small share of the work done.
            check = self.columns.cost(np.count_nonzero(active.beta) + len(self.beta) / 8)
            if self.interruption() or active.work > 10 * check + 1e8:
                return False
        return True

    def report(self, gap: float) -> None:
        if self.control.progress:
            tol = self.control.tol
            done = math.log(self.first_gap / max(gap, tol)) / math.log(self.first_gap / tol)
            self.gap_closed = max(self.gap_closed, done)
            # The gap often stays above its first value for most of a fit, so steps count too, ever less:
            # a quarter for one step a variable, a half for six, three quarters for 400.
            effort = math.log1p(self.iterations / len(self.beta))
            self.control.progress(1 - (1 - self.gap_closed) * 2 / (2 + effort))

    @property
    def objective(self) -> float:
        return float(self.beta @ (self.gradient + self.problem.linear)) / 2

    def solution(self, reason: StopReason) -> Solution:
        found = levels(self.problem.state(self.beta, self.gradient))
        return Solution(self.beta, self.gradient, found, self.gap, self.objective, self.iterations, reason)
