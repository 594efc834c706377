"""The steps of a fit: check, prepare the kernel, solve, calibrate and cross-validate, and report."""

import itertools
import math
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from kernelsvm.arrays import UNRELATED, Array, Relations
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import Layout, Rows
from kernelsvm.kernels.analysis.width_warnings import reach_notices
from kernelsvm.learning import diagnosis
from kernelsvm.learning.calibration import warm_up_calibration
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.many_classes.pairs import decided, has_many_pairs, warm_up_pair_values
from kernelsvm.learning.many_classes.tournament import tournament_winners, warm_up_tournament
from kernelsvm.learning.metric.importances import column_importances
from kernelsvm.learning.metric.parts import warm_up_learning
from kernelsvm.learning.model import MAX_CARD_CLASSES, Model, Report
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.prepared import Prepared
from kernelsvm.learning.preprocessing.imputation import impute
from kernelsvm.learning.sample import TrainingSample
from kernelsvm.learning.scoring.metrics import Outcome, class_recalls, task_metrics
from kernelsvm.learning.solver_choice import LEARNING_SHARE, OUT_OF_BUDGET, too_large_notice, too_slow_notice
from kernelsvm.learning.splits import most_folds, with_equal_rows_grouped
from kernelsvm.learning.tasks.costs import cost_notices, row_costs
from kernelsvm.learning.tasks.coupling import warm_up_coupling
from kernelsvm.learning.tasks.fits import Fits
from kernelsvm.learning.tasks.labels import show_label
from kernelsvm.learning.tasks.subproblems import Progress, subproblems_of, warm_up_pairs
from kernelsvm.learning.tasks.targets import Targets, read_targets
from kernelsvm.learning.tasks.voting import warm_up_voting
from kernelsvm.learning.tuning.batches import Batch, BatchResult, WorkerPool
from kernelsvm.learning.tuning.grid import plan_search
from kernelsvm.learning.tuning.search import search, search_batch
from kernelsvm.learning.validation.cross_validation import held_out_metrics, misses_in, plan_folds, validate
from kernelsvm.learning.validation.probes import NO_PROBES, Pace, plan_probes, run_probes
from kernelsvm.solver import Control, warm_up

# The solver holds a score beside a term of size 1, so the sign of a smaller one than this may be rounding.
_SOLVER_ROUNDING = 1e-9
_SEARCH_SHARE = 0.8  # of a tuned fit's progress
_PROBES_SHARE = 0.25  # of a learned kernel's progress
_PROBES_DEADLINE = 0.8  # of the time allowed


def warm_up_training() -> None:
    """Compile every loop of a fit, or load it from Numba's cache. Starts no thread, so a fork may follow."""
    for step in (
        warm_up,
        warm_up_pairs,
        warm_up_voting,
        warm_up_coupling,
        warm_up_pair_values,
        warm_up_tournament,
        warm_up_calibration,
        warm_up_learning,
    ):
        step()


def check(
    rows: Rows,
    layout: Layout,
    y: Array | None,
    options: FitOptions,
    sample_weight: Array | None = None,
    *,
    relations: Relations = UNRELATED,
) -> None:
    """Raise those of `fit`'s refusals that need no kernel value, so that a doomed job is never queued."""
    examples, options, _ = _read(rows, layout, y, options, sample_weight, relations)
    plan_folds(examples.targets, options)
    if options.tune:
        plan_search(examples.targets, options, options.tune)


def fit(
    rows: Rows,
    layout: Layout,
    y: Array | None,
    options: FitOptions,
    sample_weight: Array | None = None,
    progress: Progress | None = None,
    *,
    relations: Relations = UNRELATED,
    train_metrics: bool = True,
    for_serving: bool = False,
    timeout_seconds: float = math.inf,
    pool: WorkerPool | None = None,
) -> Model:
    """`y` is (n,) of bool, int64, float64 or str objects. `progress` hears 0 to 1, on any thread.

    Without `train_metrics`, the model is not tried on its training rows, nor warned about what that shows.
    `for_serving`, it keeps a sample of those rows, and a learned kernel is tried on held-out ones.
    `timeout_seconds` stops nothing: solver "auto" chooses by it. `pool` may share the work of a long search.
    """
    started, tuning, may_approximate = time.perf_counter(), None, options.solver == "auto"
    deadline = started + timeout_seconds
    examples, options, warnings = _read(rows, layout, y, options, sample_weight, relations)
    folds, choose = plan_folds(examples.targets, options), None
    if options.tune:
        share = _SEARCH_SHARE / (1 + len(folds.cv))
        choose = partial(_search_in_fold, options, deadline, len(folds.cv))
        targets, options, tuning, doubts = search(
            examples, options, options.tune, _stretch(progress, 0, share), pool
        )
        examples, warnings = examples._replace(targets=targets), warnings + doubts
        started, progress = time.perf_counter(), _stretch(progress, share, 1)
    seconds_each = (deadline - time.perf_counter()) / (1 + folds.n_fits)
    is_probed = for_serving and options.kernel.is_learned and not folds.n_fits
    probes = plan_probes(examples.targets, options.seed) if is_probed else NO_PROBES
    end = 1 - _PROBES_SHARE if probes.probes and not probes.model_is_probe else 1.0
    progress, probing = _stretch(progress, 0, end), _stretch(progress, end, 1)
    share = LEARNING_SHARE / (1 + folds.n_fits) if options.kernel.is_learned else 0.0
    learning_from = time.monotonic()
    prepared = Prepared.of(probes.for_model(examples), options, seconds_each, _stretch(progress, 0, share))
    solving_from = time.monotonic()
    next_control = _controls(options.tol, _stretch(progress, share, 1), 1 + folds.n_fits)
    if may_approximate and (notice := _too_slow(prepared, options, seconds_each)):
        options, warnings = replace(options, solver="nystrom"), [*warnings, notice]
    fits = prepared.solve(options, next_control())
    if options.is_squared and options.solver != "nystrom" and fits.machines.get(0).kkt_gap is None:
        options, warnings = replace(options, solver="nystrom"), [*warnings, OUT_OF_BUDGET]
    ends_at = min(learning_from + _PROBES_DEADLINE * seconds_each, prepared.allowance.deadline or math.inf)
    pace = Pace(solving_from - learning_from, time.monotonic() - solving_from, ends_at)
    choose = choose and partial(choose, options.solver)
    validation = validate(examples, options, folds, next_control, seconds_each, choose)
    model = replace(
        prepared.model(options, fits),
        calibration=validation.calibration,
        fences=prepared.fences(),
        positive=examples.targets.positive,
        sample=_sample(examples, prepared, options.seed) if for_serving else None,
    )
    trials = run_probes(probes, examples, model, options, pace, probing)
    model = replace(model, misses=validation.misses or misses_in(trials, examples.targets))

    machines = fits.machines
    warnings += [*model.space.warnings, *diagnosis.convergence_notices(machines, options, model.space.scale)]
    importances = None
    if prepared.learning:
        importances = column_importances(
            prepared.space, prepared.rows, prepared.targets, prepared.learning.ridge, options.seed
        )
        warnings += diagnosis.learning_notices(prepared.learning.is_finished)
    else:
        warnings += reach_notices(prepared.space, prepared.basis, examples.targets.counted)
    metrics: dict[str, Any] = {}
    if train_metrics:
        metrics["train"], doubts = _on_training_rows(model, prepared, fits)
        warnings += doubts
    if validation.metrics:
        metrics["cv"] = validation.metrics
    if trials:
        metrics["held_out"] = held_out_metrics(trials, examples.targets)
    if len(model.classes) > MAX_CARD_CLASSES:
        metrics = {name: each | {"confusion_matrix": None} for name, each in metrics.items()}
    warnings += validation.warnings
    warnings += diagnosis.flat_notices(model.expansion, options) + diagnosis.card_notices(model)
    figures = diagnosis.solver_figures(options.solver, machines, time.perf_counter() - started)
    report = Report(len(rows), metrics, figures, tuning)
    return replace(model, report=report, importances=importances, warnings=tuple(warnings))


def _sample(examples: Examples, prepared: Prepared, seed: int) -> TrainingSample | None:
    if prepared.space.kernel.precomputed:
        return None
    sample = TrainingSample.draw(examples.rows, examples.targets.counted, prepared.medians, seed)
    return sample._replace(means=prepared.means()) if prepared.space.weighs_columns else sample


def _too_slow(prepared: Prepared, options: FitOptions, seconds: float) -> Notice | None:
    if not (options.is_squared or math.isfinite(seconds)):
        return None
    parts = subproblems_of(prepared.targets, prepared.settled(options))
    if options.is_squared:
        return too_large_notice(prepared.basis, parts, prepared.allowance)
    return too_slow_notice(prepared.basis, parts, options.tol, seconds)


def run_batch(
    rows: Rows,
    layout: Layout,
    y: Array | None,
    options: FitOptions,
    sample_weight: Array | None,
    batch: Batch,
    deadline: float,
    relations: Relations = UNRELATED,
) -> BatchResult:
    """One batch of the search of a `fit` that was given the same data and options."""
    examples, options, _ = _read(rows, layout, y, options, sample_weight, relations)
    assert options.tune is not None
    return search_batch(examples, options, options.tune, batch, deadline)


def _search_in_fold(
    options: FitOptions, deadline: float, n_folds: int, solver: str, examples: Examples
) -> tuple[Targets, FitOptions]:
    """The whole search again, without the fold's held-out rows. All take at most half the time left."""
    assert options.tune is not None
    seconds = min(options.tune.budget_seconds, max(deadline - time.perf_counter(), 0) / (2 * n_folds))
    folds = options.tune.folds and max(min(options.tune.folds, most_folds(examples.targets)), 2)
    try:
        targets, options, *_ = search(
            examples, options, replace(options.tune, budget_seconds=seconds, folds=folds), lambda _: None
        )
    except Invalid as error:
        if error.code != "too_few_rows":
            raise
        targets = examples.targets  # Too few to search on, so the fold takes the options as they were given.
    return targets, replace(options, solver=solver)


def _read(
    rows: Rows,
    layout: Layout,
    y: Array | None,
    options: FitOptions,
    sample_weight: Array | None,
    relations: Relations,
) -> tuple[Examples, FitOptions, list[Notice]]:
    """The checked examples, the options resolved for their task, and what was doubtful about them."""
    if not len(rows):
        raise Invalid("X must hold at least two rows, got none.", field="X")
    if options.kernel.precomputed:
        if layout.n_features != len(rows):
            raise Invalid(
                "With a precomputed kernel, X must be the square Gram matrix of the training rows, "
                f"got {len(rows)} rows of {layout.n_features} values.",
                field="X",
            )
        impute(rows, None)
    targets, notices = read_targets(y, len(rows), options, sample_weight)
    options = options.resolved(targets.task)
    row_costs(targets.weights, options)
    _check_nu(targets, options.nu)
    examples = Examples(rows, layout, targets._replace(relations=relations))
    if options.cv or options.tune or options.probability or options.kernel.is_learned:
        examples = with_equal_rows_grouped(examples)
    elif any(each is not None for each in relations):
        message = (
            "groups and order_by shape only the folds of cv, tune, probability and the learned kernel, "
            "and none was asked for."
        )
        notices.append(Notice("no_folds", message))
    return examples, options, notices + cost_notices(options, sample_weight)


def _check_nu(targets: Targets, nu: float | None) -> None:
    if nu is None or nu <= targets.largest_nu * (1 + 1e-12):
        return
    totals = np.bincount(targets.values, targets.weights)
    light, heavy = (show_label(targets.classes[at]) for at in (totals.argmin(), totals.argmax()))
    raise Invalid(
        f"nu must be at most {targets.largest_nu:.6g}, twice the share of class {light} beside class "
        f'{heavy}, got {nu:g}. Lower it, or set class_weight to "balanced".',
        code="nu_infeasible",
        field="nu",
    )


def _stretch(progress: Progress | None, begin: float, end: float) -> Progress:
    """For a step that takes up this part of the whole."""
    return lambda share: progress(begin + share * (end - begin)) if progress else None


def _controls(tol: float, progress: Progress | None, n_solves: int) -> Callable[[], Control]:
    """Each call gives the next solve an equal share of the progress."""
    turns = itertools.count()

    def next_control() -> Control:
        done = next(turns)
        return Control(tol, progress=_stretch(progress, done / n_solves, (done + 1) / n_solves))

    return next_control


def _on_training_rows(model: Model, prepared: Prepared, fits: Fits) -> tuple[dict[str, Any], list[Notice]]:
    targets, counted = prepared.targets, prepared.targets.counted
    truth, predicted = targets.values[counted], _training_predictions(model, prepared, fits)[counted]
    metrics = task_metrics(model.task, model.classes, truth, Outcome(predicted), targets.positive)
    if model.classes:
        return metrics, diagnosis.recall_notices(model.classes, class_recalls(truth, predicted))
    if model.task == "novelty" and model.options.nu:
        return metrics, diagnosis.outlier_notices(metrics["outlier_share"], model.options.nu)
    return metrics, []


def _training_predictions(model: Model, prepared: Prepared, fits: Fits) -> Array:
    """What the model gives each training row that counts, mostly from values that the solver already has.

    A row whose own class wins all its k-1 pairs cannot be outvoted. Only the others need the remaining pairs.
    """
    rows, predicted = prepared.rows, prepared.targets.values.copy()
    if model.calibration and has_many_pairs(model.expansion):
        return decided(model.expansion, rows, lambda values: model.decide(values).values)
    if model.calibration:
        return model.outcome(rows).values
    parts, scores = fits.parts, fits.machines.scores
    if model.expansion.by_class:
        predicted[parts[0].rows] = scores.reshape(len(parts), -1).argmax(axis=0)
        return predicted
    rounding = np.repeat(_SOLVER_ROUNDING * np.maximum(1.0, abs(fits.machines.figures["bias"])), parts.sizes)
    if len(parts) == 1:
        predicted[parts.rows] = model.decide((parts.centre + parts.spread * scores)[:, None]).values
    is_doubtful = (abs(scores) if len(parts) == 1 else scores * parts.targets) < rounding
    doubtful = np.flatnonzero(np.bincount(parts.rows[is_doubtful]))
    if len(doubtful) and has_many_pairs(model.expansion):
        predicted[doubtful] = tournament_winners(model.expansion, len(model.classes), rows.take(doubtful))
    elif len(doubtful):
        predicted[doubtful] = model.outcome(rows.take(doubtful)).values
    return predicted
