"""`/evaluate`. It joins the routes of `predict`, whose name generated clients know it by."""

from flask import Response
from marshmallow import Schema, fields

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.intake import picked, receive
from kernelsvm.api.response.replies import json_reply, result_json
from kernelsvm.api.routes.predict import routes
from kernelsvm.api.schemas.replies import WarningSchema, list_of, raw, titled_object, typed
from kernelsvm.api.schemas.requests import LabelledRequestSchema
from kernelsvm.options.trust import EVALUATE_OPTIONS
from kernelsvm.usecases.trust.evaluate import EvaluateRequest, evaluate

_SCORES = "The same scores as in the card's `metrics`."
_DIFFERENCE = {
    "title": "Difference",
    "type": "object",
    "properties": {
        "value": {"type": "number"},
        "interval": {"type": ["array", "null"], "items": {"type": "number"}},
    },
    "required": ["value", "interval"],
}


class EvaluateRequestSchema(LabelledRequestSchema):
    include = EVALUATE_OPTIONS


class ShuffledColumnSchema(Schema):
    column = typed("string integer", "Its name, or its position if it has none.")
    importance = typed(
        "number", "What `importance_metric` loses when it is shuffled. The largest comes first."
    )
    share = typed("number", "Its part in all the losses.")


class ComparisonSchema(Schema):
    model = typed("string", "The model that `compare` named.")
    version = typed("integer", "Its version.")
    metrics = titled_object("Scores", _SCORES)
    metric = typed("string", "The one that `better` goes by.")
    better = typed("string null", "The winner, as name:version. Null if the interval holds 0.")
    differences = raw(
        "By metric: `model`'s less `compare`'s, and its paired 95% interval, which takes 20 rows.",
        {"title": "Differences", "type": "object", "additionalProperties": _DIFFERENCE},
    )


class EvaluationSchema(Schema):
    model = typed("string", "The model that was scored.")
    version = typed("integer", "Its version.")
    n_samples = typed("integer", "The rows that were scored.")
    metrics = titled_object("Scores", _SCORES)
    importances = list_of(ShuffledColumnSchema, required=False)
    importance_metric = typed("string", "A metric, or score_change without labels.", required=False)
    comparison = fields.Nested(ComparisonSchema)
    warnings = list_of(WarningSchema)


_REQUEST = EvaluateRequestSchema()
_EXAMPLE = {"model": "xor", "X": [[0, 1]], "y": [1]}
_OPTIONS = [name for name in EvaluateRequest._fields if name != "X"]


@routes.post("/evaluate")
@routes.declare(
    "evaluate",
    Access.READ,
    {200: EvaluationSchema},
    body=EvaluateRequestSchema,
    example=_EXAMPLE,
    problems=(404,),
)
def evaluation() -> Response:
    """Score a model on labelled rows

    Without `y` or `target`, the labels are in the column that held them in training.
    """
    given, source, _ = receive(_REQUEST)
    found = evaluate(services(), EvaluateRequest(X=source, **picked(given, _OPTIONS)))
    return json_reply(result_json(found._asdict()))
