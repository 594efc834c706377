"""Fits a model's machines: small class pairs in one batch, others one by one, squared loss all together."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Basis
from kernelsvm.kernels.widths import spaced
from kernelsvm.learning.tasks.subproblems import Progress, Subproblem, Subproblems
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.solver import Control, Gram, Machine, fit_machine
from kernelsvm.solver.batch import Classifiers, fit_classifiers
from kernelsvm.solver.cached_gram import CachedGram, is_worth_caching
from kernelsvm.solver.compiled_descent import MOST_VARIABLES, WHOLE_MATRIX
from kernelsvm.solver.least_squares.exact import fit_exactly
from kernelsvm.solver.least_squares.landmarks import fit_on_landmarks
from kernelsvm.solver.least_squares.system import System
from kernelsvm.solver.machines import Machines
from kernelsvm.threads import run_all, thread_count

Solve: TypeAlias = Callable[[Subproblem, Control, Machine | None], Machine]

# Every pair with a class needs that class's own block of the matrix.
_PAIRS_WORTH_A_MATRIX = 10
# Without the matrix, a fit works out about so many kernel rows.
_ROWS_A_SUPPORT_VECTOR = 4
# A kernel that looks its values up has a matrix for two groups of classes at a time, each of so many rows.
_GROUP_ROWS = 1500


class Fits(NamedTuple):
    parts: Subproblems
    machines: Machines

    @classmethod
    def starting_from(cls, parts: Subproblems, earlier: "Fits | None") -> "Fits":
        return cls(parts, earlier.machines.restarted() if earlier else Machines.unfitted(parts.starts))


def fit_each(solve: Solve, fits: Fits, control: Control, *, parallel: bool) -> None:
    """`parallel` says whether `solve` may run on several threads."""
    progress = _JointProgress(fits.parts, control.progress)
    _one_by_one(solve, fits, np.arange(len(fits.parts)), control, progress, parallel)


def fit_by_blocks(basis: Basis, gram: Gram | None, fits: Fits, control: Control) -> None:
    """With our exact solver. `gram` may stand in for `basis`."""
    parts, left = fits.parts, np.arange(len(fits.parts))
    fit = partial(_fit_chosen, basis, fits, control, _JointProgress(parts, control.progress))
    are_small = bool(parts.sizes.max() <= WHOLE_MATRIX)
    if (
        gram is None
        and len(parts) >= _PAIRS_WORTH_A_MATRIX
        and is_worth_caching(basis, in_whole_blocks=are_small)
    ):
        share = 1.0  # Of the rows that become support vectors. Two pairs show it.
        if not (basis.looks_up or are_small):
            fit(basis, pilots := spaced(len(parts), 2))
            left = np.delete(left, pilots)
            n_used = sum(np.count_nonzero(fits.machines.get(at).coefficients) for at in pilots)
            share = n_used / max(parts.sizes[pilots].sum(), 1)
        if _ROWS_A_SUPPORT_VECTOR * share * (parts.sizes**2.0).sum() > len(basis) ** 2 / 2:
            gram = CachedGram.of(basis)
    fit(gram or basis, left)


def _fit_chosen(
    basis: Basis, fits: Fits, control: Control, progress: "_JointProgress", gram: Gram, chosen: Array
) -> None:
    parts, is_left = fits.parts, np.zeros(len(fits.parts), bool)
    is_left[chosen] = True
    classifiers = Classifiers(parts.starts, parts.rows, parts.targets, parts.costs, parts.nu)
    for shared, some in _batches(basis, gram, parts, chosen) if len(parts) > 1 else ():
        own, is_left[some] = shared(), False
        finish = partial(_fit_part, partial(_by_blocks, own), fits, replace(control, progress=None))
        fit_classifiers(
            own, classifiers, some, fits.machines, replace(control, progress=progress.of(some)), finish
        )
    _one_by_one(partial(_by_blocks, gram), fits, np.flatnonzero(is_left), control, progress, True)


def _by_blocks(gram: Gram, part: Subproblem, control: Control, start: Machine | None) -> Machine:
    return fit_machine(gram, part.formulation(), control, start)


def _batches(
    basis: Basis, gram: Gram, parts: Subproblems, chosen: Array
) -> list[tuple[Callable[[], Gram], Array]]:
    """The small pairs among those, in batches that each have what compiled code needs of the kernel."""
    if not gram.looks_up:
        small = chosen[parts.sizes[chosen] <= MOST_VARIABLES]
        return [(lambda: gram, small)] if len(small) else []
    sizes = parts.class_sizes
    groups = np.where(sizes <= _GROUP_ROWS, np.cumsum(sizes * (sizes <= _GROUP_ROWS)) // _GROUP_ROWS, -1)
    first, second = groups[class_pairs(len(sizes))[:, chosen]]
    keys = np.where(np.minimum(first, second) < 0, -1, first * (groups.max() + 1) + second)
    batches = [chosen[keys == key] for key in np.unique(keys[keys >= 0])]
    return [(partial(CachedGram.of, basis, parts.rows_of(some)), some) for some in batches]


def _fit_part(solve: Solve, fits: Fits, control: Control, at: int) -> None:
    part, start = fits.parts[at], fits.machines.get(at)
    own = replace(control, tol=part.tolerance(control.tol))
    try:
        # Without a bound, a batch may have climbed beyond where rounding hides that there is no margin.
        machine = (
            _constant(part) if part.lacks_a_class else solve(part, own, None if part.hard_margin else start)
        )
    except Invalid as error:
        if error.code not in ("not_separable", "nu_too_small") or len(fits.parts) == 1:
            raise
        message = f"{fits.parts.name(at)}: {error.message}"
        raise Invalid(message, code=error.code, errors=error.errors) from error
    fits.machines.put(at, machine._replace(iterations=start.iterations + machine.iterations))


def _one_by_one(
    solve: Solve, fits: Fits, chosen: Array, control: Control, progress: "_JointProgress", parallel: bool
) -> None:
    def fit_part(at: int) -> None:
        report = progress.of(np.array([at]))
        _fit_part(solve, fits, replace(control, progress=report), at)
        report(1.0)

    # A part on the pool gets one thread. So one that is a large share of the work left runs alone, on all.
    chosen = chosen[np.argsort(-fits.parts.sizes[chosen], kind="stable")]
    work = fits.parts.sizes[chosen] ** 2.0
    is_shared = parallel & (2 * thread_count() * work <= np.cumsum(work[::-1])[::-1])
    n_alone = int(is_shared.argmax()) if is_shared.any() else len(chosen)
    for at in chosen[:n_alone].tolist():
        fit_part(at)
    run_all([partial(fit_part, at) for at in chosen[n_alone:].tolist()])


def fit_together(gram: Gram, parts: Subproblems, control: Control, n_landmarks: int, seed: int) -> Fits:
    """Under squared loss, all parts share one solve. It is exact if `n_landmarks` is 0."""
    first, fits = parts[0], Fits.starting_from(parts, None)
    system = System(
        first.rows, np.array(parts.targets.reshape(len(parts), -1).T, float, order="C"), first.costs
    )
    if n_landmarks:
        machines = fit_on_landmarks(gram, system, control, n_landmarks, seed)
    else:
        machines = fit_exactly(gram, system, control)
    for at, machine in enumerate(machines):
        fits.machines.put(at, machine)
    return fits


def _constant(part: Subproblem) -> Machine:
    """It votes for the class that is there."""
    nothing, bias = np.zeros(len(part.rows)), float(np.sign(part.targets.sum()))
    return Machine(nothing, bias, True, "converged", 0, 0.0, 0.0, 0.0, None, part.targets, nothing > 0)


class _JointProgress:
    """Turns the progress of parts that run side by side into one figure that never falls."""

    def __init__(self, parts: Subproblems, report: Progress | None) -> None:
        self._sizes, self._report = parts.sizes, report
        self._total, self._done = int(parts.starts[-1]), 0.0
        self._lock = threading.Lock()

    def of(self, chosen: Array) -> Progress:
        """What hears of the progress of these parts."""
        size, reached = int(self._sizes[chosen].sum()), 0.0

        def advance(fraction: float) -> None:
            nonlocal reached
            with self._lock:
                if self._report and fraction > reached:
                    self._done, reached = self._done + (fraction - reached) * size, fraction
                    self._report(min(1.0, self._done / self._total))

        return advance
