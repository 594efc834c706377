import json
from typing import Any

from flask import Response, request, url_for
from flask_smorest import Blueprint

from kernelsvm.api import multipart
from kernelsvm.api.bodies import body_bytes, unzipped
from kernelsvm.api.memory import give_back_if_large
from kernelsvm.api.query import read_query
from kernelsvm.api.replies import json_reply, name_model, warnings_json
from kernelsvm.api.routing import documented, idempotency_key, services
from kernelsvm.api.schemas.exports import ExportQuerySchema, ImportQuerySchema
from kernelsvm.api.schemas.replies import ModelCardSchema
from kernelsvm.errors import Invalid
from kernelsvm.usecases.export_model import export_model
from kernelsvm.usecases.import_model import ImportRequest, import_model
from kernelsvm.usecases.retries import KEY_HEADER

blueprint = Blueprint("exports", __name__, description="Take a model elsewhere, or bring one in")
_EXPORT, _IMPORT = ExportQuerySchema(), ImportQuerySchema()
_BYTES = {"schema": {"type": "string", "format": "binary"}}
_FILE_REPLY: dict[str, Any] = {
    "description": "An .onnx file, or a zip for the other formats.",
    "content": {"application/octet-stream": _BYTES, "application/zip": _BYTES},
    "headers": {
        name: {"description": meaning, "schema": {"type": "string"}}
        for name, meaning in (
            ("Content-Disposition", "A name for the file."),
            ("Kernelsvm-Model", "The model."),
            ("Kernelsvm-Version", "Its version."),
            ("Kernelsvm-Warnings", "Where the file may answer otherwise than the service, as JSON."),
        )
    },
}
_ARCHIVE = {
    "description": "The zip that an export of format `portable` gave.",
    "required": True,
    "content": {"application/octet-stream": _BYTES},
}
_KEY = idempotency_key("A retry with it gets the first version.")


@blueprint.get("/models/<ref>/export")
@blueprint.doc(responses={"200": _FILE_REPLY})
@documented(blueprint, "export_model", {}, query=ExportQuerySchema, problems=(404, 413))
def export(ref: str) -> Response:
    """A model as a file: for another server, for ONNX, or for LIBSVM

    If the format cannot express the model, the answer is 422 and says why. `portable` holds any model.
    """
    query = read_query(_EXPORT)
    model, version, file = export_model(services(), ref, query["format"])
    reply = Response(file.content, content_type=file.content_type)
    reply.headers.set("Content-Disposition", "attachment", filename=f"{model}-{version}.{file.suffix}")
    name_model(reply, model, version)
    reply.headers["Kernelsvm-Warnings"] = json.dumps(warnings_json(file.differences))
    return reply


@blueprint.post("/models/import", parameters=[_KEY])
@blueprint.doc(requestBody=_ARCHIVE)
@documented(
    blueprint,
    "import_model",
    {201: ModelCardSchema},
    query=ImportQuerySchema,
    problems=(400, 408, 409, 413, 415),
)
def bring_in() -> Response:
    """Store the model in a portable archive as a model's next version

    All of the archive is checked first. If any of it is wrong, nothing is stored.
    """
    archive, fields = _sent()
    given = read_query(_IMPORT, fields)
    order = ImportRequest(archive, given.get("model"), given["activate"], request.headers.get(KEY_HEADER))
    card = import_model(services(), order)
    give_back_if_large()
    reply = json_reply(card, 201)
    reply.headers["Location"] = url_for("models.model", ref=f"{card['model']}:{card['version']}")
    return reply


def _sent() -> tuple[bytes, list[tuple[str, str]]]:
    """The archive, and a form's other fields."""
    body = unzipped(body_bytes())
    if request.mimetype != "multipart/form-data":
        return body, []
    parts = multipart.split(body, request.mimetype_params.get("boundary", ""))
    files = [part.data for part in parts if part.name == "file"]
    if len(files) != 1:
        raise Invalid(f"The form must have one part named 'file', got {len(files)}.", field="file")
    return files[0], [
        (part.name, part.data.decode(errors="replace")) for part in parts if part.name != "file"
    ]
