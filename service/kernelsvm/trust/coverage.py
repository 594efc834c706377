"""Intervals and sets of labels that hold the truth for a chosen share of new rows."""

from collections.abc import Iterator

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid
from kernelsvm.learning import Model
from kernelsvm.learning.scoring.conformal import Misses, class_misses
from kernelsvm.learning.tasks.labels import Label


def misses_for(model: Model, coverage: float) -> Misses:
    """Raises if the model cannot promise this coverage."""
    if model.task == "novelty":
        message = "coverage needs labels, and novelty has none. Its nu sets the share of outliers."
        raise Invalid(message, field="coverage")
    if model.misses is None:
        raise Invalid(
            "coverage needs the model's answers for held-out rows, and this one has none. "
            'Train it again with "cv": 5 or with "kernel": "learned".',
            code="needs_retraining",
            field="coverage",
        )
    model.misses.limit(coverage)
    return model.misses


def label_sets(model: Model, rows: Rows, limit: float) -> Iterator[list[Label]]:
    """For each row, the classes whose miss is within `limit`, the likeliest first."""
    batches = model.expansion.batches(model.complete(rows))
    misses = [class_misses(values, len(model.classes), model.calibration) for _, values in batches]
    return (labels for batch in misses for labels in _within(batch, limit, model.classes))


def _within(misses: Array, limit: float, classes: list[Label]) -> Iterator[list[Label]]:
    counts = (misses <= limit).sum(axis=1)
    for likeliest, count in zip(np.argsort(misses, axis=1, kind="stable"), counts, strict=True):
        yield [classes[at] for at in likeliest[:count].tolist()]
