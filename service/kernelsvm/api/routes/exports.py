"""Exporting and importing a model."""

import json
from typing import Any

from flask import Response, request, url_for

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request import multipart
from kernelsvm.api.request.bodies import body_bytes, unzipped
from kernelsvm.api.request.query import read_query
from kernelsvm.api.response.replies import json_reply, name_model, warnings_json
from kernelsvm.api.routing import Routes, idempotency_key
from kernelsvm.api.schemas.replies import ModelCardSchema
from kernelsvm.api.schemas.requests import Options
from kernelsvm.errors import Invalid
from kernelsvm.options.kinds import choice, flag, text
from kernelsvm.serving.idempotency import KEY_HEADER
from kernelsvm.usecases.export_model import FORMATS, export_model
from kernelsvm.usecases.import_model import ImportRequest, import_model


class ExportQuerySchema(Options):
    format = choice("`portable` holds any model, for /models/import.", tuple(FORMATS), default="portable")


class ImportQuerySchema(Options):
    model = text("The name to store it under. Default: the one that it was exported under, or `default`.")
    activate = flag("Whether the bare name moves to this version.", default=True)


routes = Routes("exports", "Take a model elsewhere, or bring one in")
_EXPORT, _IMPORT = ExportQuerySchema(), ImportQuerySchema()
_BYTES = {"schema": {"type": "string", "format": "binary"}}
_FILE_REPLY: dict[str, Any] = {
    "description": "An .onnx or .joblib file, or a zip for the other formats.",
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
    "description": "The zip that an export of format `portable` gave, or a LIBSVM model: its text, or a zip.",
    "required": True,
    "content": {"application/octet-stream": _BYTES},
}
_KEY = idempotency_key("A retry with it gets the first version.")


@routes.get("/models/<ref>/export")
@routes.doc(responses={"200": _FILE_REPLY})
@routes.declare("export_model", Access.FULL, {}, query=ExportQuerySchema, problems=(404, 413))
def export(ref: str) -> Response:
    """A model as a file: for another server, or for ONNX, LIBSVM or joblib

    If the format cannot express the model, the answer is 422 and says why. `portable` holds any model.
    """
    query = read_query(_EXPORT)
    model, version, file = export_model(services(), ref, query["format"])
    reply = Response(file.content, content_type=file.content_type)
    reply.headers.set("Content-Disposition", "attachment", filename=f"{model}-{version}.{file.suffix}")
    name_model(reply, model, version)
    reply.headers["Kernelsvm-Warnings"] = json.dumps(warnings_json(file.differences))
    return reply


@routes.post("/models/import", parameters=[_KEY])
@routes.doc(requestBody=_ARCHIVE)
@routes.declare(
    "import_model",
    Access.FULL,
    {201: ModelCardSchema},
    query=ImportQuerySchema,
    problems=(400, 408, 409, 413, 415),
)
def bring_in() -> Response:
    """Store a portable archive or a LIBSVM model as a model's next version

    All of the file is checked first. If any of it is wrong, nothing is stored.
    """
    archive, fields = _sent()
    given = read_query(_IMPORT, fields)
    order = ImportRequest(archive, given.get("model"), given["activate"], request.headers.get(KEY_HEADER))
    card = import_model(services(), order)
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
