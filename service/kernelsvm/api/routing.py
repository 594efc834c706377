"""What every route shares: its dependencies, and its entry in the OpenAPI document."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from flask import current_app
from flask_smorest import Blueprint
from marshmallow import Schema

from kernelsvm.api.problems import CONTENT_TYPE
from kernelsvm.api.schemas.replies import ProblemSchema
from kernelsvm.usecases.services import Services

SERVICES = "kernelsvm"
_BODY_PROBLEMS = (400, 413, 415, 422)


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
        content = {"application/json": {"schema": body, "example": example}}
        entry["requestBody"] = {"required": True, "content": content}
    if query:
        entry["parameters"] = [{"in": "query", "schema": query}]
    return blueprint.doc(**entry)
