"""The one place where errors become HTTP statuses and RFC 9457 problem documents."""

import logging
import re
from collections.abc import Sequence
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from kernelsvm import errors
from kernelsvm.api.request.allowances import current_allowance
from kernelsvm.api.response.replies import json_reply
from kernelsvm.errors import FieldError, KernelSVMError, shown, suggestion

log = logging.getLogger(__name__)

CONTENT_TYPE = "application/problem+json"
MAX_ERRORS = 20
PROBLEM_CODE = "kernelsvm.problem_code"  # In the WSGI environment, for the log.
_STATUSES = {
    errors.Unreadable: 400,
    errors.Unauthenticated: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.TooSlow: 408,
    errors.Conflict: 409,
    errors.OverLimit: 413,
    errors.UnsupportedFormat: 415,
    errors.Invalid: 422,
    errors.Busy: 429,
    errors.Unavailable: 503,
}
_MLFLOW_PATHS = ("/invocations", "/ping", "/health")
_MLFLOW_CODES = {
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "RESOURCE_DOES_NOT_EXIST",
    408: "DEADLINE_EXCEEDED",
    413: "RESOURCE_EXHAUSTED",
    429: "REQUEST_LIMIT_EXCEEDED",
    500: "INTERNAL_ERROR",
    503: "TEMPORARILY_UNAVAILABLE",
}


def _document(status: int, code: str, detail: str, faults: Sequence[FieldError] = ()) -> dict[str, Any]:
    return {
        "status": status,
        "title": HTTPStatus(status).phrase,
        "detail": detail,
        "code": code,
        "errors": [fault._asdict() for fault in faults[:MAX_ERRORS]],
    }


def problem_json(error: KernelSVMError) -> dict[str, Any]:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    return _document(status, error.code, error.message, error.errors)


def problem_reply(document: dict[str, Any]) -> Response:
    request.environ[PROBLEM_CODE] = document["code"]
    foreign = _in_protocol(request.path, document)
    reply = json_reply(*foreign) if foreign else json_reply(document, document["status"], CONTENT_TYPE)
    if document["status"] in (429, 503):
        reply.headers["Retry-After"] = "1"
    return reply


def _from_routing(error: HTTPException) -> Response:
    status, detail = error.code or 500, error.description or ""
    if isinstance(error, NotFound):
        routes = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
        detail = f"There is no route {shown(request.path)}.{suggestion(request.path, routes)} See /docs."
    allowed = ", ".join(sorted(error.valid_methods or ())) if isinstance(error, MethodNotAllowed) else ""
    if allowed:
        detail = f"{shown(request.path)} takes {allowed}, not {shown(request.method)}."
    reply = problem_reply(_document(status, re.sub(r"\W+", "_", error.name.lower()), detail))
    if allowed:
        reply.headers["Allow"] = allowed
    return reply


def _from_anything(error: Exception) -> Response:
    error = current_allowance().refusal or error  # A reader may have taken it for a damaged file.
    if isinstance(error, RecursionError):
        error = errors.Unreadable("The request is nested too deeply.", code="invalid_json")
    elif isinstance(error, MemoryError):
        error = errors.OverLimit("The request needs more memory than the server has. Send fewer rows.")
    elif not isinstance(error, KernelSVMError):
        log.error("%s %r failed", request.method, request.path, exc_info=error)
        error = KernelSVMError("The server hit an unexpected error. Its log has the cause.")
    return problem_reply(problem_json(error))


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _from_routing)
    app.register_error_handler(Exception, _from_anything)


def _in_protocol(path: str, problem: dict[str, Any]) -> tuple[dict[str, Any], int] | None:
    """A problem as the called protocol words it, or None for our own API. No route may have matched."""
    status = 400 if problem["status"] == 422 else problem["status"]  # Neither protocol has a 422.
    if path == "/v2" or path.startswith("/v2/"):
        return {"error": problem["detail"], "code": problem["code"]}, status
    if path in _MLFLOW_PATHS:
        error_code = _MLFLOW_CODES.get(status, "BAD_REQUEST")
        return {"error_code": error_code, "message": problem["detail"], "code": problem["code"]}, status
    return None
