from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.bodies import json_body
from kernelsvm.api.replies import json_reply, warnings_json
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.replies import PredictionsSchema
from kernelsvm.api.schemas.requests import PredictRequestSchema
from kernelsvm.tables import JsonRows
from kernelsvm.usecases.predict import predict

blueprint = Blueprint("predict", __name__, description="Use a model")
_REQUEST = PredictRequestSchema()
_EXAMPLE = {"model": "xor", "X": [[0, 1]]}


@blueprint.post("/predict")
@documented(
    blueprint,
    "predict",
    {200: PredictionsSchema},
    body=PredictRequestSchema,
    example=_EXAMPLE,
    problems=(404,),
)
def predictions() -> Response:
    """Predict a label and scores for each row"""
    given = _REQUEST.read(json_body())
    source = JsonRows(given["X"], "X", given.get("columns"))
    answer = predict(services(), given["model"], source, per_class=given["per_class"])
    return json_reply(answer._asdict() | {"warnings": warnings_json(answer.warnings)})
