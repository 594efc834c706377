"""Predict with a stored model."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, ColumnRef, Rows
from kernelsvm.errors import Notice
from kernelsvm.kernels.budget import spend
from kernelsvm.learning import Model
from kernelsvm.learning.explanation import Explanation, explain, explaining_bytes
from kernelsvm.learning.tasks.labels import Label
from kernelsvm.serving.limits import CHARACTERS_A_CELL, Budget, check_reply_size, text_cells
from kernelsvm.serving.loaded_model import LoadedModel, load
from kernelsvm.serving.services import Services
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.tables import Source, echo
from kernelsvm.usecases.support_vectors import support_labels

# A value of the reply: in its block, once the blocks are joined, and in one more form.
_BYTES_A_VALUE = 24
# An explanation has about this many values of its own, and as many for each support vector.
_EXPLANATION_CELLS = 4
# The operations that ranking one support vector for one row is worth.
_RANKING_WORK = 200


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


def predict(services: Services, request: PredictRequest) -> Answer:
    loaded = load(services, request.model)
    model, classes = loaded.model, loaded.model.classes or None
    table = loaded.read(request.X)
    label = model.longest_label // CHARACTERS_A_CELL
    width = (len(model.classes) or 1) * (2 if model.calibration else 1) + label + len(request.keep)
    n_bytes = _BYTES_A_VALUE * table.n_rows * (1 + width)
    remedy = "Send fewer rows at a time."
    if request.explain:
        width += (_EXPLANATION_CELLS + label) * (1 + min(request.explain, len(model.support))) + label
        n_bytes += explaining_bytes(model, table.n_rows, request.explain)
        remedy = "Lower explain, or send fewer rows at a time."
    check_reply_size(services.settings, table.n_rows, width, remedy)
    kept = echo(table, request.keep) if request.keep else None
    if kept:
        check_reply_size(services.settings, table.n_rows, width, remedy, sum(map(text_cells, kept.values())))
    rows, warnings = loaded.encode(
        table, request.date_order, table.positions(request.keep, "keep") if kept else ()
    )
    with Budget(services.settings):
        model, (rows,), unseen = with_unseen_features(loaded, (table, rows))
        warnings += unseen
        spend(model.work(rows, len(rows)) + (_explaining_work(model, rows) if request.explain else 0))
        take_memory(n_bytes)
        predictions, scores, probabilities = model.predict(
            rows, request.threshold, request.precision, request.positive
        )
    if request.per_class and classes and scores is not None and scores.ndim == 1:
        scores = np.column_stack([-scores, scores])
    answer = Answer(loaded.name, loaded.version, predictions, scores, probabilities, classes, kept, warnings)
    if not request.explain:
        return answer
    found = explain(model, rows, request.explain, request.precision)
    return answer._replace(explanations=(_described(loaded, each) for each in found))


def _explaining_work(model: Model, rows: Rows) -> float:
    """The scores once more, and then every kernel value, even for a linear model."""
    shape = len(rows), len(model.support)
    similarities = model.space.work(rows, model.support, shape)
    return model.work(rows, len(rows)) + similarities + _RANKING_WORK * shape[0] * shape[1]


def _described(loaded: LoadedModel, found: Explanation) -> dict[str, Any]:
    model, indices = loaded.model, loaded.support_indices[found.positions].tolist()
    labels = support_labels(model, found.positions)
    terms = zip(indices, labels, found.similarities, found.contributions, strict=True)
    return {
        "score": found.score,
        "bias": found.bias,
        "rest": found.rest,
        **({"pair": [model.classes[at] for at in found.pair]} if found.pair else {}),
        "support_vectors": [
            {"index": index, "label": label, "similarity": similarity, "contribution": contribution}
            for index, label, similarity, contribution in terms
        ],
    }
