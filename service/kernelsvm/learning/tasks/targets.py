"""What a fit is asked to learn: its task, each row's target, and each row's weight."""

import math
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import UNRELATED, Array, Relations
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels.alignment import Supervision
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.tasks.costs import balanced_weights, read_class_weights, read_sample_weights
from kernelsvm.learning.tasks.guessing import guess_task
from kernelsvm.learning.tasks.labels import (
    Label,
    Labels,
    class_named,
    label_notices,
    read_classes,
    show_label,
)

# Squared errors of larger targets leave float64.
MAX_QUANTITY = 1e150


class Targets(NamedTuple):
    task: str
    classes: list[Label]  # Empty unless it classifies.
    values: Array  # (n,) Positions in `classes`, quantities, or 1 for novelty.
    sample_weights: Array  # (n,)
    class_weights: Array  # (k,)
    limits: tuple[float, float] = (-math.inf, math.inf)  # A quantity beyond these is learned as if at them.
    relations: Relations = UNRELATED
    positive: int | None = None  # The position of the class that the caller named so.

    @property
    def weights(self) -> Array:
        """Sample weight times class weight; (n,)."""
        with np.errstate(over="ignore"):
            return self.sample_weights * (self.class_weights[self.values] if self.classes else 1.0)

    @property
    def counted(self) -> Array:
        """The rows that take part in the fit."""
        return np.flatnonzero(self.sample_weights)

    def by_class(self, rows: Array) -> tuple[Array, Array]:
        """These rows, class after class; and where each class starts among them, and the last one ends."""
        members = rows[np.argsort(self.values[rows], kind="stable")]
        return members, np.searchsorted(self.values[members], np.arange(len(self.classes) + 1))

    @property
    def largest_nu(self) -> float:
        """Twice the lighter class's share, in the most uneven class pair."""
        if not self.classes:
            return 1.0
        totals = np.bincount(self.values, self.weights)
        totals = totals[totals > 0]
        return float(2 * totals.min() / (totals.min() + totals.max()))

    @property
    def supervision(self) -> Supervision | None:
        """What a kernel may learn from: the labels of the rows that count. Novelty has none."""
        labels = Supervision(self.values, self.weights, bool(self.classes))
        return None if self.task == "novelty" else labels.take(self.counted)

    def take(self, index: Array) -> "Targets":
        return self._replace(
            values=self.values[index],
            sample_weights=self.sample_weights[index],
            relations=self.relations.take(index),
        )

    def balanced(self) -> "Targets":
        return self._replace(class_weights=balanced_weights(Labels(self.classes, self.values)))

    def mean_and_deviation(self) -> tuple[float, float]:
        values = np.clip(self.values[self.counted], *self.limits)
        size = float(np.ptp(values))
        if not size:
            return float(values[0]), 0.0
        # Dividing first keeps the squares of tiny targets from vanishing.
        return float(values.mean()), float(((values - values.mean()) / size).std()) * size


def read_targets(
    y: Array | None, n_rows: int, options: FitOptions, sample_weight: Array | None
) -> tuple[Targets, list[Notice]]:
    weights = read_sample_weights(sample_weight, n_rows)
    if options.task == "novelty":
        unread = Notice("labels_ignored", "Novelty detection reads no labels: every row is taken as normal.")
        return Targets("novelty", [], np.ones(n_rows), weights, np.ones(0)), [] if y is None else [unread]
    y = checked_y(y, n_rows)
    task, notices = guess_task(y, options) if options.task == "auto" else (options.task, [])
    if task == "regression":
        return Targets(task, [], read_quantities(y), weights, np.ones(0)), notices
    labels = read_classes(y)
    by_class = read_class_weights(options.class_weight, labels, weights)
    positive = None if options.positive is None else class_named(options.positive, labels.classes, "positive")
    targets = Targets(task, labels.classes, labels.codes, weights, by_class, positive=positive)
    return targets, notices + label_notices(labels)


def checked_y(y: Array | None, n_rows: int) -> Array:
    if y is None:
        raise Invalid('Give y or target. Only task "novelty" does without them.', field="y")
    if y.shape != (n_rows,):
        raise Invalid(f"y must hold one label for each of the {n_rows} rows, got {y.size}.", field="y")
    if y.dtype.kind == "f" and not np.isfinite(y).all():
        row = int(np.argmin(np.isfinite(y)))
        raise Invalid(f"y[{row}] must be a finite number, got {y[row]}.", field=f"y[{row}]")
    return y


def read_quantities(y: Array) -> Array:
    if isinstance(y[0], str):
        raise Invalid(
            f"For regression y must hold numbers, but it holds text such as {show_label(_a_word(y))}. "
            'Correct it, or to learn classes set task to "classification".',
            field="y",
        )
    quantities = y.astype(np.float64)
    if (huge := abs(quantities) > MAX_QUANTITY).any():
        place = f"y[{huge.argmax()}]"
        message = (
            f"{place} must be within {MAX_QUANTITY:g} of 0, got {quantities[huge][0]:g}. Use larger units."
        )
        raise Invalid(message, field=place)
    return quantities


def _a_word(texts: Array) -> str:
    """The first text that is no number, or else the first."""
    for text in texts.tolist():
        try:
            float(text)
        except ValueError:
            return str(text)
    return str(texts[0])
