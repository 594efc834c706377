"""What every route shares: its dependencies, and its entry in the OpenAPI document."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from flask import current_app
from flask_smorest import Blueprint
from marshmallow import Schema

from kernelsvm.api.pictures import CONTENT as PICTURES
from kernelsvm.api.problems import CONTENT_TYPE
from kernelsvm.api.schemas.replies import ProblemSchema
from kernelsvm.usecases.services import Services

SERVICES = "kernelsvm"
_BODY_PROBLEMS = (400, 413, 415, 422)
_FILE = {"type": "string", "format": "binary"}
_CSV_HEADERS = {
    f"Kernelsvm-{name}": {"description": f"With CSV: {meaning}", "schema": {"type": "string"}}
    for name, meaning in (
        ("Model", "the model that answered."),
        ("Version", "its version."),
        ("Warnings", "the warnings, as JSON."),
    )
}


def services() -> Services:
    return current_app.extensions[SERVICES]


def documented(
    blueprint: Blueprint,
    operation: str,
    replies: Mapping[int, type[Schema]],
    *,
    body: type[Schema] | None = None,
    example: Any = None,
    query: type[Schema] | None = None,
    problems: tuple[int, ...] = (),
    csv: bool = False,
    pictures: bool = False,
) -> Callable[..., Any]:
    """Describes a view and no more. Views load and dump for themselves, so that arrays stay in bulk."""

    def reply(status: int, content_type: str, schema: type[Schema]) -> dict[str, Any]:
        return {"description": HTTPStatus(status).phrase, "content": {content_type: {"schema": schema}}}

    failures = {*problems, *(_BODY_PROBLEMS if body else ()), *((422,) if query else ())}
    responses = {str(status): reply(status, "application/json", schema) for status, schema in replies.items()}
    responses |= {str(status): reply(status, CONTENT_TYPE, ProblemSchema) for status in sorted(failures)}
    responses["default"] = reply(500, CONTENT_TYPE, ProblemSchema) | {"description": "Any other failure"}
    entry: dict[str, Any] = {"operationId": operation, "responses": responses}
    if body:
        entry |= _rows_in(body(), example)
    if csv:
        responses["200"]["content"]["text/csv"] = {"schema": {"type": "string"}}
        responses["200"]["headers"] = _CSV_HEADERS
    if pictures:
        responses.setdefault("200", {"description": "OK", "content": {}})["content"] |= PICTURES
    if query:
        entry["parameters"] = [{"in": "query", "schema": query}]
    return blueprint.doc(**entry)


def _rows_in(schema: Schema, example: Any) -> dict[str, Any]:
    """The three ways to send rows, and the options as a query."""
    parts = {
        "file": _FILE,
        "options": {"type": "string", "description": "The other fields, as a JSON object."},
    }
    content = {
        "application/json": {"schema": type(schema), "example": example},
        "text/csv": {"schema": {"type": "string"}},
        "application/octet-stream": {"schema": _FILE},
        "multipart/form-data": {
            "schema": {"type": "object", "properties": parts | ({"Y": _FILE} if "Y" in schema.fields else {})}
        },
    }
    options = [
        _in_query(name, dict(field.metadata))
        for name, field in schema.fields.items()
        if name not in ("X", "Y")
    ]
    return {"requestBody": {"required": True, "content": content}, "parameters": options}


def _in_query(name: str, schema: dict[str, Any]) -> dict[str, Any]:
    """Without its default: a client that sent that would contradict the body."""
    parameter = {"in": "query", "name": name, "description": schema.pop("description")}
    if "object" in schema.get("type", ()):
        return parameter | {"schema": {"type": "string"}}  # Written as JSON.
    return parameter | {"schema": schema} | ({"explode": False} if schema.get("type") == "array" else {})
