"""What held-out rows tell about a fit: its cross-validated metrics, and how to calibrate its scores."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import Rows
from kernelsvm.learning.calibration import LEAST_SLOPE, Calibration, own_pairs
from kernelsvm.learning.model import Model
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.prepared import Examples
from kernelsvm.learning.scoring.metrics import Outcome, task_metrics
from kernelsvm.learning.tasks.labels import Label, show_labels
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.validation.folds import Fold, Split, split_rows, testable_rows
from kernelsvm.solver import Control

CALIBRATION_FOLDS = 5


class Validation(NamedTuple):
    calibration: Calibration | None
    metrics: dict[str, Any] | None
    warnings: list[Notice]


class _Trial(NamedTuple):
    """A fold's model, and the rows that it has not seen."""

    model: Model
    rows: Rows
    held_out: Array
    converged: bool


def plan_folds(targets: Targets, options: FitOptions) -> dict[int, list[Split]]:
    """The splits that `probability` and `cv` need, by their number of folds. Equal numbers share them."""
    counts = set()
    if options.probability:
        if lone := _lone_classes(targets):
            raise Invalid(
                f"probability needs at least two rows of each class, but class {show_labels(lone)} has one. "
                "Add rows, leave that class out, or train without probability.",
                code="too_few_rows",
                field="probability",
            )
        counts.add(_calibration_folds(targets))
    if options.cv:
        counts.add(options.cv)
    return {count: split_rows(targets, count, options.seed) for count in counts}


def validate(examples: Examples, options: FitOptions, next_control: Callable[[], Control]) -> Validation:
    """`next_control` is called once for each fold of `plan_folds`."""
    targets = examples.targets
    trials = {
        count: [_try(examples, split, options, next_control()) for split in splits]
        for count, splits in plan_folds(targets, options).items()
    }
    calibration, metrics, warnings = None, None, []
    if options.probability:
        against, held_out = _against(trials[_calibration_folds(targets)], targets)
        calibration = Calibration.fit(against, targets.take(held_out))
        warnings += _calibration_notices(calibration)
    if options.cv:
        metrics = {"folds": options.cv} | _pooled_metrics(trials[options.cv], targets, options.probability)
        if lone := _lone_classes(targets):
            message = f"cv cannot test class {show_labels(lone)}: its only row stays in every training fold."
            warnings.append(Notice("class_not_tested", message))
    if not all(trial.converged for some in trials.values() for trial in some):
        message = "The solver did not converge on every fold, so cv figures and probabilities may be off."
        warnings.append(Notice("fold_not_converged", f"{message} Try a smaller C, or a larger tol."))
    return Validation(calibration, metrics, warnings)


def _calibration_folds(targets: Targets) -> int:
    return min(CALIBRATION_FOLDS, len(targets.counted))


def _lone_classes(targets: Targets) -> list[Label]:
    if not targets.classes:
        return []
    counts = np.bincount(targets.values[testable_rows(targets)], minlength=len(targets.classes))
    return [targets.classes[at] for at in np.flatnonzero(counts == 0)]


def _try(examples: Examples, split: Split, options: FitOptions, control: Control) -> _Trial:
    fold = Fold.of(examples, split, options)
    fits = fold.solve(options, control)
    converged = all(fit.machine.converged for fit in fits)
    model = fold.prepared.model(options, fits)
    return _Trial(model, model.expansion.against_support(fold.held_out_rows), split.held_out, converged)


def _against(trials: Sequence[_Trial], targets: Targets) -> tuple[Array, Array]:
    """`own_pairs` of all the held-out rows, and their positions in the training rows."""
    values = [
        own_pairs(batch, targets.values[trial.held_out[some]], len(targets.classes))
        for trial in trials
        for some, batch in trial.model.expansion.batches(trial.rows)
    ]
    return np.concatenate(values), np.concatenate([trial.held_out for trial in trials])


def _pooled_metrics(trials: Sequence[_Trial], targets: Targets, calibrated: bool) -> dict[str, Any]:
    """Of every row's held-out prediction together, which is defined even when a fold holds one row."""
    models = _calibrated_models(trials, targets) if calibrated else [trial.model for trial in trials]
    outcome = Outcome.join([model.outcome(trial.rows) for model, trial in zip(models, trials, strict=True)])
    truth = targets.values[np.concatenate([trial.held_out for trial in trials])]
    return task_metrics(targets.task, targets.classes, truth, outcome)


def _calibrated_models(trials: Sequence[_Trial], targets: Targets) -> list[Model]:
    """Each is calibrated on the other folds' rows, so that no sigmoid is judged on rows that shaped it."""
    against, held_out = _against(trials, targets)
    others = (~np.isin(held_out, trial.held_out) for trial in trials)
    return [
        replace(trial.model, calibration=Calibration.fit(against[rest], targets.take(held_out[rest])))
        for trial, rest in zip(trials, others, strict=True)
    ]


def _calibration_notices(calibration: Calibration) -> list[Notice]:
    flat, n_pairs = int((calibration.slopes == LEAST_SLOPE).sum()), len(calibration.slopes)
    if not flat:
        return []
    which = f"{flat} of the {n_pairs} class pairs" if n_pairs > 1 else "the classes"
    message = (
        f"On held-out rows the scores did not tell {which} apart, so the probabilities say little more than "
        "how common each class is. Try more rows, another kernel, or tune."
    )
    return [Notice("probabilities_uninformative", message)]
