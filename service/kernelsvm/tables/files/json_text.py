"""JSON files: one array of rows, or JSON Lines."""

import json
import re
from dataclasses import replace
from typing import Any

import orjson

from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.unpacking import lines_of
from kernelsvm.tables.json.rows import JsonRows
from kernelsvm.tables.table import Table

# A bracket alone is not enough: a CSV's first name may be [id].
_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[-\d"\[\]{]|null|true|false|NaN))')
_OBJECT = re.compile(rb"(?:\xef\xbb\xbf)?\s*\{")
_NEXT_OBJECT = re.compile(rb"\}\s*\{")


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def is_json_object(data: bytes) -> bool:
    """Whether `data` sets out to be one object, as a request's body is and JSON Lines are not."""
    if not _OBJECT.match(data):
        return False
    if not _NEXT_OBJECT.search(data):
        return True
    try:
        text = data.decode("utf-8-sig", "replace").strip()
        return json.JSONDecoder().raw_decode(text)[1] == len(text)
    except (ValueError, RecursionError):
        return True


def read_json(text: str, reading: Reading) -> Table:
    reading.limits.check_json(reading.field, text.encode(errors="replace"))
    lines = [(number, line) for number, line in enumerate(lines_of(text), 1) if line.strip()]
    if not lines:
        raise reading.no_rows()
    if reading.options.format == "jsonl" or (len(lines) > 1 and _is_whole(lines[0][1])):
        rows = [_parsed(line, number, reading) for number, line in lines]
        table = JsonRows(rows, reading.field, limits=reading.limits).read(n_columns=1)
        return replace(table, locate_row=lambda row: f"line {lines[row][0]}")
    value, columns = _parsed(text, 1, reading), None
    if isinstance(value, dict) and isinstance(value.get("data"), list) and _are_names(value.get("columns")):
        value, columns = value["data"], value["columns"]  # As pandas writes with orient="split".
    return JsonRows(value, reading.field, columns, reading.limits).read(
        n_rows=reading.n_rows, n_columns=reading.n_columns
    )


def _are_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


def _is_whole(line: str) -> bool:
    try:
        _loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _loads(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        # Python writes NaN for a missing number. Only its own parser takes that, so the value goes through
        # orjson once more, with null for NaN, to hold it to the same limits.
        if "NaN" not in text:
            raise
        return orjson.loads(json.dumps(json.loads(text, parse_constant=_constant)))


def _constant(word: str) -> float | None:
    return None if word == "NaN" else float(word)


def _parsed(text: str, first_line: int, reading: Reading) -> Any:
    try:
        return _loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, character {error.colno}"
        raise reading.unreadable(f"{place} is not valid JSON: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise reading.unreadable(
            f"line {first_line} has JSON that is too deep or a number too long."
        ) from error
