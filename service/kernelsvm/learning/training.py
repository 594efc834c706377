"""The steps of a fit: check, prepare the kernel, solve each class pair, join them, and report."""

import time
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace, Layout, Rows
from kernelsvm.kernels.rows import Array
from kernelsvm.learning import diagnosis
from kernelsvm.learning.costs import cost_notices, row_costs
from kernelsvm.learning.expansion import Expansion
from kernelsvm.learning.labels import Labels, label_notices, read_classes
from kernelsvm.learning.libsvm import LibsvmSolver
from kernelsvm.learning.metrics import class_recalls, classification_metrics
from kernelsvm.learning.model import Model, Report, score_rows
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.pairs import PairFit, Progress, Solve, fit_pairs, join_pairs
from kernelsvm.learning.voting import winners
from kernelsvm.solver import Classification, fit_machine

# The solver holds a score beside a term of size 1, so the sign of a smaller one than this may be rounding.
_SOLVER_ROUNDING = 1e-9


def check(
    rows: Rows, layout: Layout, y: Array, options: FitOptions, sample_weight: Array | None = None
) -> None:
    """Raise those of `fit`'s refusals that need no kernel value, so that a doomed job is never queued."""
    _labels_and_costs(rows, layout, y, options, sample_weight)


def fit(
    rows: Rows,
    layout: Layout,
    y: Array,
    options: FitOptions,
    sample_weight: Array | None = None,
    progress: Progress | None = None,
) -> Model:
    """`y` is (n,) of bool, int64, float64 or str objects. `progress` hears 0 to 1, on any thread."""
    started = time.perf_counter()
    labels, costs = _labels_and_costs(rows, layout, y, options, sample_weight)
    options = replace(options, task="classification", solver=options.solver.replace("auto", "block"))
    space = FeatureSpace.fit(options.kernel, layout, rows, scale=options.scale)
    fits = _solve(space, rows, labels, costs, options, progress)
    expansion = join_pairs(space, rows, costs, fits)

    n_classes, counted = len(labels.classes), costs > 0
    truth, predicted = labels.codes[counted], _training_predictions(expansion, rows, labels, fits)[counted]
    machines = [pair.machine for pair in fits]
    warnings = (
        *label_notices(labels),
        *cost_notices(options, sample_weight),
        *space.warnings,
        *diagnosis.convergence_notices(machines, options, space.scale),
        *diagnosis.recall_notices(labels.classes, class_recalls(truth, predicted, n_classes)),
        *diagnosis.card_notices(expansion),
    )
    report = Report(
        n_samples=len(rows),
        metrics={"train": classification_metrics(truth, predicted, n_classes)},
        solver=diagnosis.solver_figures(options.solver, machines, time.perf_counter() - started),
    )
    return Model(options, labels.classes, expansion, labels.codes[expansion.training_rows], report, warnings)


def _labels_and_costs(
    rows: Rows, layout: Layout, y: Array, options: FitOptions, sample_weight: Array | None
) -> tuple[Labels, Array]:
    if not len(rows):
        raise Invalid("X must hold at least two rows, got none.", field="X")
    if y.shape != (len(rows),):
        raise Invalid(f"y must hold one label for each of the {len(rows)} rows, got {y.size}.", field="y")
    if options.kernel.precomputed and layout.n_features != len(rows):
        raise Invalid(
            "With a precomputed kernel, X must be the square Gram matrix of the training rows, "
            f"got {len(rows)} rows of {layout.n_features} values.",
            field="X",
        )
    labels = read_classes(y, options.task)
    return labels, row_costs(labels, options, sample_weight)


def _solve(
    space: FeatureSpace,
    rows: Rows,
    labels: Labels,
    costs: Array,
    options: FitOptions,
    progress: Progress | None,
) -> list[PairFit]:
    basis = space.basis(rows)
    ours = options.solver == "block"
    solve: Solve = (
        (lambda index, signs, own, control: fit_machine(basis, Classification(index, signs, own), control))
        if ours
        else LibsvmSolver(space, rows, basis)
    )
    # Each LIBSVM fit has a large cache and changes the process's warning filters, so they take turns.
    return fit_pairs(solve, labels, costs, options.tol, progress, parallel=ours)


def _training_predictions(expansion: Expansion, rows: Rows, labels: Labels, fits: Sequence[PairFit]) -> Array:
    """The class that the model gives each training row, mostly from values that the solver already has.

    A row whose own class wins all its k-1 pairs cannot be outvoted. Only the others need the remaining pairs.
    """
    n_classes = len(labels.classes)
    lost, doubtful = np.zeros((2, len(rows)), bool)
    for pair in fits:
        lost[pair.rows] |= pair.machine.scores * pair.signs < 0
        doubtful[pair.rows] |= abs(pair.machine.scores) < _SOLVER_ROUNDING
    predicted = labels.codes.copy()
    if n_classes == 2:
        predicted[lost] ^= 1
    else:
        doubtful |= lost
    if doubtful.any():
        predicted[doubtful] = winners(score_rows(expansion, n_classes, rows.take(np.flatnonzero(doubtful))))
    return predicted
