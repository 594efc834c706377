"""`/predict`"""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import numpy as np
from flask import Response
from marshmallow import Schema, fields

from kernelsvm.allowance import take_memory
from kernelsvm.api.access.keys import require_full_key
from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.monitoring.metrics import counts
from kernelsvm.api.request.intake import picked, receive
from kernelsvm.api.response.csv_replies import csv_reply, wants_csv
from kernelsvm.api.response.replies import result_json
from kernelsvm.api.response.streams import rows_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import (
    BY_COLUMN,
    NUMBERS,
    TrainingRowSchema,
    WarningSchema,
    array,
    list_of,
    raw,
    typed,
)
from kernelsvm.api.schemas.requests import RowsRequestSchema
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.options.kinds import LABEL, choice, column_list, flag, integer, text
from kernelsvm.options.training import DEFAULT_MODEL
from kernelsvm.options.trust import COVERAGE, REFERENCE, THRESHOLD_OPTIONS
from kernelsvm.usecases.predict import Answer, PredictRequest, predict


class PredictRequestSchema(RowsRequestSchema):
    model = text(REFERENCE, default=DEFAULT_MODEL)
    keep = column_list("Columns to echo, such as an id.")
    threshold, positive = THRESHOLD_OPTIONS["threshold"], THRESHOLD_OPTIONS["positive"]
    precision = choice(
        "`float32` is faster and less exact.",
        ("float64", "float32"),
        title="Precision",
        default="float64",
    )
    per_class = flag("Give one score for each class, for two classes too.", default=False)
    explain = integer("Give this many of the training rows that weigh most in each prediction.", 1, 10**9)
    explain_columns = flag("Give each column's part in each score or prediction.", default=False)
    coverage = COVERAGE


class ContributionSchema(TrainingRowSchema):
    similarity = typed("number", "The kernel's value for it and the row.")
    contribution = typed("number", "Its signed multiplier times the similarity.")


class ExplanationSchema(Schema):
    score = typed("number", "bias + rest + the contributions: the score, the prediction, or `pair`'s value.")
    bias = typed("number", "The part that no training row gives.")
    rest = typed("number", "What the support vectors that are not listed add.")
    pair = array(
        LABEL, "With over two classes: the winner, which is positive, and the runner-up.", required=False
    )
    support_vectors = list_of(ContributionSchema)


class ColumnExplanationSchema(Schema):
    label = typed(
        "string number boolean",
        "The class that the score is for: the second of two, or else the predicted one.",
        required=False,
    )
    score = typed("number", "baseline + the contributions: the score, or a regression's prediction.")
    baseline = typed("number", "The mean score of typical training rows.")
    contributions = raw("By column name, or position: what its value adds to that.", BY_COLUMN)


class PredictionsSchema(Schema):
    model = typed("string", "The model that answered.")
    version = typed("integer", "Its version.")
    predictions = array(
        LABEL, "One a row: a label as training sent it, a number, or -1 for an outlier and 1."
    )
    scores = array(
        {"anyOf": [{"type": "number"}, NUMBERS]},
        "Two classes: a number a row, positive for classes[1]. More: a list a row, in the order of classes. "
        "Novelty: negative for an outlier. Regression has none.",
        required=False,
    )
    classes = array(LABEL, "Sorted, if the model classifies.", required=False)
    probabilities = array(NUMBERS, "A list a row, in the order of classes, if it has them.", required=False)
    kept = typed("object", "For each column in `keep`, its values as they were sent.", required=False)
    explanations = fields.List(fields.Nested(ExplanationSchema))
    column_explanations = list_of(ColumnExplanationSchema, required=False)
    intervals = array(NUMBERS, "With `coverage`, for a regression: [low, high] for each row.", required=False)
    label_sets = array(
        {"type": "array", "items": LABEL},
        "With `coverage`, for classes: those that cannot be ruled out, the likeliest first. It may be empty.",
        required=False,
    )
    warnings = list_of(WarningSchema)


routes = Routes("predict", "Use a model")
_PREDICT = PredictRequestSchema()
_EXAMPLE = {"model": "xor", "X": [[0, 1]]}
_OPTIONS = [name for name in PredictRequest._fields if name not in ("model", "X")]


@routes.post("/predict")
@routes.declare(
    "predict",
    Access.READ,
    {200: PredictionsSchema},
    body=PredictRequestSchema,
    example=_EXAMPLE,
    problems=(404,),
    csv=True,
)
def predictions() -> Response:
    """Predict for each row

    `Accept: text/csv` gives a table with one line for each row.
    """
    given, source, _ = receive(_PREDICT)
    if "explain" in given:
        require_full_key("explain")
    if "explain" in given and wants_csv():
        raise Invalid("Explanations do not fit a table. Ask for JSON, or leave explain out.", field="explain")
    answer = predict(services(), PredictRequest(given["model"], source, **picked(given, _OPTIONS)))
    counts().add_rows(len(answer.predictions))
    if wants_csv():
        return csv_reply(_table(answer), answer.model, answer.version, answer.warnings)
    return rows_reply(result_json(answer._asdict()))


def _table(answer: Answer) -> list[tuple[str, Any]]:
    ours = [("prediction", answer.predictions)]
    for title, values in (("score", answer.scores), ("probability", answer.probabilities)):
        if values is not None and values.ndim == 1:
            ours.append((title, values))
        elif values is not None:
            ours += zip((f"{title}_{name}" for name in answer.classes or ()), values.T, strict=True)
    if answer.intervals is not None:
        ours += zip(("low", "high"), answer.intervals.T, strict=True)
    if answer.label_sets is not None:
        ours += _memberships(answer.label_sets, answer.classes or [], len(answer.predictions))
    if answer.column_explanations is not None:
        ours += _contributions(answer.column_explanations, len(answer.predictions))
    kept = answer.kept or {}
    taken = {name for name, _ in ours}
    return [*((_free(name, taken), values) for name, values in kept.items()), *ours]


def _memberships(sets: Iterator[list[Any]], classes: list[Any], n_rows: int) -> Iterator[tuple[str, Array]]:
    holds, place = np.zeros((n_rows, len(classes)), np.int8), {name: at for at, name in enumerate(classes)}
    for own, labels in zip(holds, sets, strict=True):
        own[[place[name] for name in labels]] = 1
    return zip((f"in_set_{name}" for name in classes), holds.T, strict=True)


def _contributions(explanations: Iterator[dict[str, Any]], n_rows: int) -> Iterator[tuple[str, Array]]:
    first = next(explanations)
    names = ["baseline", *(f"contribution_{name}" for name in first["contributions"])]
    take_memory(8 * n_rows * len(names))
    values = np.empty((n_rows, len(names)))
    for own, each in zip(values, chain([first], explanations), strict=True):
        own[:] = each["baseline"], *each["contributions"].values()
    return zip(names, values.T, strict=True)


def _free(name: str, taken: set[str]) -> str:
    """A kept column gives way to one of ours with the same name."""
    while name in taken:
        name = f"input_{name}"
    taken.add(name)
    return name
