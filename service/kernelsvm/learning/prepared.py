"""Training rows made ready once (imputed, scaled, bound to a kernel), to be solved under any costs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Basis, FeatureSpace, Rows
from kernelsvm.kernels.scaling import robust_bounds
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.expansion import Expansion, support_rows
from kernelsvm.learning.libsvm import LibsvmSolver
from kernelsvm.learning.metric.features import gap_marks
from kernelsvm.learning.metric.learner import Learning, learn
from kernelsvm.learning.model import Model
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.preprocessing.fences import find_fences
from kernelsvm.learning.preprocessing.imputation import column_medians, impute
from kernelsvm.learning.preprocessing.wild_values import clipped, without_wild_targets
from kernelsvm.learning.solver_choice import Allowance
from kernelsvm.learning.tasks.subproblems import (
    Progress,
    Solve,
    Subproblem,
    SubproblemFit,
    fit_subproblems,
    fit_together,
    subproblems_of,
)
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.solver import Control, Gram, Machine, fit_machine, fit_nystrom
from kernelsvm.solver.cached_gram import CachedGram, is_worth_caching
from kernelsvm.solver.least_squares.sizing import affordable_landmarks

_PAIRS_WORTH_A_MATRIX = 10


@dataclass(frozen=True, eq=False)
class Prepared:
    """Takes resolved options. Those for `solve` may differ from `of`'s, except in kernel and scale."""

    rows: Rows  # Nothing is missing.
    targets: Targets
    medians: Array | None
    space: FeatureSpace
    learning: Learning | None  # For a learned kernel.
    allowance: Allowance

    @classmethod
    def of(
        cls,
        examples: Examples,
        options: FitOptions,
        seconds: float = math.inf,
        progress: Progress | None = None,
    ) -> "Prepared":
        """`seconds` is the time for this and one `solve`. `progress` hears of learning a kernel."""
        allowance = Allowance.of(options, seconds)
        given, counted, precomputed = examples.rows, examples.targets.counted, options.kernel.precomputed
        # A row of weight 0 shapes no median, scaling or gamma. A Gram matrix has none, and must stay square.
        shaping = given if precomputed or len(counted) == len(given) else given.take(counted)
        medians = None if precomputed else column_medians(shaping)
        if options.kernel.is_learned and medians is not None:
            marks = gap_marks(shaping.numbers, examples.layout, medians)
            medians = np.where(marks != 0, marks, medians)
        rows = impute(given, medians)
        shaping = rows if shaping is given else impute(shaping, medians)
        targets, is_auto = examples.targets, options.scale == "auto"
        if is_auto and options.kernel.extrapolates:
            bounds = robust_bounds(shaping.numbers, examples.layout, compress=False)
            rows, shaping = clipped(rows, bounds), clipped(shaping, bounds)
        learning, layout, is_novelty = None, examples.layout, targets.task == "novelty"
        if options.kernel.is_learned:
            own = targets.take(counted)
            learning = learn(
                options.kernel, layout, shaping, own, marks, options.seed, allowance.learning, progress
            )
            space = learning.space
        else:
            labels = targets.supervision
            space = FeatureSpace.fit(
                options.kernel, layout, shaping, options.scale, labels, novelty=is_novelty
            )
        if is_auto and targets.task == "regression":
            targets = without_wild_targets(targets, lambda: space.basis(rows))
        return cls(rows, targets, medians, space, learning, allowance)

    def settled(self, options: FitOptions) -> FitOptions:
        """With the C that learning has chosen, unless one was given."""
        if options.C is not None or self.learning is None:
            return options
        # The hinge pulls with a constant force, which matches the square's at an error of sqrt(ridge).
        C = self.learning.ridge ** (-1 if options.is_squared else -0.5)
        return replace(options, C=C / self.targets.weights[self.targets.counted].mean())

    @cached_property
    def basis(self) -> Basis:
        return self.space.basis(self.rows)

    @cached_property
    def _libsvm(self) -> LibsvmSolver:
        return LibsvmSolver(self.space, self.rows, self.basis)

    def fences(self) -> Array | None:
        if self.space.kernel.precomputed or not self.space.layout.n_features:
            return None
        counted = self.targets.counted
        rows = self.rows if len(counted) == len(self.rows) else self.rows.take(counted)
        return find_fences(rows, self.space.scope(), novelty=self.targets.task == "novelty")

    def solve(
        self,
        options: FitOptions,
        control: Control,
        start: Sequence[SubproblemFit] | None = None,
        gram: Gram | None = None,
    ) -> list[SubproblemFit]:
        """`start` is an earlier answer of this method, at another C. `gram` may stand in for `basis`."""
        ours, basis = options.solver != "libsvm", gram or self.basis
        parts = subproblems_of(self.targets, self.settled(options))
        if options.is_squared:
            return self._solve_squared(basis, parts, options, control)
        # Every pair with a class needs that class's own block of the matrix.
        if gram is None and options.solver == "block" and len(parts) >= _PAIRS_WORTH_A_MATRIX:
            basis = CachedGram(self.basis, self.basis.similarity()) if is_worth_caching(self.basis) else basis

        def solve_part(part: Subproblem, own: Control, earlier: Machine | None) -> Machine:
            if options.solver == "nystrom":
                return fit_nystrom(basis, part.formulation(), own, options.seed)
            return fit_machine(basis, part.formulation(), own, earlier)

        solve: Solve = solve_part if ours else self._libsvm
        # Each LIBSVM fit has a large cache and changes the process's warning filters, so they take turns.
        fits = fit_subproblems(solve, parts, control, start, parallel=ours)
        if self.targets.task == "novelty" and options.scale == "auto":
            return [_with_boundary_inside(fit, self.basis.first_equal, control.tol) for fit in fits]
        return fits

    def _solve_squared(
        self, gram: Gram, parts: Sequence[Subproblem], options: FitOptions, control: Control
    ) -> list[SubproblemFit]:
        seconds = self.allowance.solving
        if options.solver != "nystrom":
            own = replace(control, deadline=control.deadline or self.allowance.deadline)
            fits = fit_together(gram, parts, own, 0, options.seed)
            if control.deadline or fits[0].machine.stop_reason != "deadline":
                return fits
            seconds /= 4  # The budget has run out, and half-solved coefficients can be far off.
        count = affordable_landmarks(len(parts[0].rows), len(parts), self.basis.cost, seconds)
        return fit_together(gram, parts, control, count, options.seed)

    def model(self, options: FitOptions, fits: Sequence[SubproblemFit]) -> Model:
        """A model that predicts, but has no probabilities and no report yet."""
        options, (part, machine), epsilon = self.settled(options), fits[0], None
        expansion = self._expansion(fits, options.is_squared)
        if part.task == "regression" and not options.is_squared:
            found = part.spread * (part.epsilon if machine.epsilon is None else machine.epsilon)
            epsilon = float(found if options.epsilon is None else options.epsilon)
        support_targets = self.targets.values[expansion.training_rows]
        return Model(options, self.targets.classes, expansion, support_targets, self.medians, epsilon)

    def _expansion(self, fits: Sequence[SubproblemFit], is_squared: bool) -> Expansion:
        """Each row that supports any machine is kept once."""
        origins, values, bounded, functions = map(
            np.concatenate, zip(*(_support(at, fit) for at, fit in enumerate(fits)), strict=True)
        )
        training_rows, positions = np.unique(origins, return_inverse=True)
        # A regression whose tube holds every target has no support vector, nor has a fold of one class.
        is_flat = (
            is_squared or self.targets.task == "regression" or all(part.lacks_a_class for part, _ in fits)
        )
        if not len(training_rows) and not (is_flat and fits[0].machine.converged):
            message = 'The solver could not take a single step on these numbers. Try scale "standard".'
            raise Invalid(message, code="solver_failed", field="scale")
        at_bound = np.zeros(len(training_rows), bool)
        at_bound[positions[bounded]] = True
        expansion = Expansion(
            self.space,
            support_rows(self.space, self.rows, training_rows),
            training_rows,
            at_bound,
            sparse.csr_array((values, (positions, functions)), shape=(len(training_rows), len(fits))),
            np.array([part.centre + part.spread * machine.bias for part, machine in fits], np.float64),
            by_class=is_squared and len(fits) > 1,
        )
        return replace(expansion, bias=expansion.of_functions(expansion.bias))


def _with_boundary_inside(fit: SubproblemFit, first_equal: Array, tol: float) -> SubproblemFit:
    """A row on the boundary scores 0 only to within the tolerance, so rounding would decide what it is.

    The boundary moves out until it holds those that have copies, and leaves at most nu of the rows outside.
    """
    part, machine = fit
    rising, own = np.argsort(machine.scores), first_equal[part.rows]
    beyond_nu = np.cumsum(part.costs[rising]) > (part.nu or 0) * part.costs.sum()
    inside = np.append(rising[beyond_nu], np.flatnonzero(~machine.at_bound & (np.bincount(own)[own] > 1)))
    tolerance = part.tolerance(tol)
    shift = np.clip(0.01 * tolerance - machine.scores[inside].min(initial=np.inf), 0, 2 * tolerance)
    shift = min(float(shift), 0.1 * abs(machine.bias))
    return SubproblemFit(part, machine._replace(bias=machine.bias + shift, scores=machine.scores + shift))


def _support(function: int, fit: SubproblemFit) -> tuple[Array, Array, Array, Array]:
    """For each support vector: its training row, coefficient, whether at its bound, and `function`."""
    part, machine = fit
    used = np.flatnonzero(machine.coefficients)
    coefficients = machine.coefficients[used] * part.spread
    return part.rows[used], coefficients, machine.at_bound[used], np.full(len(used), function)
