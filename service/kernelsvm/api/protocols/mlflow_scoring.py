"""The routes of MLflow's scoring server."""

import logging
from typing import Any

from flask import Response, request

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.monitoring.readiness import require_ready
from kernelsvm.api.protocols import schemas
from kernelsvm.api.protocols.answers import OPTIONS, ask, check_output, output
from kernelsvm.api.protocols.documents import typed
from kernelsvm.api.protocols.payloads import FILES, read_payload
from kernelsvm.api.request.bodies import body_bytes, unzipped
from kernelsvm.api.request.query import query_texts, typed_options
from kernelsvm.api.response.replies import json_reply, name_model, warnings_json
from kernelsvm.api.response.streams import rows_reply
from kernelsvm.api.routes.predict import PredictRequestSchema
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import HealthSchema
from kernelsvm.errors import KernelSVMError, Notice, Unavailable, shown
from kernelsvm.options.training import DEFAULT_MODEL
from kernelsvm.serving.loaded_model import load
from kernelsvm.settings import variable
from kernelsvm.tables.matching import listed

log = logging.getLogger(__name__)

routes = Routes("mlflow", "As MLflow's scoring server is called", schemas.MlflowErrorSchema)
_QUERY = PredictRequestSchema(only=("model",))
_MODEL = {
    "in": "query",
    "name": "model",
    "description": f"A name, `name:3` or `name@alias`. Unset: {variable('mlflow_model')}.",
    "schema": {"type": "string"},
    "example": "xor",
}
_BODY = {
    "required": True,
    "description": f"It may also be a file, as {' or '.join(FILES)}.",
    "content": {"application/json": {"schema": schemas.MlflowRequestSchema, "example": {"inputs": [[0, 1]]}}},
}


@routes.post("/invocations")
@routes.doc(requestBody=_BODY, parameters=[_MODEL])
@routes.declare(
    "mlflow_invocations",
    Access.READ,
    {200: schemas.MlflowPredictionsSchema},
    problems=(400, 404, 408, 413, 415),
)
def invocations() -> Response:
    """Predict for each row"""
    rows, params = read_payload(unzipped(body_bytes()), request.environ.get("CONTENT_TYPE", ""))
    place = "params.predict_method"
    method = check_output(typed(params.pop("predict_method", None), str, place, "predict"), place)
    answer = ask(_model(), rows, params)
    warnings = warnings_json((*answer.warnings, *_ignored(params)))
    reply = rows_reply({"predictions": output(answer, method)} | ({"warnings": warnings} if warnings else {}))
    name_model(reply, answer.model, answer.version)
    return reply


@routes.get("/ping")
@routes.declare("mlflow_ping", Access.OPEN, {200: HealthSchema}, problems=(503,))
def ping() -> Response:
    """Whether `/invocations` can answer

    It judges as `/readyz` does, and also loads the model that KERNELSVM_MLFLOW_MODEL names, if that is set.
    """
    require_ready()
    if ref := services().settings.mlflow_model:
        try:
            load(services(), ref)
        except KernelSVMError as error:
            log.warning("%s cannot be loaded: %s", variable("mlflow_model"), error.message)
            # This route needs no key, and the cause may name other models.
            message = f"The model in {variable('mlflow_model')} cannot be loaded. The log has the cause."
            raise Unavailable(message, code="not_ready") from None
    return json_reply({"status": "ok"})


@routes.get("/health")
@routes.declare("mlflow_health", Access.OPEN, {200: HealthSchema}, problems=(503,))
def health() -> Response:
    """The same as `/ping`"""
    return ping()


def _model() -> str:
    default = {"model": services().settings.mlflow_model or DEFAULT_MODEL}
    return _QUERY.read(default | typed_options(_QUERY, query_texts()))["model"]


def _ignored(params: dict[str, Any]) -> list[Notice]:
    """MLflow passes over the params that a model does not take, too."""
    names = [shown(name) for name in params if name not in OPTIONS.fields]
    return [Notice("ignored_params", f"These params were ignored: {listed(names)}.")] if names else []
