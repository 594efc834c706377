"""Conjugate gradients on all rows, kept to coefficients that add up to 0 (Gould, Hribar and Nocedal, 2001).

Steps run in float32 where that is safe. Only a float64 residual can declare convergence.
"""

import math
import time
from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import linalg

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.solver.formulations import Machine
from kernelsvm.solver.least_squares.landmarks import BAND_ROWS, whitening
from kernelsvm.solver.least_squares.products import Products, cache_bytes
from kernelsvm.solver.least_squares.system import System
from kernelsvm.solver.problem import Control, Gram, StopReason, finite
from kernelsvm.threads import run_all

# Up to this many rows, factoring the whole matrix is quicker than any approximation of it.
_DIRECT_ROWS = 1200
# Iterations go astray on an indefinite matrix, so it is factored whole, in up to 512 MB.
_MOST_INDEFINITE_ROWS = 8000
_MOST_LANDMARKS = 1500
_PRECONDITIONER_CELLS = 2**26
_BLOCK_ROWS, _SKETCH_WIDTH = 384, 64
_MOST_ITERATIONS = 2000
# The diagonal's 1 / cost must be this share of the kernel's values, or float32's rounding would swamp it.
_FLOAT32_RIDGE = 2e-5


def fit_exactly(gram: Gram, system: System, control: Control) -> list[Machine]:
    """`control.tol` bounds the spread of each machine's residuals, which is its KKT gap."""
    ridge, n_rows = 1 / system.costs[:, None], len(system.rows)
    if gram.indefinite and n_rows > _MOST_INDEFINITE_ROWS:
        message = f"Squared loss takes at most {_MOST_INDEFINITE_ROWS:,} rows with an indefinite kernel."
        raise Invalid(f"{message} Use another loss or kernel.", field="loss")
    is_direct = n_rows <= _DIRECT_ROWS or gram.indefinite
    is_safe = not is_direct and ridge.min() > _FLOAT32_RIDGE * abs(gram.diagonal[system.rows]).max()
    exact = Products(gram, system.rows, np.float64, 0 if is_safe or gram.indefinite else cache_bytes())
    quick = Products(gram, system.rows, np.float32, cache_bytes()) if is_safe else exact
    search = _Search(system, _inverse(gram, system, is_direct), control)
    coefficients, sums, last_gap = np.zeros(system.targets.shape), np.zeros(system.targets.shape), math.inf
    while True:
        residuals = system.targets - sums - ridge * coefficients
        gap = float(np.ptp(residuals, axis=0).max())
        reason = "converged" if gap <= control.tol else search.stop_reason()
        if not reason and gap > last_gap / 2:
            if quick is exact:
                reason = "precision"
            quick = exact = Products(gram, system.rows, np.float64, cache_bytes())
        if reason:
            machines = system.machines(coefficients, sums, search.iterations, reason, is_exact=True)
            return [each._replace(duality_gap=None) for each in machines] if gram.indefinite else machines
        wanted = max(0.8 * control.tol, gap * (1e-12 if quick is exact else 1e-5))
        coefficients, last_gap = coefficients + search.step(quick, residuals, wanted), gap
        sums = finite(exact(coefficients))


class _Search:
    def __init__(self, system: System, inverse: Callable[[Array], Array], control: Control) -> None:
        self.iterations, self._progress = 0, 0.0
        self._ridge, self._inverse, self._control = 1 / system.costs[:, None], inverse, control
        self._of_ones = inverse(np.ones((len(system.rows), 1)))
        self._first_gap = float(np.ptp(system.targets, axis=0).max())

    def stop_reason(self) -> StopReason | None:
        deadline = self._control.deadline
        if self.iterations and deadline is not None and time.monotonic() > deadline:
            return "deadline"
        limit = self._control.iteration_limit or _MOST_ITERATIONS
        return "iteration_limit" if self.iterations >= limit else None

    def step(self, products: Products, residuals: Array, wanted: float) -> Array:
        """What to add to the coefficients, to bring the residuals within `wanted` of each other."""
        step, direction = np.zeros(residuals.shape), np.zeros(residuals.shape)
        last_size = np.zeros(residuals.shape[1])
        while (gap := np.ptp(residuals, axis=0).max()) > wanted and not self.stop_reason():
            self._report(gap)
            # The bias takes what the residuals have in common, and then the move adds up to 0.
            residuals = residuals - self._of_ones.T @ residuals / self._of_ones.sum()
            move = self._inverse(residuals)
            move -= self._of_ones * (move.sum(axis=0) / self._of_ones.sum())
            size = (residuals * move).sum(axis=0)
            direction, last_size = move + direction * _ratio(size, last_size), size
            change = products(direction) + self._ridge * direction
            self.iterations += 1
            if not np.isfinite(change).all():
                break
            length = _ratio(size, (direction * change).sum(axis=0))
            step += length * direction
            residuals -= length * change
        return step

    def _report(self, gap: float) -> None:
        if self._control.progress and self._first_gap > self._control.tol:
            done = math.log(self._first_gap / gap) / math.log(2 * self._first_gap / self._control.tol)
            self._progress = min(max(self._progress, done), 1.0)
            self._control.progress(self._progress)


def _ratio(above: Array, below: Array) -> Array:
    """0 for a machine that has nothing left to solve."""
    return np.divide(above, below, out=np.zeros(len(above)), where=below != 0)


def _inverse(gram: Gram, system: System, is_direct: bool) -> Callable[[Array], Array]:
    """Roughly, vectors -> (K + diag(1 / costs))^-1 @ vectors."""
    # Without this floor, rounding could make the preconditioner singular.
    ridge = np.maximum(1 / system.costs, 1e-10 * abs(gram.diagonal[system.rows]).max())
    if not is_direct:
        return _Preconditioner(gram, system.rows, ridge)
    matrix = finite(gram.square(system.rows))
    matrix[np.diag_indices_from(matrix)] += ridge
    factors = linalg.lu_factor(matrix.T, overwrite_a=True)
    return partial(linalg.lu_solve, factors, check_finite=False)


class _Preconditioner:
    """Inverts F F' + B: the kernel as landmarks see it, and what they miss among nearby rows.

    Quinonero-Candela and Rasmussen (JMLR 2005) call this the partially independent approximation.
    """

    def __init__(self, gram: Gram, rows: Array, ridge: Array) -> None:
        count = min(6 * math.isqrt(len(rows)), _MOST_LANDMARKS, _PRECONDITIONER_CELLS // len(rows) + 1)
        random = np.random.default_rng(0)
        landmarks, whiten = whitening(gram, random.permutation(rows)[:count])

        def features(some: Array) -> Array:
            return finite(gram.block(some, landmarks)) @ whiten

        bands = np.array_split(rows, math.ceil(len(rows) / BAND_ROWS))
        low_rank = np.concatenate(run_all([partial(features, band) for band in bands]))
        sketch = low_rank @ random.normal(size=(len(landmarks), _SKETCH_WIDTH))
        self._blocks = _halved(sketch, np.arange(len(rows)))

        def prepare(block: Array) -> tuple[Array, Array]:
            own = low_rank[block]
            missed = gram.square(rows[block]) - own @ own.T
            root = np.linalg.inv(_root(finite(missed), ridge[block]))
            return root, root @ own

        self._factors = run_all([partial(prepare, block) for block in self._blocks])
        halves = self._factors[::2], self._factors[1::2]
        inner = np.sum(run_all([partial(_overlaps, half) for half in halves]), axis=0)
        self._inner = linalg.lu_factor(inner + np.eye(len(inner)) * (1 + 1e-13 * inner.max(initial=0)))

    def __call__(self, vectors: Array) -> Array:
        pairs = list(zip(self._blocks, self._factors, strict=True))
        scaled = [root @ vectors[block] for block, (root, _) in pairs]
        shared = sum(own.T @ each for (_, own), each in zip(self._factors, scaled, strict=True))
        shared, out = linalg.lu_solve(self._inner, shared, check_finite=False), vectors.copy()
        for (block, (root, own)), each in zip(pairs, scaled, strict=True):
            out[block] = root.T @ (each - own @ shared)
        return out


def _overlaps(factors: list[tuple[Array, Array]]) -> Array:
    return np.asarray(sum(own.T @ own for _, own in factors))


def _root(matrix: Array, ridge: Array) -> Array:
    """The Cholesky factor of matrix + diag(ridge), or of its diagonal if it is not definite."""
    try:
        return np.linalg.cholesky(matrix + np.diag(ridge))
    except np.linalg.LinAlgError:
        return np.diag(np.sqrt(abs(matrix.diagonal()) + ridge))


def _halved(points: Array, some: Array) -> list[Array]:
    """Blocks of nearby points: each set is cut across the direction in which it spreads most."""
    if len(some) <= _BLOCK_ROWS:
        return [some]
    centred = points[some] - points[some].mean(axis=0)
    along = centred @ np.linalg.eigh(centred.T @ centred)[1][:, -1:]
    halves = np.array_split(some[np.argsort(along.sum(axis=1), kind="stable")], 2)
    return [block for half in halves for block in _halved(points, half)]
