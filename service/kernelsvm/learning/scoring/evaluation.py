"""A model's metrics on rows whose labels are as the caller wrote them."""

import math
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.learning.scoring.metrics import Outcome, measure, task_metrics
from kernelsvm.learning.tasks.labels import Label, Labels, show_labels
from kernelsvm.learning.tasks.targets import checked_y, read_quantities

# Each adds a row and a column to the confusion matrix.
_MAX_UNSEEN_CLASSES = 500


class Scored(NamedTuple):
    """A model's answers, and the truth in the same terms."""

    task: str
    classes: list[Label]
    truth: Array
    outcome: Outcome
    positive: int | None = None
    about: dict[str, Any] | None = None  # What its metrics start with.

    @classmethod
    def of(
        cls, task: str, classes: list[Label], y: Array | None, outcome: Outcome, positive: int | None = None
    ) -> "Scored":
        """Only novelty can do without `y`. With it, novelty is scored as two classes."""
        if not len(outcome.values):
            raise Invalid("X must hold at least one row to evaluate, got none.", field="X")
        if task == "novelty" and y is None:
            return cls(task, classes, outcome.values, outcome)
        y = checked_y(y, len(outcome.values))
        if task == "novelty":
            outlier = _outlier_label(y)
            about = task_metrics(task, classes, outcome.values, outcome) | {"outlier_label": outlier}
            return cls(
                "classification", [-1, 1], (y != outlier).astype(np.intp), as_classes(outcome), 0, about
            )
        if task == "regression":
            return cls(task, classes, read_quantities(y), outcome)
        positive = 1 if positive is None and len(classes) == 2 else positive
        return cls(task, *_among(classes, Labels.of(y)), outcome, positive)

    def metrics(self) -> dict[str, Any]:
        """As strict JSON."""
        return (self.about or {}) | task_metrics(
            self.task, self.classes, self.truth, self.outcome, self.positive
        )

    def measure(self, metric: str) -> float:
        """NaN where these rows leave it undefined."""
        figure = measure(metric, self.truth, self.outcome, self.positive)
        return math.nan if figure is None else figure

    def headline(self) -> str | None:
        """The one metric to judge by. Two classes are ranked, since accuracy hardly notices a rare one."""
        if self.task == "novelty":
            return None
        is_binary = self.outcome.scores is not None and self.outcome.scores.ndim == 1
        first, second = (
            ("roc_auc" if is_binary else "accuracy", "accuracy") if self.classes else ("r2", "rmse")
        )
        return first if math.isfinite(self.measure(first)) else second

    def take(self, index: Array) -> "Scored":
        return self._replace(truth=self.truth[index], outcome=self.outcome.take(index))


def as_classes(outcome: Outcome) -> Outcome:
    """Novelty's outliers as class 0, and its other rows as class 1."""
    return Outcome((outcome.values > 0).astype(np.intp), outcome.scores)


def _among(classes: list[Label], given: Labels) -> Labels:
    """Labels that the model never saw follow its classes, and their rows count as errors."""
    position = {label: at for at, label in enumerate(classes)}
    unseen = [label for label in given.classes if label not in position]
    if len(unseen) == len(given.classes) or len(unseen) > _MAX_UNSEEN_CLASSES:
        raise Invalid(
            f"y holds {show_labels(unseen)}, but the model's classes are {show_labels(classes)}. "
            "Check that it holds the labels.",
            code="unknown_class",
            field="y",
        )
    position |= {label: at for at, label in enumerate(unseen, len(classes))}
    return Labels(classes + unseen, np.array([position[label] for label in given.classes])[given.codes])


def _outlier_label(y: Array) -> Label:
    """Labels are like predictions (-1 is an outlier, 1 is not), or flags (1 or true is an outlier)."""
    given = Labels.of(y).classes
    if y.dtype != bool and set(given) <= {1, -1}:
        return -1
    if set(given) <= {0, 1}:
        return True if y.dtype == bool else 1
    raise Invalid(
        "For novelty, y must mark outliers as -1 among 1s, as 1 among 0s, or as true among false; "
        f"got {show_labels(given)}.",
        code="unknown_class",
        field="y",
    )
