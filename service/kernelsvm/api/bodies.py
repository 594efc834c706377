"""Reads a request's body, within the size limit, as JSON."""

import json
from typing import Any

import orjson
from flask import request
from werkzeug.exceptions import ClientDisconnected

from kernelsvm.api.routing import services
from kernelsvm.errors import Invalid, OverLimit, Unreadable, UnsupportedFormat, shown
from kernelsvm.settings import variable

_CHUNK_BYTES = 2**20
# curl labels a body as a form unless it is told otherwise, so these types say nothing of the content.
_UNTOLD = ("", "application/x-www-form-urlencoded", "text/plain", "application/octet-stream")


def body_bytes() -> bytes:
    """All of the body or an error, never its first part. gunicorn itself has no limit."""
    limit, declared = services().settings.max_body_bytes, request.content_length
    chunks, size = [], 0
    try:
        while max(size, declared or 0) <= limit and (chunk := request.stream.read(_CHUNK_BYTES)):
            chunks.append(chunk)
            size += len(chunk)
    except (OSError, ClientDisconnected):
        raise Unreadable("The body was cut short, or its chunks are malformed.") from None
    if max(size, declared or 0) > limit:
        message = f"The body is over the limit of {limit:,} bytes ({variable('max_body_bytes')})."
        raise OverLimit(message, code="body_too_large")
    if size < (declared or 0):
        raise Unreadable(f"The body ended after {size:,} of the {declared:,} bytes that it declared.")
    return b"".join(chunks)


def json_body() -> dict[str, Any]:
    kind = request.mimetype
    if kind not in _UNTOLD and not kind.endswith(("/json", "+json")):
        raise UnsupportedFormat(f"The body must be JSON, got Content-Type {shown(kind)}.")
    value = parse_json(body_bytes())
    if not isinstance(value, dict):
        raise Invalid('The body must be a JSON object, such as {"X": [[0, 1]]}.', code="invalid_body")
    return value


def parse_json(data: bytes) -> Any:
    try:
        return orjson.loads(data)
    except orjson.JSONDecodeError:
        if not data.strip():
            raise Unreadable("The body is empty. Send a JSON object.", code="invalid_json") from None
    # The slower parser also reads NaN, Infinity, 1e999 and UTF-16, so that an error can name the cell.
    try:
        value = json.loads(data, parse_int=lambda digits: int(digits) if len(digits) < 21 else float(digits))
        json.dumps(value, ensure_ascii=False).encode()  # It lets half of a surrogate pair through.
    except json.JSONDecodeError as error:
        message = f"The body is not JSON: {error.msg} at line {error.lineno}, column {error.colno}."
        raise Unreadable(message, code="invalid_json") from None
    except UnicodeError:
        raise Unreadable("The body is not valid Unicode text.", code="invalid_json") from None
    return value
