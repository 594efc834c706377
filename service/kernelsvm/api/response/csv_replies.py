"""CSV replies, with what is no table in their headers."""

import codecs
import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from flask import Response, request

from kernelsvm.api.application import this_request
from kernelsvm.api.response.replies import name_model, warnings_json
from kernelsvm.api.response.streams import stream
from kernelsvm.errors import Notice
from kernelsvm.spreadsheets import safe_cell

CONTENT_TYPE = "text/csv"
_BLOCK_CELLS = 2**14
# Proxies refuse a reply whose headers pass about 4 KB.
_MAX_WARNINGS_BYTES = 3000


def wants_csv() -> bool:
    # Parsing the header costs more than the rest of a small reply, so look for the word first.
    if "csv" not in this_request().environ.get("HTTP_ACCEPT", "").lower():
        return False
    quality = {kind.partition(";")[0].strip().lower(): weight for kind, weight in request.accept_mimetypes}
    return quality.get(CONTENT_TYPE, 0) > 0 and quality[CONTENT_TYPE] >= quality.get("application/json", 0)


def csv_reply(
    columns: Sequence[tuple[str, Any]], model: str, version: int, warnings: Sequence[Notice]
) -> Response:
    """`columns` are names, each with a list or an array. What is no table goes in headers."""
    reply = stream(_blocks(columns), f"{CONTENT_TYPE}; charset=utf-8")
    name_model(reply, model, version)
    reply.headers["Kernelsvm-Warnings"] = _warnings_header(warnings)
    return reply


def _blocks(columns: Sequence[tuple[str, Any]]) -> Iterator[bytes]:
    # Without a byte-order mark Excel reads UTF-8 as the system's code page.
    if not all(name.isascii() and _is_ascii(values) for name, values in columns):
        yield codecs.BOM_UTF8
    yield _lines([[safe_cell(name) for name, _ in columns]])
    step = max(_BLOCK_CELLS // len(columns), 1)
    for at in range(0, len(columns[0][1]), step):
        yield _lines(zip(*(_cells(values[at : at + step]) for _, values in columns), strict=True))


def _lines(rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()


def _is_ascii(values: Any) -> bool:
    is_numbers = isinstance(values, np.ndarray) and values.dtype.kind in "biuf"
    return is_numbers or all(value.isascii() for value in values if isinstance(value, str))


def _cells(values: Any) -> list[Any]:
    if not isinstance(values, np.ndarray):
        return list(map(safe_cell, values))
    return values.tolist() if values.dtype.kind in "iuf" else _cells(values.tolist())


def _warnings_header(warnings: Sequence[Notice]) -> str:
    """JSON in printable ASCII. If it is too long, each code is kept once, without its message."""
    whole = json.dumps(warnings_json(warnings))
    if len(whole) <= _MAX_WARNINGS_BYTES:
        return whole
    codes = dict.fromkeys(notice.code for notice in warnings)
    return json.dumps([{"code": code, "message": "Ask for JSON to read this."} for code in codes])
