"""Reads a request's body, within the size limit, and tells JSON from other files."""

import json
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import orjson
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected

from kernelsvm.allowance import joined, take_memory
from kernelsvm.api.application import services, this_request
from kernelsvm.api.request.allowances import current_allowance
from kernelsvm.errors import OverLimit, Unreadable, UnsupportedFormat, shown
from kernelsvm.settings import variable
from kernelsvm.tables import Limits
from kernelsvm.tables.files import decompressed
from kernelsvm.tables.json.parsing import X_AND_Y, Arrays, parse

_CHUNK_BYTES = 2**16
# The memory of a request for each byte of its body: at least, and as a guess while the body arrives.
_LEAST_COPIES, _USUAL_COPIES = 2, 6
# A client that takes longer to send its body has memory only for what has come.
_PROMPT_SECONDS = 2.0
# curl labels a body as a form unless it is told otherwise, so these types say nothing of the content.
_UNTOLD = ("", "application/x-www-form-urlencoded", "text/plain", "application/octet-stream")
# Windows' shell passes on the quote before a body. An empty one gets JSON's error too.
_OBJECT = re.compile(rb"'?\s*+(?:\{|\Z)")
_PIECE_BYTES = 2**20


def limits() -> Limits:
    return Limits.of(services().settings)


def body_bytes() -> bytes:
    """All of the body or an error, never its first part. gunicorn itself has no limit."""
    request = this_request()
    declared = request.content_length or 0
    _check_size(declared)
    try:
        # A short body needs no claim on memory, and its one read ends where it does.
        body = (
            request.input_stream.read(declared) if 0 < declared <= _CHUNK_BYTES else joined(_chunks(declared))
        )
    except (OSError, ClientDisconnected, ParseException):
        raise Unreadable("The body was cut short, or its chunks are malformed.") from None
    if len(body) < declared:
        raise Unreadable(f"The body ended after {len(body):,} of the {declared:,} bytes that it declared.")
    return body


def _check_size(n_bytes: int) -> None:
    if n_bytes > (limit := services().settings.max_body_bytes):
        message = (
            f"The body is over the limit of {limit:,} bytes ({variable('max_body_bytes')}). "
            "Send fewer rows, or a more compact format such as Parquet."
        )
        raise OverLimit(message, code="body_too_large")


def _chunks(n_declared: int) -> Iterator[bytes]:
    allowance, stream, n_read, prompt_until = current_allowance(), this_request().stream, 0, None
    allowance.require_possible(_LEAST_COPIES * n_declared)
    while chunk := stream.read(_CHUNK_BYTES):
        if (n_read := n_read + len(chunk)) > n_declared:
            _check_size(n_read)
        if prompt_until is None or time.monotonic() < prompt_until:
            allowance.expect(_USUAL_COPIES * max(n_declared, n_read))
            prompt_until = prompt_until or time.monotonic() + _PROMPT_SECONDS
        else:
            allowance.expect_nothing()
        yield chunk


def unzipped(data: bytes) -> bytes:
    """The content says whether it is gzipped, so a proxy that undid it and left the header does no harm."""
    coding = this_request().environ.get("HTTP_CONTENT_ENCODING", "").strip().lower()
    if coding == "deflate":
        return inflated(data, limits())
    if coding not in ("", "identity", "gzip", "x-gzip"):
        raise UnsupportedFormat(f"Content-Encoding must be gzip or deflate, got {shown(coding)}.")
    return decompressed(data, limits(), "The body")


def json_object(data: bytes, content_type: str) -> dict[str, Any] | None:
    """The body as one JSON object, or None if it is a file of some other kind, such as JSON Lines."""
    if content_type not in _UNTOLD and not content_type.endswith(("/json", "+json")):
        return None
    try:
        text = data if data.startswith(b'{"') else _in_utf8(data)
    except UnicodeError:
        return None
    if not _OBJECT.match(text):
        return None
    try:
        return parse(text, "The body", limits(), X_AND_Y)
    except orjson.JSONDecodeError as error:
        if "after document" in error.msg and error.doc[error.pos :].startswith("{"):
            return None
        raise _not_json(text, error, "The body") from None


def parse_json(data: bytes, called: str = "The body", arrays: Arrays | None = None) -> Any:
    try:
        return parse(text := _in_utf8(data), called, limits(), arrays)
    except UnicodeError:
        raise Unreadable(f"{called} is not valid Unicode text.", code="invalid_json") from None
    except orjson.JSONDecodeError as error:
        raise _not_json(text, error, called) from None


def _in_utf8(data: bytes) -> bytes:
    if (encoding := json.detect_encoding(data)) == "utf-8":
        return data
    take_memory(4 * len(data))
    return data.decode(encoding).encode()


def _not_json(text: bytes, error: orjson.JSONDecodeError, called: str) -> Unreadable:
    if not text.strip():
        return Unreadable(f"{called} is empty. Send a JSON object or a file.", code="invalid_json")
    message = f"{called} is not JSON: {error.msg} at line {error.lineno}, column {error.colno}."
    return Unreadable(message, code="invalid_json")


def inflated(data: bytes, limits: Limits) -> bytes:
    """A body in HTTP's `deflate`, which is zlib's format."""
    stream = zlib.decompressobj()

    def blocks() -> Iterator[bytes]:
        n_bytes = 0
        # In pieces, because zlib copies the input that it has not yet used at every call.
        for start in range(0, len(data), _PIECE_BYTES):
            rest = data[start : start + _PIECE_BYTES]
            while not stream.unused_data and (block := stream.decompress(rest, _PIECE_BYTES)):
                limits.check_unpacked("The body", n_bytes := n_bytes + len(block))
                yield block
                rest = stream.unconsumed_tail

    with suppress(zlib.error):
        unpacked = joined(blocks())
        if stream.eof and not stream.unused_data:
            return unpacked
    raise Unreadable("The body cannot be read as deflate: it is damaged, cut short or of another format.")
