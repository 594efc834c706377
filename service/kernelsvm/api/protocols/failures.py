"""A problem in the words of the protocol that was called. The path decides: no route may have matched."""

from typing import Any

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


def reworded(path: str, problem: dict[str, Any]) -> tuple[dict[str, Any], int] | None:
    """The body and the status, or None if `path` is one of our own API."""
    status = 400 if problem["status"] == 422 else problem["status"]  # Neither protocol has a 422.
    if path == "/v2" or path.startswith("/v2/"):
        return {"error": problem["detail"], "code": problem["code"]}, status
    if path in _MLFLOW_PATHS:
        error_code = _MLFLOW_CODES.get(status, "BAD_REQUEST")
        return {"error_code": error_code, "message": problem["detail"], "code": problem["code"]}, status
    return None
