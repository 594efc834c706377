"""From labelled rows to a fitted kernel, and the C that suits it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.kernels import FeatureSpace, Kernel
from kernelsvm.kernels.builtin.algebra import Sum
from kernelsvm.kernels.learned.kernel import DISTANCES, Fitted, Metric
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.space import is_mostly_zero
from kernelsvm.learning.metric.batches import Batches
from kernelsvm.learning.metric.blending import blending_split, choose_blend
from kernelsvm.learning.metric.clock import Clock
from kernelsvm.learning.metric.descent import Descent
from kernelsvm.learning.metric.features import Features, features_of
from kernelsvm.learning.metric.objective import Lesson, Objective
from kernelsvm.learning.metric.sample import (
    MOST_FEATURES,
    aims_of,
    rarity,
    relative_weights,
    shuffled_sample,
)
from kernelsvm.learning.metric.screening import contrasts, starting_weights, strongest
from kernelsvm.learning.metric.text import text_kernels
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.threads import run_all

_N_STEPS, _N_TRIAL_STEPS = 100, 20
_N_BRIEF_STEPS = 60  # They leave an error that is larger by a percent or two.
_N_REHEARSAL_STEPS = 40  # Without the rows that a blend is chosen on.
# Small batches find the columns that matter, and larger ones the detail. Larger still would overfit.
_SMALL_BATCH, _LARGE_BATCH, _LARGE_FROM = 192, 448, 0.6
# A part of less weight is dropped, and so are coordinates that together have this share of its spread.
_LEAST_WEIGHT, _LEAST_SPREAD = 0.02, 1e-3


class Learning(NamedTuple):
    space: FeatureSpace
    ridge: float  # For rows of weight 1.
    is_finished: bool


def learn(
    asked: Kernel,
    layout: Layout,
    rows: Rows,
    targets: Targets,
    marks: Array,
    seed: int,
    seconds: float,
    progress: Callable[[float], None] | None,
    is_brief: bool = False,
) -> Learning:
    """`rows` are complete, with `marks` in their gaps, and all count. It ends within about `seconds`."""
    scope, random = (
        Scope(layout, None, is_mostly_zero(rows)).select(asked.columns),
        np.random.default_rng(seed),
    )
    rows, targets = shuffled_sample(rows, targets, random)
    split, blend = blending_split(len(scope.features), targets, seed), None
    n_final_steps = _N_BRIEF_STEPS if is_brief else _N_STEPS
    clock = Clock(seconds, progress, n_final_steps + (_N_REHEARSAL_STEPS if split else 0))

    def attempt(some: Array, n_steps: int) -> tuple[Fitted, FeatureSpace, float]:
        clock.begin(n_steps)
        metric, others, ridge = _learn(scope, rows.take(some), targets.take(some), marks, random, clock)
        kernel = Fitted.of(asked, metric, others)
        return kernel, FeatureSpace(kernel, layout, mostly_zero=scope.mostly_zero), ridge

    if split:
        blend = choose_blend(*attempt(split.train, _N_REHEARSAL_STEPS)[1:], rows, targets, split)
    kernel, space, ridge = attempt(np.arange(len(rows)), n_final_steps)
    if blend:
        space, ridge = blend.joined(kernel), blend.ridge
    return Learning(space, ridge, not clock.was_hurried)


def _learn(
    scope: Scope, rows: Rows, targets: Targets, marks: Array, random: np.random.Generator, clock: Clock
) -> tuple[Metric, Kernel | None, float]:
    """The metric, the kernels of any text, and the ridge."""
    aims, sources, others = aims_of(targets), np.unique(scope.features), text_kernels(scope, rows)
    labels = contrasts(aims)
    if len(sources) > MOST_FEATURES:
        sources = sources[strongest(rows.numbers[:, sources], labels, MOST_FEATURES)]
    features = features_of(rows.numbers, scope.layout, sources, marks)
    if not (len(features.slots) or others):
        return Metric.empty(marks), None, 1.0
    lesson = Lesson(
        features.curves(rows.numbers).astype(np.float32),
        features.slots,
        np.unique(features.columns, return_inverse=True)[1],
        [FeatureSpace(each, scope.layout).basis(rows) for each in others],
        aims.astype(np.float32),
        relative_weights(targets).astype(np.float32),
    )
    batches = Batches(lesson.values, targets.relations, random)
    descent = _better_start(lesson, labels, batches, clock)
    _descend(descent, batches, clock)
    # Most batches hold next to none of a rare class, and so take the labels for less noisy than they are.
    ridge = descent.objective.ridge(descent.at) * rarity(aims) ** 0.5
    return *_pruned(descent, features, others, marks), ridge


def _better_start(lesson: Lesson, labels: Array, batches: Batches, clock: Clock) -> Descent:
    """Screening misses columns that matter only in intricate ways, so equal weights get a trial too."""
    equal = np.ones(len(lesson.slots))
    screened = starting_weights(lesson.values, lesson.slots, lesson.columns, labels) if len(equal) else equal
    n_doubtful = len(np.unique(lesson.columns[screened < 0.25]))
    if not n_doubtful:
        return Descent(Objective(lesson, screened))
    rivals = [Descent(Objective(lesson, each)) for each in (screened, equal)]
    leads: list[float] = []
    while len(leads) < _N_TRIAL_STEPS and clock.done < 0.5:
        batch = batches.anywhere(_SMALL_BATCH)
        first, second = measured = run_all([partial(each.measure, batch) for each in rivals])
        for each, own in zip(rivals, measured, strict=True):
            each.step([own], 1.0)
        leads.append(first[0] - second[0] if first and second else 0.0)
        clock.tick()
    # With more columns to fit, equal weights gain this much by chance.
    return rivals[bool(np.mean(leads[len(leads) // 2 :]) > 0.02 + 4 * n_doubtful / len(lesson.values))]


def _descend(descent: Descent, batches: Batches, clock: Clock) -> None:
    n_rows = len(descent.objective.lesson.values)
    large = max(_SMALL_BATCH, min(_LARGE_BATCH, n_rows // 4))
    while clock.done < 1:
        size, projections = (
            large if clock.done >= _LARGE_FROM else _SMALL_BATCH,
            descent.objective.projections(descent.at),
        )
        scales = abs(projections[0]).sum(axis=1) if projections else np.zeros(0)
        pair = [batches.anywhere(size), batches.nearby(size, scales)][: 1 + (n_rows > size)]
        descent.step(
            run_all([partial(descent.measure, each) for each in pair]), min(1.0, 2 * (1 - clock.done))
        )
        clock.tick()


def _pruned(
    descent: Descent, features: Features, others: list[Kernel], marks: Array
) -> tuple[Metric, Kernel | None]:
    """Without what hardly counts, since a prediction pays for each coordinate."""
    objective, at = descent.objective, descent.at
    weights, values = objective.weights(at), objective.lesson.values[:5000].astype(np.float64)
    weights = np.where(weights >= _LEAST_WEIGHT * weights.max(), weights, 0)
    weights /= weights.sum()
    projections = objective.projections(at)
    of_others, own = weights[len(projections) :], np.zeros(len(DISTANCES))
    own[: len(projections)], kept = (
        weights[: len(projections)],
        [np.zeros((len(features.slots), 0))] * len(DISTANCES),
    )
    for part in np.flatnonzero(own):
        projection = projections[part]
        if part == len(DISTANCES) - 1:  # A rotation changes no Euclidean distance, and gathers the spread.
            points = values @ projection
            projection = projection @ np.linalg.eigh(points.T @ points)[1]
        # Fourth powers, so that a rare category is not taken for a faint one.
        spreads = ((values @ projection) ** 4).mean(axis=0) ** (0.25 if part == 1 else 0.5)
        rising = np.argsort(spreads)
        is_kept = np.cumsum(spreads[rising]) >= _LEAST_SPREAD * spreads.sum() * (10 if part == 1 else 1)
        kept[part] = projection[:, np.sort(rising[is_kept])]
    projection, ends = np.hstack(kept), np.cumsum([each.shape[1] for each in kept])
    used = np.flatnonzero(projection.any(axis=1))
    metric = Metric(features.curves.take(used), projection[used], ends, own, objective.powers(at), marks)
    parts = tuple(kernel for kernel, weight in zip(others, of_others, strict=True) if weight)
    return metric, Sum(kernels=parts, weights=of_others[of_others > 0].tolist()) if parts else None
