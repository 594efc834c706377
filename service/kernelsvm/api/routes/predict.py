from typing import Any

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.counts import counts
from kernelsvm.api.intake import picked, receive
from kernelsvm.api.keys import require_full_key
from kernelsvm.api.replies import json_list, json_reply, warnings_json
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.replies import EvaluationSchema, PredictionsSchema
from kernelsvm.api.schemas.requests import EvaluateRequestSchema, PredictRequestSchema
from kernelsvm.api.spreadsheet import csv_reply, wants_csv
from kernelsvm.errors import Invalid
from kernelsvm.usecases.evaluate import Evaluation, evaluate
from kernelsvm.usecases.predict import Answer, PredictRequest, predict

blueprint = Blueprint("predict", __name__, description="Use a model")
_PREDICT, _EVALUATE = PredictRequestSchema(), EvaluateRequestSchema()
_EXAMPLE = {"model": "xor", "X": [[0, 1]]}
_OPTIONS = ("per_class", "threshold", "precision", "keep", "date_order", "explain")


@blueprint.post("/predict")
@documented(
    blueprint,
    "predict",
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
    return _json(answer)


@blueprint.post("/evaluate")
@documented(
    blueprint,
    "evaluate",
    {200: EvaluationSchema},
    body=EvaluateRequestSchema,
    example=_EXAMPLE | {"y": [1]},
    problems=(404,),
)
def evaluation() -> Response:
    """Score a model on labelled rows

    Without `y` or `target`, the labels are in the column that held them in training.
    """
    given, source, _ = receive(_EVALUATE)
    return _json(evaluate(services(), given["model"], source, **picked(given, ("y", "target", "date_order"))))


def _json(result: Answer | Evaluation) -> Response:
    """What the model's task does not have is left out."""
    body = {name: value for name, value in result._asdict().items() if value is not None}
    if "explanations" in body:
        body["explanations"] = json_list(body["explanations"])
    return json_reply(body | {"warnings": warnings_json(result.warnings)})


def _table(answer: Answer) -> list[tuple[str, Any]]:
    ours = [("prediction", answer.predictions)]
    for title, values in (("score", answer.scores), ("probability", answer.probabilities)):
        if values is not None and values.ndim == 1:
            ours.append((title, values))
        elif values is not None:
            ours += zip((f"{title}_{label}" for label in answer.classes or ()), values.T, strict=True)
    kept = answer.kept or {}
    taken = {name for name, _ in ours}
    return [*((_free(name, taken), values) for name, values in kept.items()), *ours]


def _free(name: str, taken: set[str]) -> str:
    """A kept column gives way to one of ours with the same name."""
    while name in taken:
        name = f"input_{name}"
    taken.add(name)
    return name
