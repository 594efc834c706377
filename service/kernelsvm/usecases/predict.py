"""Predict with a stored model."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.errors import Notice
from kernelsvm.kernels.rows import Array, ColumnRef
from kernelsvm.learning.explanation import Explanation, explain
from kernelsvm.learning.labels import Label
from kernelsvm.tables import Source, echo
from kernelsvm.usecases.loaded import LoadedModel, load
from kernelsvm.usecases.reply_size import check_reply_size
from kernelsvm.usecases.services import Services
from kernelsvm.usecases.support import support_labels

# An explanation has about this many values of its own, and as many for each support vector.
_EXPLANATION_CELLS = 4


class PredictRequest(NamedTuple):
    model: str
    X: Source
    per_class: bool = False
    threshold: float | None = None
    precision: str = "float64"
    keep: Sequence[ColumnRef] = ()
    date_order: str | None = None
    explain: int | None = None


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
    table = loaded.encoding.read(request.X)
    width = len(classes or ()) + len(request.keep)
    remedy = "Send fewer rows at a time."
    if request.explain:
        width += _EXPLANATION_CELLS * (1 + min(request.explain, len(model.support)))
        remedy = "Lower explain, or send fewer rows at a time."
    check_reply_size(services.settings, table.n_rows, width or 1, remedy)
    kept = echo(table, request.keep) if request.keep else None
    rows, warnings = loaded.encode(table, request.date_order)
    predictions, scores, probabilities = model.predict(rows, request.threshold, request.precision)
    if request.per_class and classes and scores is not None and scores.ndim == 1:
        scores = np.column_stack([-scores, scores])
    answer = Answer(loaded.name, loaded.version, predictions, scores, probabilities, classes, kept, warnings)
    if not request.explain:
        return answer
    found = explain(model, rows, request.explain, request.precision)
    return answer._replace(explanations=(_described(loaded, each) for each in found))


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
