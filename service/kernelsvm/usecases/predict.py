"""Predict with a stored model."""

from typing import NamedTuple

import numpy as np

from kernelsvm.errors import Notice
from kernelsvm.kernels.rows import Array
from kernelsvm.learning.labels import Label
from kernelsvm.tables import Source
from kernelsvm.usecases.loaded import load
from kernelsvm.usecases.reply_size import check_reply_size
from kernelsvm.usecases.services import Services


class Answer(NamedTuple):
    model: str
    version: int
    predictions: Array
    scores: Array
    classes: list[Label]
    warnings: tuple[Notice, ...]


def predict(services: Services, ref: str, source: Source, *, per_class: bool = False) -> Answer:
    loaded = load(services, ref)
    model = loaded.model
    rows, warnings = loaded.read(source)
    check_reply_size(services.settings, len(rows), len(model.classes), "Send fewer rows at a time.")
    predictions, scores = model.predict(rows)
    if per_class and scores.ndim == 1:
        scores = np.column_stack([-scores, scores])
    return Answer(loaded.name, loaded.version, predictions, scores, model.classes, warnings)
