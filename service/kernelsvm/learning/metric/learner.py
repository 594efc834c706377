"""From labelled rows to a fitted kernel, and the C that suits it."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.kernels import FeatureSpace, Kernel
from kernelsvm.kernels.alignment import drawn_rows
from kernelsvm.kernels.builtin.algebra import Sum
from kernelsvm.kernels.learned.kernel import DISTANCES, Fitted, Metric
from kernelsvm.kernels.scaling import Scaling
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.space import is_mostly_zero
from kernelsvm.learning.metric.batches import Batches
from kernelsvm.learning.metric.descent import Descent
from kernelsvm.learning.metric.features import Features, features_of
from kernelsvm.learning.metric.objective import Lesson, Objective
from kernelsvm.learning.metric.other_kernels import text_kernels, wide_kernels
from kernelsvm.learning.metric.screening import contrasts, starting_weights, strongest
from kernelsvm.learning.preprocessing.wild_values import usual_limits
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.threads import run_all

MOST_FEATURES = 256
_MOST_ROWS, _MOST_CELLS = 50_000, 10_000_000
_N_STEPS, _N_TRIAL_STEPS = 100, 20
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
) -> Learning:
    """`rows` are complete, with `marks` in their gaps, and all count. It ends within about `seconds`."""
    clock, random = _Clock(seconds, progress), np.random.default_rng(seed)
    scope = Scope(layout, None, is_mostly_zero(rows)).select(asked.columns)
    width = rows.mean_entries if rows.is_sparse else layout.n_features
    count = min(_MOST_ROWS, max(int(_MOST_CELLS / max(width, 1)), 5000))
    some = random.permutation(drawn_rows(len(rows), count, targets.supervision, seed))
    rows, targets = rows.take(some), targets.take(some)
    aims, sources, others = aims_of(targets), np.unique(scope.features), text_kernels(scope, rows)
    labels = contrasts(aims)
    if len(sources) > MOST_FEATURES:
        if len(sources) > 1.5 * MOST_FEATURES:
            scaling = Scaling.automatic(
                rows.numbers, layout, targets.supervision, extrapolates=False, novelty=False
            )
            scope = Scope(layout, scaling, scope.mostly_zero).select(asked.columns)
            others += wide_kernels(scope, rows)
        sources = sources[strongest(rows.numbers[:, sources], labels, MOST_FEATURES)]

    def space_of(kernel: Kernel) -> FeatureSpace:
        return FeatureSpace(kernel, layout, scope.scaling, mostly_zero=scope.mostly_zero)

    features = features_of(rows.numbers, layout, sources, marks)
    lesson = Lesson(
        features.curves(rows.numbers).astype(np.float32),
        features.slots,
        np.unique(features.columns, return_inverse=True)[1],
        [space_of(each).basis(rows) for each in others],
        aims.astype(np.float32),
        relative_weights(targets).astype(np.float32),
    )
    if not (len(features.slots) or others):
        nothing = np.zeros(len(DISTANCES))
        metric = Metric(
            features.curves, np.zeros((0, 0)), nothing.astype(np.int64), nothing, nothing + 1, marks
        )
        return Learning(space_of(Fitted.of(asked, metric, None)), 1.0, True)
    batches = Batches(lesson.values, targets.relations, random)
    descent = _better_start(lesson, labels, batches, clock)
    _descend(descent, batches, clock)
    kernel = Fitted.of(asked, *_pruned(descent, features, others, marks))
    return Learning(space_of(kernel), descent.objective.ridge(descent.at), not clock.was_hurried)


def relative_weights(targets: Targets) -> Array:
    weights = targets.weights / targets.weights.max()
    return np.maximum(weights / weights.mean(), 1e-6)


def aims_of(targets: Targets) -> Array:
    """One-hot classes, or standardised quantities with the wild ones clipped."""
    if targets.classes:
        return np.eye(len(targets.classes))[targets.values]
    clipped = targets._replace(limits=usual_limits(targets) or targets.limits)
    mean, deviation = clipped.mean_and_deviation()
    return ((np.clip(clipped.values, *clipped.limits) - mean) / (deviation or 1.0))[:, None]


class _Clock:
    """How far learning is, by its steps; or by the time, once that runs out sooner."""

    def __init__(self, seconds: float, progress: Callable[[float], None] | None) -> None:
        self.was_hurried, self.done, self._n_steps = False, 0.0, 0
        self._began, self._seconds, self._progress = time.monotonic(), seconds, progress

    def tick(self) -> None:
        self._n_steps += 1
        # The first half of the time is free, so that a budget that suffices changes nothing.
        by_time = 2 * (time.monotonic() - self._began) / self._seconds - 1
        self.was_hurried |= by_time > self._n_steps / _N_STEPS
        self.done = min(max(self._n_steps / _N_STEPS, by_time), 1.0)
        if self._progress:
            self._progress(self.done)


def _better_start(lesson: Lesson, labels: Array, batches: Batches, clock: _Clock) -> Descent:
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


def _descend(descent: Descent, batches: Batches, clock: _Clock) -> None:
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
