"""An approximate solver in bounded memory: the model uses only landmark rows (Williams and Seeger, 2001).

With phi(x) = k(x, landmarks) @ whitening, the one dual problem has the primal

    minimise  |w|^2 / 2 + offsets . totals + sum over variables of max(-beta * r),
    where     r = w . phi + linear + offset,  and beta is within its bounds.

A proximal term on beta rounds off each corner, so Newton's method applies. Moving the proximal centre then
removes the rounding (the augmented Lagrangian method; Rockafellar, 1976). phi is never held whole.
"""

import math
import time
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import linalg, optimize

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels.widths import spaced
from kernelsvm.solver.columns import Columns
from kernelsvm.solver.fitting import checked_unit
from kernelsvm.solver.formulations import Formulation, Machine
from kernelsvm.solver.merging import Merged
from kernelsvm.solver.problem import Control, Gram, Problem, Solution, StopReason, duality_gap, finite
from kernelsvm.threads import run_all, thread_count

# Between these, landmarks follow the square root of the rows (Rudi, Camoriano and Rosasco, NIPS 2015).
LEAST_LANDMARKS, MOST_LANDMARKS = 1000, 4000
_NEWTON_STEPS = 500
_HESSIAN_ROWS_PER_LANDMARK = 16
_BATCH_ROWS = 2048


def fit_nystrom(gram: Gram, formulation: Formulation, control: Control, seed: int) -> Machine:
    """`control.tol` bounds the duality gap as a share of the objective, both under the approximate kernel."""
    problem = formulation.problem
    if gram.indefinite or problem.is_unbounded:
        needs = "a positive semidefinite kernel" if gram.indefinite else "a finite C"
        raise Invalid(f'solver "nystrom" needs {needs}. Use solver "block".', field="solver")
    rows = problem.rows[: len(problem.rows) // formulation.copies]
    chosen = _landmarks(gram.first_equal, rows, seed)
    merged = Merged(problem, gram.first_equal)
    newton = _Newton(gram, merged.problem, rows[chosen])
    solution = merged.split(newton.run(control))
    unit = checked_unit(gram, formulation, solution)
    machine, coefficients = formulation.machine(gram, solution), np.zeros(len(rows))
    coefficients[chosen] = newton.whitening @ newton.w / unit
    norm = float(np.linalg.norm(newton.w)) / unit
    return machine._replace(
        coefficients=coefficients,
        at_bound=np.zeros(len(rows), bool),
        kkt_gap=None,
        duality_gap=newton.gap / unit**2,
        margin=2 / norm if machine.margin and norm else None,
    )


def _landmarks(first_equal: Array, rows: Array, seed: int) -> Array:
    """Positions of distinct rows, at random. The draw is over all rows, so class pairs share landmarks."""
    _, distinct = np.unique(first_equal[rows], return_index=True)
    tickets = np.random.default_rng(seed).random(len(first_equal))[rows[distinct]]
    count = min(max(LEAST_LANDMARKS, 2 * math.isqrt(len(rows))), MOST_LANDMARKS)
    return np.sort(distinct[np.argsort(tickets)[:count]])


def _root(rising: Callable[[float], float], step: float) -> float:
    """Where a function that never falls is 0. The search starts at 0, with this step."""
    first, near = rising(0.0), 0.0
    far = -math.copysign(step, first)
    for _ in range(60 if first else 0):
        if rising(far) * first <= 0:
            return float(optimize.brentq(rising, near, far, xtol=1e-12 * step, disp=False))
        near, far = far, 4 * far
    return 0.0  # A flat end: nu is at its limit, and every variable at its bound.


class _Newton:
    def __init__(self, gram: Gram, problem: Problem, landmarks: Array) -> None:
        self.gram, self.problem, self.landmarks = gram, problem, landmarks
        self.columns = Columns(gram, problem.rows, np.float64)
        values, vectors = np.linalg.eigh(finite(gram.block(landmarks, landmarks)))
        kept = values > 1e-11 * values[-1]
        self.whitening = vectors[:, kept] / np.sqrt(values[kept])
        self.members = [np.flatnonzero(problem.groups == group) for group in range(problem.groups.max() + 1)]
        self.totals = np.array([problem.start[own].sum() for own in self.members])
        self.offsets = np.zeros(len(self.members))
        # Start with each group's total spread evenly over its variables.
        bounds = problem.lower + problem.upper
        shares = [
            total and total / bounds[own].sum() for total, own in zip(self.totals, self.members, strict=True)
        ]
        self.centre = self.beta = bounds * np.array(shares)[problem.groups]
        self.w = self.pulled = self.pull(self.beta)  # `pulled` is phi' beta, which equals w at the optimum.
        self.r = self.push(self.w) + problem.linear
        # How far beta moves for a unit of r. At first a corner is as wide as r's spread.
        self.give = abs(bounds) / (float(self.r.std()) or 1.0)
        self.gap = math.inf

    def push(self, w: Array) -> Array:
        return finite(self.columns.product(self.landmarks, self.whitening @ w))

    def pull(self, beta: Array) -> Array:
        used = np.flatnonzero(beta)
        return self.gram.product(self.problem.rows[used], beta[used], self.landmarks) @ self.whitening

    def beta_at(self, r: Array) -> Array:
        return np.clip(self.centre - self.give * r, self.problem.lower, self.problem.upper)

    def settle(self) -> None:
        """Choose the offsets that make beta feasible, so that it bounds the optimum from below."""
        for group, own in enumerate(self.members):
            free, give = (self.centre - self.give * self.r)[own], self.give[own]
            lower, upper = self.problem.lower[own], self.problem.upper[own]
            shortfall = partial(_shortfall, self.totals[group], free, give, lower, upper)
            shift = _root(shortfall, float((upper[0] - lower[0]) / give[0]))
            self.offsets[group] += shift
            self.r[own] += shift
        beta = self.beta_at(self.r)
        self.beta, self.pulled = beta, self.pulled + self.pull(beta - self.beta)

    def curvature(self, some: Array) -> Array:
        size = len(self.w) + len(self.offsets)
        total = np.zeros((size, size))
        for start in range(0, len(some), _BATCH_ROWS):
            batch = some[start : start + _BATCH_ROWS]
            phi = self.gram.block(self.problem.rows[batch], self.landmarks) @ self.whitening
            indicators = np.eye(len(self.offsets))[self.problem.groups[batch]]
            scaled = np.hstack([phi, indicators]) * np.sqrt(self.give[batch])[:, None]
            total += scaled.T @ scaled
        return total

    def step(self) -> None:
        free = np.flatnonzero((self.beta > self.problem.lower) & (self.beta < self.problem.upper))
        some = free[spaced(len(free), _HESSIAN_ROWS_PER_LANDMARK * len(self.landmarks))]
        hessian = sum(
            run_all([partial(self.curvature, part) for part in np.array_split(some, thread_count())])
        )
        hessian = np.asarray(hessian) * (len(free) / max(len(some), 1))
        ridge = np.append(np.ones(len(self.w)), np.full(len(self.offsets), 1e-6 * self.give.mean()))
        hessian += np.diag(ridge + 1e-13 * hessian.diagonal().max())
        gradient = np.append(self.w - self.pulled, np.zeros(len(self.offsets)))
        dw, db = np.split(-linalg.cho_solve(linalg.cho_factor(hessian), gradient), [len(self.w)])
        dr = self.push(dw) + db[self.problem.groups]
        length = _root(
            lambda t: (self.w + t * dw) @ dw + db @ self.totals - self.beta_at(self.r + t * dr) @ dr, 1.0
        )
        self.w, self.offsets, self.r = self.w + length * dw, self.offsets + length * db, self.r + length * dr

    def solution(self, iterations: int, reason: StopReason) -> Solution:
        objective = float(self.pulled @ self.pulled / 2 + self.problem.linear @ self.beta)
        gradient = self.r - self.offsets[self.problem.groups]
        return Solution(self.beta, gradient, -self.offsets, 0.0, objective, iterations, reason)

    def run(self, control: Control) -> Solution:
        for iteration in range(_NEWTON_STEPS):
            self.settle()
            solution = self.solution(iteration, "converged")
            corners, residual = (
                duality_gap(self.problem.state(solution.beta, solution.gradient), solution.levels),
                float(np.sum((self.w - self.pulled) ** 2)) / 2,
            )
            self.gap, wanted = corners + residual, control.tol * abs(solution.objective)
            if self.gap <= wanted:
                return solution
            if control.deadline is not None and time.monotonic() > control.deadline:
                return solution._replace(stop_reason="deadline")
            if control.progress:
                control.progress(iteration / (iteration + 15))
            if residual < 10 * corners and corners > wanted / 2:
                self.centre, self.give = self.beta, self.give * 2
                self.settle()
            self.step()
        self.settle()
        return self.solution(_NEWTON_STEPS, "iteration_limit")


def _shortfall(total: float, free: Array, give: Array, lower: Array, upper: Array, shift: float) -> float:
    return total - float(np.clip(free - give * shift, lower, upper).sum())
