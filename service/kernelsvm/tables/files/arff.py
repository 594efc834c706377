"""Weka's ARFF: declared attributes, then dense or sparse rows."""

import re
import sys
from datetime import datetime
from typing import NamedTuple

from kernelsvm.allowance import take_memory
from kernelsvm.errors import shown
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.unpacking import count_lines, lines_of
from kernelsvm.tables.table import Table

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_OPENING = re.compile(r"(?:\s++|%[^\r\n]*+)*+@(?:relation|attribute)\s", re.IGNORECASE)
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(\{{|\w+)(.*)", re.IGNORECASE)
_VALUE = re.compile(rf"\s*+((?:\d++\s++)?(?:{_QUOTED})|[^,%]*+)\s*+(,|%.*|$)?")
_PATTERN = re.compile(rf"\s*+({_QUOTED}|[^%]*+)")
_ENTRY = re.compile(r"(\d{1,9})\s+(.+)", re.ASCII)
_BYTES_PER_CELL = 8  # A sparse row is filled out.
_BYTES_A_LINE, _BYTES_A_VALUE = 300, 64
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
# Java's letters for the parts of a date, and Python's.
_DATE_FIELDS = {"yy": "%y", "MMM": "%b", "MMMM": "%B", "EEEE": "%A"} | dict(
    zip(
        "yMdHhmsSaEZXz",
        ("%Y", "%m", "%d", "%H", "%I", "%M", "%S", "%f", "%p", "%a", "%z", "%z", "%Z"),
        strict=True,
    )
)
_DATE_FIELD = re.compile(r"'([^']*)'|([A-Za-z])\2*")
_KINDS = dict.fromkeys(("numeric", "real", "integer"), "number") | {
    "{": "category",
    "string": "text",
    "date": "date",
}


class _Attribute(NamedTuple):
    """`zero` is the value that a sparse row leaves out. `pattern` is a date's, for `strptime`."""

    name: str
    kind: str
    zero: str | None
    pattern: str | None


def is_arff(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_arff(text: str, reading: Reading) -> Table:
    reading.limits.check_values(reading.field, text.count(","))
    take_memory(3 * sys.getsizeof(text) + _BYTES_A_LINE * count_lines(text))
    stripped = enumerate((line.strip() for line in lines_of(text)), 1)
    lines = ((number, line) for number, line in stripped if line and not line.startswith("%"))
    attributes = []
    for number, line in lines:
        if line.lower().startswith("@data"):
            break
        if not line.lower().startswith("@relation"):
            attributes.append(_attribute(line, number, reading))
    data = list(lines)
    if not data or not attributes:
        raise reading.no_rows()
    reading.require_shape(len(data), len(attributes))
    reading.require_within_limit(len(data) * len(attributes) * _BYTES_PER_CELL)
    take_memory(len(data) * len(attributes) * _BYTES_PER_CELL + _BYTES_A_VALUE * text.count(","))
    rows = [_row(line, number, attributes, reading) for number, line in data]

    def read_column(at: int) -> list[str | None]:
        cells, pattern = [row[at] for row in rows], attributes[at].pattern
        if pattern is None:
            return cells
        dates: dict[str | None, str | None] = {None: None}
        for (number, _), cell in zip(data, cells, strict=True):
            if cell is not None and cell not in dates:
                dates[cell] = _in_iso(cell, pattern, number, reading)
        return [dates[cell] for cell in cells]

    orders = {at: _order(each.pattern) for at, each in enumerate(attributes) if each.pattern}
    return Table(
        reading.field,
        len(rows),
        len(attributes),
        tuple(attribute.name for attribute in attributes),
        read_column,
        textual=True,
        declared={at: attribute.kind for at, attribute in enumerate(attributes)},
        date_orders={at: order for at, order in orders.items() if order},
        locate_row=lambda row: f"line {data[row][0]}",
    )


def _attribute(line: str, number: int, reading: Reading) -> _Attribute:
    match = _ATTRIBUTE.match(line)
    if not match or not (kind := _KINDS.get(match[2].lower())):
        raise reading.invalid(
            "invalid_arff",
            f"line {number} must be @data, or an @attribute that is numeric, nominal, string or date, "
            f"got {shown(line)}.",
        )
    zero = "0" if kind == "number" else None
    if kind == "category":
        zero = _unquoted(_values(match[3].rpartition("}")[0], number, reading)[0])
    written = _unquoted(_PATTERN.findall(match[3])[0].strip()) if kind == "date" else None
    return _Attribute(_unquoted(match[1]) or match[1], kind, zero, written and _for_strptime(written))


def _for_strptime(pattern: str) -> str:
    """A letter that Python lacks becomes a directive that it refuses."""

    def translated(field: re.Match[str]) -> str:
        return (
            field[1] if field[2] is None else _DATE_FIELDS.get(field[0]) or _DATE_FIELDS.get(field[2], "%!")
        )

    return _DATE_FIELD.sub(translated, pattern.replace("%", "%%"))


def _order(pattern: str) -> str | None:
    """For the same dates in a file that declares none. A year that leads shows the order by itself."""
    order = "".join(re.findall("%([dmyY])", pattern))
    return order.lower() if order in ("dmy", "dmY", "mdy", "mdY", "ymd") else None


def _in_iso(cell: str, pattern: str, number: int, reading: Reading) -> str:
    """But for a year of two digits, which is left to the column's rule."""
    try:
        moment = datetime.strptime(cell, pattern)
    except (ValueError, re.error):
        message = f"line {number} must have a date in its attribute's pattern, got {shown(cell)}."
        raise reading.invalid("not_a_date", message) from None
    day, _, clock = moment.isoformat().partition("T")
    if "%y" in pattern:
        day = f"{moment:%d %b %y}"
    return f"{day} {clock}".removesuffix(" 00:00:00")


def _row(line: str, number: int, attributes: list[_Attribute], reading: Reading) -> list[str | None]:
    if line.startswith("{") and line.endswith("}"):
        return _sparse_row(line[1:-1], number, attributes, reading)
    values = _values(line, number, reading)
    if len(values) == 1 < len(attributes):
        values = re.findall(rf"{_QUOTED}|\S+", line)
    if len(values) != len(attributes):
        message = f"line {number} must have {len(attributes)} values, one per attribute, got {len(values)}."
        raise reading.invalid("ragged_rows", message)
    return [_unquoted(value) for value in values]


def _sparse_row(line: str, number: int, attributes: list[_Attribute], reading: Reading) -> list[str | None]:
    row = [attribute.zero for attribute in attributes]
    for entry in filter(None, _values(line, number, reading)):
        match = _ENTRY.fullmatch(entry)
        if not match or int(match[1]) >= len(row):
            message = f"line {number} must pair an index below {len(row)} with a value, got {shown(entry)}."
            raise reading.invalid("invalid_arff", message)
        row[int(match[1])] = _unquoted(match[2])
    return row


def _values(line: str, number: int, reading: Reading) -> list[str]:
    """A line's values, still quoted."""
    values = []
    for match in _VALUE.finditer(line):
        if match[2] is None:
            message = f"line {number} must have a comma after {shown(match[1])}."
            raise reading.invalid("invalid_arff", message)
        values.append(match[1].strip())
        if match[2] != ",":
            break
    return values


def _unquoted(value: str) -> str | None:
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), value[1:-1]).strip() or None
    return None if value in ("?", "") else value
