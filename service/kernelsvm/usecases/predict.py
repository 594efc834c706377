"""Predict with a stored model."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.errors import Notice
from kernelsvm.kernels.rows import Array, ColumnRef
from kernelsvm.learning.labels import Label
from kernelsvm.tables import Source, echo
from kernelsvm.usecases.loaded import load
from kernelsvm.usecases.reply_size import check_reply_size
from kernelsvm.usecases.services import Services


class PredictRequest(NamedTuple):
    model: str
    X: Source
    per_class: bool = False
    threshold: float | None = None
    precision: str = "float64"
    keep: Sequence[ColumnRef] = ()
    date_order: str | None = None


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


def predict(services: Services, request: PredictRequest) -> Answer:
    loaded = load(services, request.model)
    model, classes = loaded.model, loaded.model.classes or None
    table = loaded.encoding.read(request.X)
    width = len(classes or ()) + len(request.keep)
    check_reply_size(services.settings, table.n_rows, width or 1, "Send fewer rows at a time.")
    kept = echo(table, request.keep) if request.keep else None
    rows, warnings = loaded.encode(table, request.date_order)
    predictions, scores, probabilities = model.predict(rows, request.threshold, request.precision)
    if request.per_class and classes and scores is not None and scores.ndim == 1:
        scores = np.column_stack([-scores, scores])
    return Answer(loaded.name, loaded.version, predictions, scores, probabilities, classes, kept, warnings)
