"""The Open Inference Protocol, version 2, over REST: what KServe, MLServer and Triton speak."""

from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Response, request
from flask_smorest import Blueprint

from kernelsvm import __version__
from kernelsvm.api.bodies import body_bytes, parse_json, unzipped
from kernelsvm.api.codings import compressed
from kernelsvm.api.protocols import schemas
from kernelsvm.api.protocols.answers import ask
from kernelsvm.api.protocols.documents import typed
from kernelsvm.api.protocols.inputs import JSON_LENGTH, read_request
from kernelsvm.api.protocols.outputs import Wanted, inference_reply
from kernelsvm.api.protocols.signature import inputs_of, outputs_of
from kernelsvm.api.readiness import require_ready
from kernelsvm.api.replies import json_reply
from kernelsvm.api.routing import documented, services
from kernelsvm.usecases.inventory import inventory, version_numbers
from kernelsvm.usecases.loaded import load

blueprint = Blueprint("open_inference", __name__, description="As KServe, MLServer and Triton are called")
_documented = partial(documented, blueprint, failure=schemas.V2ErrorSchema)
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


@blueprint.get("/v2", strict_slashes=False)
@_documented("v2_server", {200: schemas.V2ServerSchema})
def server() -> Response:
    """The server's name, release and extensions"""
    return json_reply({"name": _NAME, "version": __version__, "extensions": ["binary_tensor_data"]})


@blueprint.get("/v2/health/live")
@_documented("v2_live", {200: schemas.V2LivenessSchema})
def live() -> Response:
    """Whether this web worker answers"""
    return json_reply({"live": True})


@blueprint.get("/v2/health/ready")
@_documented("v2_ready", {200: schemas.V2ReadinessSchema}, problems=(503,))
def ready() -> Response:
    """Whether to send requests here, as `/readyz` judges it"""
    require_ready()
    return json_reply({"live": True, "ready": True})


@blueprint.post("/v2/repository/index")
@blueprint.doc(**_INDEX)
@_documented("v2_index", {}, problems=_BODY_PROBLEMS)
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
    method: str, ending: str, operation: str, reply: Any, problems: tuple[int, ...] = (), **more: Any
) -> Callable[[Callable[[str], Response]], None]:
    """Routes a view of a model's reference twice: under the name alone, and under a version or an alias."""

    def route(view: Callable[[str], Response]) -> None:
        for middle, called in (("", operation), ("/versions/<version>", f"{operation}_version")):

            def routed(name: str, version: str | None = None) -> Response:
                if version is not None:
                    name += f":{version}" if version.isdecimal() else f"@{version}"
                return view(name)

            routed.__name__, routed.__doc__ = called, view.__doc__
            described = blueprint.doc(**more)(
                _documented(called, {200: reply}, problems=(404, *problems))(routed)
            )
            blueprint.route(f"/v2/models/<name>{middle}{ending}", methods=[method])(described)

    return route


@_of_model("GET", "", "v2_model", schemas.V2ModelSchema)
def model(ref: str) -> Response:
    """A model's versions, inputs and outputs"""
    loaded = load(services(), ref)
    versions = list(map(str, version_numbers(services(), loaded.name)))
    tensors = {"inputs": inputs_of(loaded.encoding), "outputs": outputs_of(loaded.model)}
    return json_reply({"name": loaded.name, "versions": versions, "platform": _NAME, **tensors})


@_of_model("GET", "/ready", "v2_ready_model", schemas.V2ModelReadinessSchema)
def model_ready(ref: str) -> Response:
    """Whether a model can answer

    It is loaded to find out. One that is not ready gives the error that a prediction would.
    """
    return json_reply({"name": load(services(), ref).name, "ready": True})


@_of_model("POST", "/infer", "v2_infer", schemas.V2InferenceSchema, _BODY_PROBLEMS, **_INFERENCE)
def infer(ref: str) -> Response:
    """Predict for each row

    The rows are one tensor of any name, or one tensor for each named column.
    """
    document, rows = read_request(unzipped(body_bytes()), request.headers.get(JSON_LENGTH))
    wanted = Wanted.of(document)
    return compressed(inference_reply(ask(ref, rows, document["parameters"]), wanted))
