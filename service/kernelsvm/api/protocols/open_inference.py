"""The Open Inference Protocol, version 2, over REST: what KServe, MLServer and Triton speak."""

from collections.abc import Callable
from typing import Any

from flask import Response, request

from kernelsvm import __version__
from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.monitoring.readiness import require_ready
from kernelsvm.api.protocols import schemas
from kernelsvm.api.protocols.answers import ask
from kernelsvm.api.protocols.datatypes import datatype_of
from kernelsvm.api.protocols.documents import typed
from kernelsvm.api.protocols.inputs import JSON_LENGTH, read_request
from kernelsvm.api.protocols.outputs import Wanted, inference_reply
from kernelsvm.api.request.bodies import body_bytes, parse_json, unzipped
from kernelsvm.api.response.replies import compressed, json_reply
from kernelsvm.api.routing import Routes
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.labels import label_array
from kernelsvm.serving.loaded_model import load
from kernelsvm.tables import Encoding
from kernelsvm.usecases.models import inventory, version_numbers

routes = Routes("open_inference", "As KServe, MLServer and Triton are called", schemas.V2ErrorSchema)
_NAME = "kernelsvm"
_BODY_PROBLEMS = (400, 408, 413, 415)
_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_JSON_LENGTH = {
    "description": "With binary tensors: the bytes of JSON that come before them.",
    "schema": {"type": "integer"},
}
_EXAMPLE = {"inputs": [{"name": "X", "datatype": "FP64", "shape": [1, 2], "data": [0, 1]}]}
_INFERENCE = {
    "requestBody": {
        "required": True,
        "content": {"application/json": {"schema": schemas.V2InferenceRequestSchema, "example": _EXAMPLE}}
        | _BYTES,
    },
    "parameters": [{"in": "header", "name": JSON_LENGTH, **_JSON_LENGTH}],
    "responses": {"200": {"content": _BYTES, "headers": {JSON_LENGTH: _JSON_LENGTH}}},
}
_INDEX = {
    "requestBody": {
        "content": {"application/json": {"schema": schemas.V2IndexRequestSchema, "example": {"ready": True}}}
    },
    "responses": {
        "200": {
            "description": "OK",
            "content": {"application/json": {"schema": schemas.V2IndexEntrySchema(many=True)}},
        }
    },
}
_DATATYPES = {"number": "FP64", "boolean": "BOOL"}  # Any other column is BYTES.


@routes.get("/v2", strict_slashes=False)
@routes.declare("v2_server", Access.READ, {200: schemas.V2ServerSchema})
def server() -> Response:
    """The server's name, release and extensions"""
    return json_reply({"name": _NAME, "version": __version__, "extensions": ["binary_tensor_data"]})


@routes.get("/v2/health/live")
@routes.declare("v2_live", Access.OPEN, {200: schemas.V2LivenessSchema})
def live() -> Response:
    """Whether this web worker answers"""
    return json_reply({"live": True})


@routes.get("/v2/health/ready")
@routes.declare("v2_ready", Access.OPEN, {200: schemas.V2ReadinessSchema}, problems=(503,))
def ready() -> Response:
    """Whether to send requests here, as `/readyz` judges it"""
    require_ready()
    return json_reply({"live": True, "ready": True})


@routes.post("/v2/repository/index")
@routes.doc(**_INDEX)
@routes.declare("v2_index", Access.READ, {}, problems=_BODY_PROBLEMS)
def index() -> Response:
    """Every version of every model"""
    asked = typed(parse_json(unzipped(body_bytes()) or b"{}"), dict, "The body")
    only_ready = typed(asked.get("ready"), bool, "ready", False)
    states = {
        True: {"state": "READY", "reason": ""},
        False: {"state": "UNAVAILABLE", "reason": "Its file is missing from the store."},
    }
    listed = [
        {"name": name, "version": str(version), **states[has_file]}
        for name, version, has_file in inventory(services())
        if has_file or not only_ready
    ]
    return compressed(json_reply(listed))


def _of_model(
    method: str,
    ending: str,
    operation: str,
    access: Access,
    reply: Any,
    problems: tuple[int, ...] = (),
    **more: Any,
) -> Callable[[Callable[[str], Response]], None]:
    """Routes a view of a model's reference twice: under the name alone, and under a version or an alias."""

    def route(view: Callable[[str], Response]) -> None:
        for middle, called in (("", operation), ("/versions/<version>", f"{operation}_version")):

            def routed(name: str, version: str | None = None) -> Response:
                if version is not None:
                    name += f":{version}" if version.isdecimal() else f"@{version}"
                return view(name)

            routed.__name__, routed.__doc__ = called, view.__doc__
            described = routes.doc(**more)(
                routes.declare(called, access, {200: reply}, problems=(404, *problems))(routed)
            )
            routes.route(f"/v2/models/<name>{middle}{ending}", methods=[method])(described)

    return route


@_of_model("GET", "", "v2_model", Access.READ, schemas.V2ModelSchema)
def model(ref: str) -> Response:
    """A model's versions, inputs and outputs"""
    loaded = load(services(), ref)
    versions = list(map(str, version_numbers(services(), loaded.name)))
    tensors = {"inputs": inputs_of(loaded.encoding), "outputs": outputs_of(loaded.model)}
    return json_reply({"name": loaded.name, "versions": versions, "platform": _NAME, **tensors})


@_of_model("GET", "/ready", "v2_ready_model", Access.READ, schemas.V2ModelReadinessSchema)
def model_ready(ref: str) -> Response:
    """Whether a model can answer

    It is loaded to find out. One that is not ready gives the error that a prediction would.
    """
    return json_reply({"name": load(services(), ref).name, "ready": True})


@_of_model("POST", "/infer", "v2_infer", Access.READ, schemas.V2InferenceSchema, _BODY_PROBLEMS, **_INFERENCE)
def infer(ref: str) -> Response:
    """Predict for each row

    The rows are one tensor of any name, or one tensor for each named column.
    """
    document, rows = read_request(unzipped(body_bytes()), request.headers.get(JSON_LENGTH))
    wanted = Wanted.of(document)
    return compressed(inference_reply(ask(ref, rows, document["parameters"]), wanted))


def inputs_of(encoding: Encoding) -> list[dict[str, Any]]:
    """A tensor for each column if they have names, or else one for all."""
    used = [column for column in encoding.columns if column.type != "unused"]
    if all(column.name is not None for column in used) or (len(used) == 1 and used[0].type == "vector"):
        return [
            _tensor(each.name or "X", "FP64", each.column.width)
            if each.type == "vector"
            else _tensor(each.name, _DATATYPES.get(each.type, "BYTES"))
            for each in used
        ]
    return [_tensor("X", "FP64" if all(column.type in _DATATYPES for column in used) else "BYTES", len(used))]


def outputs_of(model: Model) -> list[dict[str, Any]]:
    if model.task == "regression":
        return [_tensor("predict", "FP64")]
    n_classes = len(model.classes)
    return [
        _tensor("predict", datatype_of(label_array(model.classes)) if n_classes else "INT64"),
        *([_tensor("predict_proba", "FP64", n_classes)] if model.calibration else []),
        _tensor("scores", "FP64", n_classes if n_classes > 2 else 1),
    ]


def _tensor(name: str | None, datatype: str, width: int = 1) -> dict[str, Any]:
    return {"name": name, "datatype": datatype, "shape": [-1, width]}
