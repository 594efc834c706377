"""Predict with a stored model."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, ColumnRef
from kernelsvm.errors import Notice
from kernelsvm.kernels.budget import spend
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.labels import Label
from kernelsvm.serving.limits import CHARACTERS_A_CELL, Budget, check_reply_size, text_cells
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.services import Services
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.tables import Source, echo
from kernelsvm.trust.columns import column_names
from kernelsvm.trust.coverage import label_sets, misses_for
from kernelsvm.trust.support_terms import explaining_bytes
from kernelsvm.usecases.trust.reasons import by_column, by_training_row, explaining_work

# A value of the reply: in its block, once the blocks are joined, and in one more form.
_BYTES_A_VALUE = 24
# An explanation has about this many values of its own, and as many for each support vector.
_EXPLANATION_CELLS = 4
_BYTES_A_NAME = 300  # With one row's contribution, as objects and as JSON.


class PredictRequest(NamedTuple):
    model: str
    X: Source
    per_class: bool = False
    threshold: float | None = None
    precision: str = "float64"
    keep: Sequence[ColumnRef] = ()
    date_order: str | None = None
    explain: int | None = None
    positive: Label | None = None
    explain_columns: bool = False
    coverage: float | None = None


class Answer(NamedTuple):
    """None stands for what the model does not have, or was not asked for."""

    model: str
    version: int
    predictions: Array
    scores: Array | None
    probabilities: Array | None
    classes: list[Label] | None
    kept: dict[str, Any] | None
    warnings: tuple[Notice, ...]
    explanations: Iterator[dict[str, Any]] | None = None  # Worked out as they are read.
    column_explanations: Iterator[dict[str, Any]] | None = None
    intervals: Array | None = None
    label_sets: Iterator[list[Label]] | None = None


def predict(services: Services, request: PredictRequest) -> Answer:
    loaded = load(services, request.model)
    model, classes = loaded.model, loaded.model.classes or None
    misses = None if request.coverage is None else misses_for(model, request.coverage)
    table = loaded.read(request.X)
    width, n_bytes, remedy = _size(model, table.n_rows, request)
    check_reply_size(services.settings, table.n_rows, width, remedy)
    kept = echo(table, request.keep) if request.keep else None
    if kept:
        check_reply_size(services.settings, table.n_rows, width, remedy, sum(map(text_cells, kept.values())))
    rows, warnings = loaded.encode(
        table, request.date_order, table.positions(request.keep, "keep") if kept else ()
    )
    more: dict[str, Any] = {}
    # Contributions are differences between scores, which float32 would blur.
    precision = "float64" if request.explain_columns else request.precision
    with Budget(services.settings):
        model, (rows,), unseen = with_unseen_features(loaded, (table, rows))
        warnings += unseen
        spend(model.work(rows, len(rows)) + (explaining_work(model, rows) if request.explain else 0))
        take_memory(n_bytes)
        found = model.predict(rows, request.threshold, precision, request.positive)
        if request.explain_columns:
            more["column_explanations"], doubts = by_column(loaded, model, rows, found)
            warnings += doubts
        if misses and request.coverage and classes:
            spend(model.work(rows, len(rows)))
            more["label_sets"] = label_sets(model, rows, misses.limit(request.coverage))
        elif misses and request.coverage:
            more["intervals"] = misses.intervals(found.predictions, request.coverage)
    if request.explain:
        more["explanations"] = by_training_row(loaded, model, rows, request.explain, precision)
    predictions, scores, probabilities = found
    if request.per_class and classes and scores is not None and scores.ndim == 1:
        scores = np.column_stack([-scores, scores])
    return Answer(
        loaded.name, loaded.version, predictions, scores, probabilities, classes, kept, warnings, **more
    )


def _size(model: Model, n_rows: int, request: PredictRequest) -> tuple[int, int, str]:
    """The numbers that a row of the reply counts for, the memory to claim, and how to ask for less."""
    label, remedy = model.longest_label // CHARACTERS_A_CELL, "Send fewer rows at a time."
    width = (len(model.classes) or 1) * (2 if model.calibration else 1) + label + len(request.keep)
    if request.coverage:
        width += max(len(model.classes), 2) * (1 + label)
    n_bytes = _BYTES_A_VALUE * n_rows * (1 + width)
    if request.explain_columns:
        names = column_names(model.space.layout)
        width += _EXPLANATION_CELLS + label + len(names) + text_cells(names)
        n_bytes += _BYTES_A_NAME * len(names) + _BYTES_A_VALUE * n_rows
    if request.explain:
        width += (_EXPLANATION_CELLS + label) * (1 + min(request.explain, len(model.support))) + label
        n_bytes += explaining_bytes(model, n_rows, request.explain)
        remedy = "Lower explain, or send fewer rows at a time."
    return width, n_bytes, remedy
