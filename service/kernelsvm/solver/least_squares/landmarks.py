"""Squared loss where only some rows, the landmarks, have coefficients. Every row counts in the loss."""

import math
from functools import partial

import numpy as np
from scipy import linalg
from scipy.linalg import lapack

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.solver.formulations import Machine
from kernelsvm.solver.least_squares.system import System
from kernelsvm.solver.problem import Control, Gram, finite
from kernelsvm.threads import run_all

BAND_ROWS = 1024
# A landmark adds nothing once the others explain all but this share of the largest k(x, x).
_EXPLAINED = 1e-7
_PANEL = 512


def _independent(gram: Gram, rows: Array) -> tuple[Array, Array]:
    """The positions of rows that the others do not explain, and the Cholesky factor of their matrix."""
    matrix = finite(gram.square(rows))
    tol = _EXPLAINED * max(matrix.diagonal().max(), 0)
    factor, order, rank, _ = lapack.dpstrf(matrix.T, tol=tol, lower=True, overwrite_a=True)
    return order[:rank] - 1, np.tril(factor[:rank, :rank])


def whitening(gram: Gram, rows: Array) -> tuple[Array, Array]:
    """Landmarks and W: with phi = k(., landmarks) @ W, k(x, y) is near phi(x) . phi(y)."""
    kept, factor = _independent(gram, rows)
    return rows[kept], lapack.dtrtri(factor, lower=True)[0].T if len(kept) else factor


def fit_on_landmarks(gram: Gram, system: System, control: Control, count: int, seed: int) -> list[Machine]:
    """Half of the landmarks are drawn evenly. The rest go where a rough first fit errs most."""
    if gram.indefinite:
        message = 'solver "nystrom" needs a positive semidefinite kernel. Use solver "block".'
        raise Invalid(message, field="solver")
    tickets = np.random.default_rng(seed).exponential(size=len(system.rows))
    chosen = np.argsort(tickets)[:count]
    if count < len(system.rows):
        _, sums = _solve(gram, system, chosen[: math.ceil(count / 5)], Control())
        errors = system.targets - sums
        errors = np.linalg.norm(errors - np.average(errors, 0, system.costs), axis=1) * system.costs
        tickets[chosen[: count // 2]] = 0
        chosen = np.argsort(tickets / np.maximum(errors, 1e-100))[:count]
    coefficients, sums = _solve(gram, system, chosen, control)
    return system.machines(coefficients, sums, 1, "converged", is_exact=False)


def _solve(gram: Gram, system: System, chosen: Array, control: Control) -> tuple[Array, Array]:
    """By the normal equations, which are added up a band of rows at a time. Coefficients, and K @ those."""
    chosen = chosen[_independent(gram, system.rows[chosen])[0]]
    landmarks, shares = system.rows[chosen], system.costs / system.costs.sum()
    targets = system.targets - shares @ system.targets
    bands = [slice(start, start + BAND_ROWS) for start in range(0, len(shares), BAND_ROWS)]
    panels = [slice(start, start + _PANEL) for start in range(0, len(chosen), _PANEL)]
    normal = gram.square(landmarks)
    # Taking a rough mean off first keeps the digits that the true mean would cancel.
    rough, mean = normal.mean(axis=0) if len(chosen) else np.zeros(0), np.zeros(len(chosen))
    normal /= system.costs.sum()
    pull = np.zeros((len(chosen), targets.shape[1]))
    for done, band in enumerate(bands):
        roots = np.sqrt(shares[band, None])
        values = finite(gram.block(system.rows[band], landmarks))
        values -= rough
        values *= roots
        mean += roots[:, 0] @ values
        pull += values.T @ (roots * targets[band])
        run_all([partial(_add_panel, normal, values, panel) for panel in panels[::-1]])
        if control.progress:
            control.progress(0.9 * done / len(bands))
    normal -= np.outer(mean, mean)
    normal[np.diag_indices(len(chosen))] *= 1 + 1e-15 * len(chosen)
    coefficients = np.zeros(targets.shape)
    coefficients[chosen] = own = _solved(normal, pull)
    return coefficients, np.concatenate([gram.block(system.rows[band], landmarks) @ own for band in bands])


def _add_panel(normal: Array, values: Array, panel: slice) -> None:
    """Only on and below the diagonal."""
    normal[panel, : panel.stop] += values[:, panel].T @ values[:, : panel.stop]


def _solved(lower: Array, right: Array) -> Array:
    """Pivoting leaves out the landmarks that rounding has made redundant."""
    factor, order, rank, _ = lapack.dpstrf(lower.T, lower=False, overwrite_a=True)
    kept, found = order[:rank] - 1, np.zeros(right.shape)
    found[kept] = linalg.cho_solve((factor[:rank, :rank], False), right[kept], check_finite=False)
    return found
