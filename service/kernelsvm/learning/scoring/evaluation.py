"""A model's metrics on rows whose labels are as the caller wrote them."""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.learning.scoring.metrics import Outcome, task_metrics
from kernelsvm.learning.tasks.labels import Label, Labels, show_labels
from kernelsvm.learning.tasks.targets import checked_y, read_quantities

# Each adds a row and a column to the confusion matrix.
_MAX_UNSEEN_CLASSES = 500


def evaluate(
    task: str, classes: list[Label], y: Array | None, outcome: Outcome, positive: int | None = None
) -> dict[str, Any]:
    if not len(outcome.values):
        raise Invalid("X must hold at least one row to evaluate, got none.", field="X")
    if task == "novelty":
        share = task_metrics(task, classes, outcome.values, outcome)
        return share if y is None else share | _detection_metrics(checked_y(y, len(outcome.values)), outcome)
    y = checked_y(y, len(outcome.values))
    if task == "regression":
        return task_metrics(task, classes, read_quantities(y), outcome)
    positive = 1 if positive is None and len(classes) == 2 else positive
    return task_metrics(task, *_among(classes, Labels.of(y)), outcome, positive)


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


def _detection_metrics(y: Array, outcome: Outcome) -> dict[str, Any]:
    """Labels are like predictions (-1 is an outlier, 1 is not), or flags (1 or true is an outlier)."""
    given = Labels.of(y).classes
    if y.dtype != bool and set(given) <= {1, -1}:
        outlier: Label = -1
    elif set(given) <= {0, 1}:
        outlier = True if y.dtype == bool else 1
    else:
        raise Invalid(
            "For novelty, y must mark outliers as -1 among 1s, as 1 among 0s, or as true among false; "
            f"got {show_labels(given)}.",
            code="unknown_class",
            field="y",
        )
    normal = Outcome((outcome.values > 0).astype(np.intp), outcome.scores)
    truth = (y != outlier).astype(np.intp)
    return {"outlier_label": outlier} | task_metrics("classification", [-1, 1], truth, normal, positive=0)
