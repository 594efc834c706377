"""A route's declaration: its permission, and its entry in the OpenAPI document."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from flask_smorest import Blueprint
from marshmallow import Schema
from werkzeug.routing import PathConverter

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.response.pictures import CONTENT as PICTURES
from kernelsvm.api.response.problems import CONTENT_TYPE
from kernelsvm.api.schemas.replies import ProblemSchema
from kernelsvm.serving.idempotency import KEY_HEADER, KEY_PATTERN

KEY_SCHEME = "key"
_BODY_PROBLEMS = (400, 408, 413, 415, 422, 429)
_BEFORE_ROUTING = (414, 431)
_GUARDED_PROBLEMS = (401, 403, *_BEFORE_ROUTING, 503)
_FILE = {"type": "string", "format": "binary"}
_WAYS_IN = (
    "JSON; or a file of rows, with the options in the query or in a form. "
    "A file's content decides its format, and it may also be sent under its own type, such as `text/csv`."
)
# Client generators leave out a reply that has none of the types that they know.
_BYTES = {
    "application/octet-stream": {
        "schema": _FILE | {"description": "The picture, which comes under its own type."}
    }
}
_CSV_HEADERS = {
    f"Kernelsvm-{name}": {"description": f"With CSV: {meaning}", "schema": {"type": "string"}}
    for name, meaning in (
        ("Model", "the model that answered."),
        ("Version", "its version."),
        ("Warnings", "the warnings, as JSON."),
    )
}
_RETRY = {
    "Retry-After": {"description": "Seconds to wait before trying again.", "schema": {"type": "integer"}}
}
_PROBLEM_HEADERS = {
    401: {"WWW-Authenticate": {"description": "As in RFC 6750.", "schema": {"type": "string"}}},
    429: _RETRY,
    503: _RETRY,
}


def idempotency_key(on_retry: str) -> dict[str, Any]:
    """The header, as a route's parameter."""
    return {
        "in": "header",
        "name": KEY_HEADER,
        "description": f"Any text that is unique to this request. {on_retry}",
        "schema": {"type": "string", "pattern": f"^{KEY_PATTERN}$"},
    }


class AnyText(PathConverter):
    """Unlike a path, an item's id may start with a slash."""

    regex, part_isolating = r"[\s\S]+", False


def json_body(schema: type[Schema], example: Any) -> dict[str, Any]:
    """The request's body, for a route that takes no rows."""
    return {"required": True, "content": {"application/json": {"schema": schema, "example": example}}}


class Routes(Blueprint):
    """`failure` is another protocol's form of errors, in place of the problem document."""

    def __init__(self, name: str, description: str, failure: type[Schema] | None = None) -> None:
        super().__init__(name, __name__, description=description)
        self._failure = failure

    def declare(
        self,
        operation: str,
        access: Access,
        replies: Mapping[int, type[Schema]],
        *,
        body: type[Schema] | None = None,
        example: Any = None,
        query: type[Schema] | None = None,
        problems: tuple[int, ...] = (),
        csv: bool = False,
        pictures: bool = False,
    ) -> Callable[..., Any]:
        """Declare the key that a view needs, and describe it. Views load and dump for themselves."""

        def reply(status: int, content_type: str, schema: type[Schema]) -> dict[str, Any]:
            return {"description": HTTPStatus(status).phrase, "content": {content_type: {"schema": schema}}}

        def refusal(status: int) -> dict[str, Any]:
            if self._failure is None or status in _BEFORE_ROUTING:
                return reply(status, CONTENT_TYPE, ProblemSchema)
            return reply(status, "application/json", self._failure)

        failures = {*problems, *(_BODY_PROBLEMS if body else ()), *((400, 422) if query else ())}
        failures.update(_GUARDED_PROBLEMS if access else ())
        responses = {
            str(status): reply(status, "application/json", schema) for status, schema in replies.items()
        }
        responses |= {str(status): refusal(status) for status in sorted(failures)}
        responses["default"] = refusal(500) | {"description": "Any other failure"}
        entry: dict[str, Any] = {"operationId": operation, "responses": responses}
        for status, header in _PROBLEM_HEADERS.items():
            if status in failures:
                responses[str(status)]["headers"] = header
        # The empty alternative is a service that has no keys.
        entry["security"] = [{KEY_SCHEME: [access.name.lower()]}, {}] if access else []
        if body:
            entry |= _rows_in(body(), example)
        if csv:
            responses["200"]["content"]["text/csv"] = {"schema": {"type": "string"}}
            responses["200"]["headers"] = _CSV_HEADERS
        if pictures:
            responses.setdefault("200", {"description": "OK", "content": dict(_BYTES)})["content"] |= PICTURES
        if query:
            entry["parameters"] = [{"in": "query", "schema": query}]

        def describe(view: Callable[..., Any]) -> Any:
            described = self.doc(**entry)(view)
            described.access = access
            return described

        return describe


def _rows_in(schema: Schema, example: Any) -> dict[str, Any]:
    """The three ways to send rows, and the options as a query."""
    parts = {
        "file": _FILE,
        "options": {"type": "string", "description": "The other fields, as a JSON object.", "example": "{}"},
    }
    content = {
        "application/json": {"schema": type(schema), "example": example},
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
    body = {"description": _WAYS_IN, "required": True, "content": content}
    return {"requestBody": body, "parameters": options}


def _in_query(name: str, schema: dict[str, Any]) -> dict[str, Any]:
    parameter = {"in": "query", "name": name, "description": schema.pop("description")}
    if "object" in schema.get("type", ()):
        return parameter | {"schema": {"type": "string"}}  # Written as JSON.
    return parameter | {"schema": schema} | ({"explode": False} if schema.get("type") == "array" else {})
