"""Training rows made ready once (imputed, scaled, bound to a kernel), to be solved under any costs."""

import math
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
from kernelsvm.learning.tasks.fits import Fits, fit_by_blocks, fit_each, fit_together
from kernelsvm.learning.tasks.subproblems import Progress, Subproblem, Subproblems, subproblems_of
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.solver import Control, Gram, Machine, fit_nystrom
from kernelsvm.solver.least_squares.sizing import affordable_landmarks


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
        *,
        learned_on: Array | None = None,
        is_brief: bool = False,
    ) -> "Prepared":
        """`seconds` is the time for this and one `solve`. The arguments after it are for a learned kernel."""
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
            own = targets.take(counted if learned_on is None else learned_on)
            shaping = shaping if learned_on is None else rows.take(learned_on)
            learning = learn(
                options.kernel,
                layout,
                shaping,
                own,
                marks,
                options.seed,
                allowance.learning,
                progress,
                is_brief,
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

    def means(self) -> Array:
        """Of each feature, with wild values as the fit saw them."""
        counted = self.targets.counted
        return np.asarray(self.rows.numbers.T @ (np.bincount(counted, None, len(self.rows)) / len(counted)))

    def fences(self) -> Array | None:
        if self.space.kernel.precomputed or not self.space.layout.n_features:
            return None
        counted = self.targets.counted
        rows = self.rows if len(counted) == len(self.rows) else self.rows.take(counted)
        return find_fences(rows, self.space.scope(), novelty=self.targets.task == "novelty")

    def solve(
        self, options: FitOptions, control: Control, start: Fits | None = None, gram: Gram | None = None
    ) -> Fits:
        """`start` is an earlier answer of this method, at another C. `gram` may stand in for `basis`."""
        parts = subproblems_of(self.targets, self.settled(options))
        if options.is_squared:
            return self._solve_squared(gram or self.basis, parts, options, control)

        def on_landmarks(part: Subproblem, own: Control, _start: Machine | None) -> Machine:
            return fit_nystrom(gram or self.basis, part.formulation(), own, options.seed)

        fits = Fits.starting_from(parts, start)
        if options.solver == "nystrom":
            fit_each(on_landmarks, fits, control, parallel=True)
        elif options.solver == "libsvm":
            # Each fit has a large cache and changes the process's warning filters, so they take turns.
            fit_each(self._libsvm, fits, control, parallel=False)
        else:
            fit_by_blocks(self.basis, gram, fits, control)
        if self.targets.task == "novelty" and options.scale == "auto":
            machine = _with_boundary_inside(
                parts[0], fits.machines.get(0), self.basis.first_equal, control.tol
            )
            fits.machines.put(0, machine)
        return fits

    def _solve_squared(self, gram: Gram, parts: Subproblems, options: FitOptions, control: Control) -> Fits:
        seconds = self.allowance.solving
        if options.solver != "nystrom":
            own = replace(control, deadline=control.deadline or self.allowance.deadline)
            fits = fit_together(gram, parts, own, 0, options.seed)
            if control.deadline or fits.machines.get(0).stop_reason != "deadline":
                return fits
            seconds /= 4  # The budget has run out, and half-solved coefficients can be far off.
        count = affordable_landmarks(int(parts.sizes[0]), len(parts), self.basis.cost, seconds)
        return fit_together(gram, parts, control, count, options.seed)

    def model(self, options: FitOptions, fits: Fits) -> Model:
        """A model that predicts, but has no probabilities and no report yet."""
        options, parts, epsilon = self.settled(options), fits.parts, None
        expansion = self._expansion(fits, options.is_squared)
        if parts.task == "regression" and not options.is_squared:
            found = fits.machines.get(0).epsilon
            found = parts.spread * (parts.epsilon if found is None else found)
            epsilon = float(found if options.epsilon is None else options.epsilon)
        support_targets = self.targets.values[expansion.training_rows]
        return Model(options, self.targets.classes, expansion, support_targets, self.medians, epsilon)

    def _expansion(self, fits: Fits, is_squared: bool) -> Expansion:
        """Each row that supports any machine is kept once."""
        parts, machines = fits
        by_machine = (machines.coefficients * parts.spread, parts.rows.copy(), parts.starts.copy())
        coefficients = sparse.csc_array(by_machine, shape=(len(self.rows), len(parts)))
        coefficients.eliminate_zeros()
        coefficients = coefficients.tocsr()
        training_rows = np.flatnonzero(np.diff(coefficients.indptr))
        # A regression whose tube holds every target has no support vector, nor has a fold of one class.
        is_flat = is_squared or parts.task == "regression" or parts.has_one_class
        if not len(training_rows) and not (is_flat and machines.converged[0]):
            message = 'The solver could not take a single step on these numbers. Try scale "standard".'
            raise Invalid(message, code="solver_failed", field="scale")
        at_bound = np.zeros(len(self.rows), bool)
        at_bound[parts.rows[machines.at_bound]] = True
        starts = np.append(coefficients.indptr[training_rows], coefficients.indptr[-1])
        expansion = Expansion(
            self.space,
            support_rows(self.space, self.rows, training_rows),
            training_rows,
            at_bound[training_rows],
            sparse.csr_array(
                (coefficients.data, coefficients.indices, starts), (len(training_rows), len(parts))
            ),
            parts.centre + parts.spread * machines.figures["bias"],
            by_class=is_squared and len(parts) > 1,
        )
        return replace(expansion, bias=expansion.of_functions(expansion.bias))


def _with_boundary_inside(part: Subproblem, machine: Machine, first_equal: Array, tol: float) -> Machine:
    """A row on the boundary scores 0 only to within the tolerance, so rounding would decide what it is.

    The boundary moves out until it holds those that have copies, and leaves at most nu of the rows outside.
    """
    rising, own = np.argsort(machine.scores), first_equal[part.rows]
    beyond_nu = np.cumsum(part.costs[rising]) > (part.nu or 0) * part.costs.sum()
    inside = np.append(rising[beyond_nu], np.flatnonzero(~machine.at_bound & (np.bincount(own)[own] > 1)))
    tolerance = part.tolerance(tol)
    shift = np.clip(0.01 * tolerance - machine.scores[inside].min(initial=np.inf), 0, 2 * tolerance)
    shift = min(float(shift), 0.1 * abs(machine.bias))
    return machine._replace(bias=machine.bias + shift, scores=machine.scores + shift)
