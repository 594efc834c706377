"""What held-out rows tell about a fit: its cross-validated metrics, and how to calibrate its scores."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice
from kernelsvm.learning.calibration import LEAST_SLOPE, Calibration, own_pairs
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.many_classes.pairs import has_many_pairs, own_pair_values
from kernelsvm.learning.model import Model
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.scoring.conformal import Misses
from kernelsvm.learning.scoring.metrics import RANKING_METRICS, Outcome, measure, task_metrics
from kernelsvm.learning.splits import Split, most_folds, split_rows
from kernelsvm.learning.tasks.labels import Label, show_labels
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.validation.folds import Fold, Trial
from kernelsvm.solver import Control

CALIBRATION_FOLDS = 5


class Validation(NamedTuple):
    calibration: Calibration | None
    metrics: dict[str, Any] | None
    warnings: list[Notice]
    misses: Misses | None


class FoldPlan(NamedTuple):
    """Where the two are the same list, the same fits serve both."""

    calibration: list[Split]
    cv: list[Split]
    # After a search, each cv fold has options of its own, and scores on another scale than the model's.
    refits: Sequence[Split] = ()

    @property
    def n_fits(self) -> int:
        return len(self.calibration) + len(self.refits) + (0 if self.cv is self.calibration else len(self.cv))


# From a fold's training rows, the class weights and options that a search chooses.
Chooser: TypeAlias = Callable[[Examples], tuple[Targets, FitOptions]]


def plan_folds(targets: Targets, options: FitOptions) -> FoldPlan:
    calibration, count = [], 0
    if options.probability:
        count = min(CALIBRATION_FOLDS, most_folds(targets))
        calibration = split_rows(targets, count, options.seed, "probability") if count else []
        if untested := _untested_classes(targets, calibration):
            groups, order = targets.relations
            needed = "two rows" if groups is None else "two groups"
            needed = f"at least {needed} of each class" if order is None else "later rows of each class"
            has = "one" if order is None else "none"
            raise Invalid(
                f"probability needs {needed}, but class {show_labels(untested)} has {has}. "
                "Add rows, leave that class out, or train without probability.",
                code="too_few_rows",
                field="probability",
            )
    if options.cv == count and not options.tune:
        return FoldPlan(calibration, calibration)
    cv = split_rows(targets, options.cv, options.seed) if options.cv else []
    return FoldPlan(calibration, cv, cv if options.tune and not calibration else ())


def validate(
    examples: Examples,
    options: FitOptions,
    plan: FoldPlan,
    next_control: Callable[[], Control],
    seconds_each: float,
    choose: Chooser | None = None,
) -> Validation:
    """`next_control` is called for each fit. With `choose`, each cv fold has its own search."""
    targets, calibration, metrics, warnings = examples.targets, None, None, []
    misses: Misses | None
    attempt = partial(_try, examples, options, seconds_each)
    calibrating = testing = [attempt(split, next_control()) for split in plan.calibration]
    if plan.cv is not plan.calibration:
        testing = [attempt(split, next_control(), choose) for split in plan.cv]
    if calibrating:
        against, held_out = _against(calibrating, targets)
        calibration = Calibration.fit(against, targets.take(held_out))
        warnings += _calibration_notices(calibration)
        misses = Misses.of_classes(targets.values[held_out], against, calibration)
    else:
        misses = misses_in([attempt(split, next_control()) for split in plan.refits] or testing, targets)
    if testing:
        are_alike = choose is None and targets.relations.order is None and not options.kernel.is_learned
        metrics = {"folds": len(testing)} | _pooled_metrics(testing, targets, options.probability, are_alike)
        if untested := _untested_classes(targets, plan.cv):
            stay = "only row stays" if all(each is None for each in targets.relations) else "rows stay"
            message = f"cv cannot test class {show_labels(untested)}: its {stay} in every training fold."
            warnings.append(Notice("class_not_tested", message))
    if not all(trial.converged for trial in (*calibrating, *testing)):
        message = "The solver did not converge on every fold, so cv figures and probabilities may be off."
        warnings.append(Notice("fold_not_converged", f"{message} Try a smaller C, or a larger tol."))
    return Validation(calibration, metrics, warnings, misses)


def _untested_classes(targets: Targets, splits: Sequence[Split]) -> list[Label]:
    tested = {code for split in splits for code in np.unique(targets.values[split.held_out]).tolist()}
    return [label for code, label in enumerate(targets.classes) if code not in tested]


def _try(
    examples: Examples,
    options: FitOptions,
    seconds: float,
    split: Split,
    control: Control,
    choose: Chooser | None = None,
) -> Trial:
    if choose:
        weighted, options = choose(examples.take(split.train, gram=options.kernel.precomputed))
        examples = examples._replace(targets=examples.targets._replace(class_weights=weighted.class_weights))
    return Fold.of(examples, split, options, seconds).trial(options, control, split.held_out)


def misses_in(trials: Sequence[Trial], targets: Targets) -> Misses | None:
    if not trials or targets.task == "novelty":
        return None
    truth = targets.values[np.concatenate([trial.held_out for trial in trials])]
    if targets.classes:
        return Misses.of_classes(truth, _against(trials, targets)[0], None)
    predicted = np.concatenate([trial.outcome.values for trial in trials])
    return Misses.of_quantities(truth, predicted)


def held_out_metrics(trials: Sequence[Trial], targets: Targets) -> dict[str, Any]:
    n_rows = sum(len(trial.held_out) for trial in trials)
    return {"n_samples": n_rows} | _pooled_metrics(trials, targets, calibrated=False, are_alike=True)


def _against(trials: Sequence[Trial], targets: Targets) -> tuple[Array, Array]:
    """`own_pairs` of all the held-out rows, and their positions in the training rows."""
    values, k = [], len(targets.classes)
    for trial in trials:
        expansion, codes = trial.model.expansion, targets.values[trial.held_out]
        if has_many_pairs(expansion):
            values.append(own_pair_values(expansion, k, trial.rows, codes))
        else:
            values += [own_pairs(batch, codes[some], k) for some, batch in expansion.batches(trial.rows)]
    return np.concatenate(values), np.concatenate([trial.held_out for trial in trials])


def _pooled_metrics(
    trials: Sequence[Trial], targets: Targets, calibrated: bool, are_alike: bool
) -> dict[str, Any]:
    """Of every row's held-out prediction together, which is defined even when a fold holds one row.

    Unless the folds' models `are_alike` in options and size, their scores are ranked fold by fold.
    """
    if calibrated:
        models = _calibrated_models(trials, targets)
        outcomes = [model.outcome(trial.rows) for model, trial in zip(models, trials, strict=True)]
    else:
        outcomes = [trial.outcome for trial in trials]
    truths, positive = [targets.values[trial.held_out] for trial in trials], targets.positive
    metrics = task_metrics(
        targets.task, targets.classes, np.concatenate(truths), Outcome.join(outcomes), positive
    )
    mixed = [pair for pair in zip(truths, outcomes, strict=True) if np.ptp(pair[0])]
    for name in RANKING_METRICS if targets.classes and not are_alike else ():
        if figures := [each for pair in mixed if (each := measure(name, *pair, positive)) is not None]:
            metrics[name] = float(np.mean(figures))
    return metrics


def _calibrated_models(trials: Sequence[Trial], targets: Targets) -> list[Model]:
    """Each is calibrated on the other folds' rows, so that no sigmoid is judged on rows that shaped it."""
    (against, held_out), models = _against(trials, targets), []
    for trial in trials:
        rest = ~np.isin(held_out, trial.held_out)
        own = targets.take(held_out[rest])._replace(class_weights=trial.class_weights)
        models.append(replace(trial.model, calibration=Calibration.fit(against[rest], own)))
    return models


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
