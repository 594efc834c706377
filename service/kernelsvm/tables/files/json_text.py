"""JSON files: one array of rows, or JSON Lines."""

import re
import sys
from dataclasses import replace
from typing import Any

import orjson

from kernelsvm.allowance import take_memory
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.unpacking import count_lines, lines_of
from kernelsvm.tables.json.parsing import admit, parse_checked
from kernelsvm.tables.json.rows import JsonRows
from kernelsvm.tables.table import Expected, Table

# A bracket alone is not enough: a CSV's first name may be [id].
_OPENING = re.compile(r'\s*(?:\{\s*["}]|\[\s*(?:[-\d"\[\]{]|null|true|false|NaN))')
_BYTES_A_LINE = 170


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_json(text: str, reading: Reading) -> Table:
    take_memory(2 * sys.getsizeof(text) + _BYTES_A_LINE * count_lines(text))
    admit(text.encode(), reading.field, reading.limits)
    lines = [(number, line) for number, line in enumerate(lines_of(text), 1) if line.strip()]
    if not lines:
        raise reading.no_rows()
    if reading.options.format == "jsonl" or (len(lines) > 1 and _is_whole(lines[0][1], reading)):
        rows = [_parsed(line, number, reading) for number, line in lines]
        table = JsonRows(rows, reading.field, limits=reading.limits).read(Expected(n_columns=1))
        return replace(table, locate_row=lambda row: f"line {lines[row][0]}")
    value, columns = _parsed(text, None, reading), None
    if isinstance(value, dict) and isinstance(value.get("data"), list) and _are_names(value.get("columns")):
        value, columns = value["data"], value["columns"]  # As pandas writes with orient="split".
    return JsonRows(value, reading.field, columns, reading.limits).read(reading.expected)


def _are_names(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


def _is_whole(line: str, reading: Reading) -> bool:
    try:
        parse_checked(line.encode(), reading.field)
    except orjson.JSONDecodeError:
        return False
    return True


def _parsed(text: str, line: int | None, reading: Reading) -> Any:
    """Of the whole file, or of one `line`."""
    try:
        return parse_checked(text.encode(), f"{reading.field} line {line}" if line else reading.field)
    except orjson.JSONDecodeError as error:
        place = f"line {line or error.lineno}, character {error.colno}"
        raise reading.unreadable(f"{place} is not valid JSON: {error.msg}.") from error
