"""Held-out answers for a learned kernel that has no folds, at a small part of their cost.

A *probe* learns the kernel without some rows, and then solves without a few of those at a time. Neither step
has seen the label of a row that it answers.
"""

import math
import time
from functools import reduce
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.model import Model
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.prepared import Prepared
from kernelsvm.learning.splits import Split, most_folds, split_rows
from kernelsvm.learning.tasks.subproblems import Progress
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.learning.validation.folds import Fold, Trial
from kernelsvm.solver import Control

_PARTS = 5  # A probe holds out one of so many parts of the rows, or less.
_LEAST_ROWS, _WANTED_ANSWERS, _MOST_ANSWERS = 10, 100, 1000
_SMALL_ROWS = 2000
_SPARING_ROWS = 40_000  # From so many, the model itself does without the held-out ones.
# A fit on four fifths of a small table errs more than the model does. On nineteen twentieths it hardly does.
_SOLVES_WHEN_SMALL = 4


class Probe(NamedTuple):
    splits: list[Split]

    @property
    def learned_on(self) -> Array:
        return reduce(np.intersect1d, (split.train for split in self.splits))


class ProbePlan(NamedTuple):
    """If `model_is_probe`, it leaves the held-out rows out, and no other fit is needed."""

    probes: list[Probe]
    is_brief: bool = False
    model_is_probe: bool = False

    def for_model(self, examples: Examples) -> Examples:
        if not self.model_is_probe:
            return examples
        weights = examples.targets.sample_weights.copy()
        weights[self.probes[0].splits[0].held_out] = 0
        return examples._replace(targets=examples.targets._replace(sample_weights=weights))


NO_PROBES = ProbePlan([])


def plan_probes(targets: Targets, seed: int) -> ProbePlan:
    n_rows = len(targets.counted)
    is_small = n_rows < _SMALL_ROWS
    wanted = _PARTS * _SOLVES_WHEN_SMALL if is_small else max(_PARTS, n_rows // _MOST_ANSWERS)
    if n_rows < _LEAST_ROWS or (n_folds := min(wanted, most_folds(targets))) < 2:
        return NO_PROBES
    try:
        latest_first = split_rows(targets, n_folds, seed)[::-1]
    except Invalid:  # Its groups and its order leave nothing to test.
        return NO_PROBES
    if is_small:
        step = math.ceil(n_folds / _PARTS)
        probes = [Probe(latest_first[at : at + step]) for at in range(0, len(latest_first), step)]
        return ProbePlan(probes[: math.ceil(_PARTS * _WANTED_ANSWERS / n_rows)])
    # The latest rows of an order are the last that a model should do without.
    can_spare = len(latest_first[0].held_out) < n_rows / 30 and targets.relations.order is None
    return ProbePlan([Probe(latest_first[:1])], True, can_spare and n_rows >= _SPARING_ROWS)


class Pace(NamedTuple):
    """What the model's own steps took, in seconds, and by when all must end, on `time.monotonic`."""

    learning: float
    solving: float
    deadline: float

    def allows(self, probe: Probe) -> bool:
        needed = len(probe.splits) * self.solving + self.learning
        return time.monotonic() + 1.5 * needed < self.deadline


def run_probes(
    plan: ProbePlan,
    examples: Examples,
    model: Model,
    options: FitOptions,
    pace: Pace,
    progress: Progress,
) -> list[Trial]:
    """As many as there is time for."""
    if plan.model_is_probe:
        held_out = plan.probes[0].splits[0].held_out
        rows = model.complete(examples.rows.take(held_out))
        return [Trial(model, rows, held_out, True, examples.targets.class_weights)]
    trials: list[Trial] = []
    for done, probe in enumerate(plan.probes):
        if not pace.allows(probe):
            break
        seconds = pace.deadline - time.monotonic()
        try:
            whole = Prepared.of(
                examples, options, seconds, learned_on=probe.learned_on, is_brief=plan.is_brief
            )
            folds = [Fold.within(whole, split) for split in probe.splits]
            trials += [
                fold.trial(options, Control(options.tol), split.held_out)
                for fold, split in zip(folds, probe.splits, strict=True)
            ]
        except Invalid:  # Such as a nu that these rows do not allow. The model itself is sound.
            break
        progress((done + 1) / len(plan.probes))
    return trials
