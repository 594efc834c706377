"""A model's machines: one for each pair of classes (each class, under squared loss), or else one."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from kernelsvm import solver
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.tasks.costs import row_costs
from kernelsvm.learning.tasks.labels import show_label
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.solver import Control, Gram, Machine
from kernelsvm.solver.least_squares.exact import fit_exactly
from kernelsvm.solver.least_squares.landmarks import fit_on_landmarks
from kernelsvm.solver.least_squares.system import System
from kernelsvm.threads import run_all, thread_count

Progress: TypeAlias = Callable[[float], None]

DEFAULT_EPSILON_DEVIATIONS = 0.1


class Subproblem(NamedTuple):
    """What one machine learns. Its function, in the caller's units, is centre + spread * score."""

    task: str
    rows: Array  # Positions in the training rows; all cost more than 0.
    targets: Array  # Signs, or quantities in the machine's units.
    costs: Array
    nu: float | None
    epsilon: float = 0.0  # In the machine's units.
    centre: float = 0.0
    spread: float = 1.0
    name: str = ""  # For messages, where a model has several parts.

    @property
    def hard_margin(self) -> bool:
        return bool(np.isinf(self.costs[0]))

    @property
    def lacks_a_class(self) -> bool:
        """A fold may, where it keeps groups together or trains on the past."""
        return self.task == "classification" and abs(self.targets.sum()) == len(self.targets)

    def formulation(self) -> solver.Formulation:
        rows, targets, costs, nu = self.rows, self.targets, self.costs, self.nu
        if nu is None:
            if self.task == "regression":
                return solver.Regression(rows, targets, costs, self.epsilon)
            return solver.Classification(rows, targets, costs)
        if self.task == "novelty":
            return solver.Novelty(rows, costs, nu)
        kind = solver.NuRegression if self.task == "regression" else solver.NuClassification
        return kind(rows, targets, costs, nu)

    def tolerance(self, tol: float) -> float:
        """Novelty scores grow with nu times the rows. Where that is under 1, `tol` would swamp them."""
        if self.task == "novelty" and self.nu:
            return tol * min(1.0, self.nu * float(self.costs.sum()))
        return tol


class SubproblemFit(NamedTuple):
    part: Subproblem
    machine: Machine


Solve: TypeAlias = Callable[[Subproblem, Control, Machine | None], Machine]


def subproblems_of(targets: Targets, options: FitOptions) -> list[Subproblem]:
    """Class pairs come in `class_pairs` order."""
    costs = row_costs(targets.weights, options)
    if targets.task != "classification":
        return [_whole(targets, costs, options)]
    classes, codes = targets.classes, targets.values
    if options.is_squared and len(classes) > 2:
        rows = np.flatnonzero(costs)
        # At half size, the difference of two aims at -1 and 1, as a pair's own machine does.
        whole = Subproblem(targets.task, rows, codes, costs[rows], None, spread=0.5)
        return [whole._replace(targets=np.where(codes[rows] == at, 1.0, -1.0)) for at in range(len(classes))]
    members = [np.flatnonzero((codes == code) & (costs > 0)) for code in range(len(classes))]

    def pair(first: int, second: int) -> Subproblem:
        rows = np.sort(np.concatenate([members[first], members[second]]))
        name = f"Classes {show_label(classes[first])} and {show_label(classes[second])}"
        signs = np.where(codes[rows] == second, 1.0, -1.0)
        return Subproblem(
            targets.task, rows, signs, costs[rows], options.nu, name=name if len(classes) > 2 else ""
        )

    return [pair(*both) for both in class_pairs(len(classes)).T.tolist()]


def _whole(targets: Targets, costs: Array, options: FitOptions) -> Subproblem:
    rows = np.flatnonzero(costs)
    part = Subproblem(targets.task, rows, targets.values[rows], costs[rows], options.nu)
    if targets.task == "novelty":
        return part
    centre, deviation = targets.mean_and_deviation()
    part = part._replace(targets=np.clip(part.targets, *targets.limits))
    epsilon = DEFAULT_EPSILON_DEVIATIONS * deviation if options.epsilon is None else options.epsilon
    # Any tube wider than the targets gives the same flat model, and a far wider one would round them away.
    epsilon = min(epsilon, float(np.ptp(part.targets)))
    if options.scale == "none" and not options.is_squared:
        return part._replace(epsilon=epsilon)
    spread = deviation or 1.0
    standard = (part.targets - centre) / spread
    return part._replace(targets=standard, epsilon=epsilon / spread, centre=centre, spread=spread)


def fit_subproblems(
    solve: Solve,
    parts: Sequence[Subproblem],
    control: Control,
    start: Sequence[SubproblemFit] | None,
    parallel: bool,
) -> list[SubproblemFit]:
    """`parallel` says whether `solve` may run on several threads."""
    progress = _JointProgress([len(part.rows) for part in parts], control.progress)

    def fit_part(at: int, part: Subproblem) -> SubproblemFit:
        own = replace(control, tol=part.tolerance(control.tol), progress=partial(progress.advance, at))
        try:
            earlier = start[at].machine if start else None
            machine = _constant(part) if part.lacks_a_class else solve(part, own, earlier)
        except Invalid as error:
            if error.code not in ("not_separable", "nu_too_small") or not part.name:
                raise
            raise Invalid(f"{part.name}: {error.message}", code=error.code, errors=error.errors) from error
        progress.advance(at, 1.0)
        return SubproblemFit(part, machine)

    fits = [partial(fit_part, at, part) for at, part in enumerate(parts)]
    # A part fitted on the pool gets one thread. With few parts, that would leave cores idle.
    if parallel and len(fits) >= 2 * thread_count():
        return list(run_all(fits))
    return [fit() for fit in fits]


def fit_together(
    gram: Gram, parts: Sequence[Subproblem], control: Control, n_landmarks: int, seed: int
) -> list[SubproblemFit]:
    """Under squared loss, all parts share one solve. It is exact if `n_landmarks` is 0."""
    system = System(parts[0].rows, np.column_stack([part.targets for part in parts]), parts[0].costs)
    if n_landmarks:
        machines = fit_on_landmarks(gram, system, control, n_landmarks, seed)
    else:
        machines = fit_exactly(gram, system, control)
    return list(map(SubproblemFit, parts, machines))


def _constant(part: Subproblem) -> Machine:
    """It votes for the class that is there."""
    nothing, bias = np.zeros(len(part.rows)), float(np.sign(part.targets.sum()))
    return Machine(nothing, bias, True, "converged", 0, 0.0, 0.0, 0.0, None, part.targets, nothing > 0)


class _JointProgress:
    """Turns the progress of parts that run side by side into one figure that never falls."""

    def __init__(self, sizes: list[int], report: Progress | None) -> None:
        self._sizes, self._total, self._report = sizes, sum(sizes), report
        self._fractions = [0.0] * len(sizes)
        self._done = 0.0
        self._lock = threading.Lock()

    def advance(self, at: int, fraction: float) -> None:
        with self._lock:
            if self._report is None or fraction <= self._fractions[at]:
                return
            self._done += (fraction - self._fractions[at]) * self._sizes[at]
            self._fractions[at] = fraction
            self._report(min(1.0, self._done / self._total))
