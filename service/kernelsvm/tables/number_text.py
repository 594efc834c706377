"""Numbers as people write them (`1,234.5`, `1.234,5`, `(12)`, `NA`), turned into floats in bulk."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array

# In lower case. Among numbers these mean "no value"; among categories "none" may well be one.
MISSING_WORDS = frozenset(
    {"", "?", "-", "--", ".", "\u2013", "\u2014", "na", "n/a", "n.a.", "<na>", "nan", "-nan", "null", "none"}
    | {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
)
OTHER_MARK = {".": ",", ",": "."}
_PROBE_CELLS = 64


def _spelling(mark: str) -> re.Pattern[str]:
    point, group = re.escape(mark), re.escape(OTHER_MARK[mark])
    grouped = rf"[1-9]\d{{0,2}}(?P<group>[{group} '\u2019])\d{{3}}(?:(?P=group)\d{{3}})*"
    digits = rf"(?:(?:{grouped}|\d+)(?:{point}\d*)?|{point}\d+)(?:e[-+]?\d+)?|inf|infinity"
    return re.compile(rf"(?P<before>[-+(]?)(?P<digits>{digits})(?P<after>[-)]?)", re.ASCII)


_SPELLINGS = {mark: _spelling(mark) for mark in OTHER_MARK}
_SIGNS = {("", ""): 1.0, ("+", ""): 1.0, ("-", ""): -1.0, ("", "-"): -1.0, ("(", ")"): -1.0}


class Parsed(NamedTuple):
    """`values` is NaN where a cell is missing or `bad` (no number); both (n,). Infinity stays infinite."""

    values: Array
    bad: Array


def parse_number(text: str | None, decimal: str = ".") -> float | None:
    """The number that `text` spells with this decimal mark, NaN if it is missing, else None."""
    text = text or ""
    if not text.isascii():
        # NFKC would also read a squared sign as a digit, so that 10² became 102.
        if any(unicodedata.category(letter) == "No" for letter in text):
            return None
        text = unicodedata.normalize("NFKC", text).replace("\u2212", "-")
    text = text.strip().lower()
    if text in MISSING_WORDS:
        return np.nan
    match = _SPELLINGS[decimal].fullmatch(text)
    if not match or (sign := _SIGNS.get((match["before"], match["after"]))) is None:
        return None
    digits = match["digits"].replace(match["group"], "") if match["group"] else match["digits"]
    return sign * float(digits.replace(",", "."))


def parse_numbers(cells: Any, decimal: str = ".") -> Parsed:
    """`parse_number` for a list of strings and None, or an Arrow array of them."""
    import pyarrow as pa
    import pyarrow.compute as pc

    strings = _arrow(cells)
    if (values := _plain(strings, decimal)) is not None:
        return Parsed(values, np.zeros(len(values), bool))
    absent = pc.is_in(pc.ascii_lower(strings), pa.array(sorted(MISSING_WORDS), strings.type))
    point = re.escape(decimal)
    simple = pc.match_substring_regex(strings, rf"^-?\d+({point}\d*)?([eE][-+]?\d+)?$")
    values = _cast(pc.if_else(simple, strings, None), decimal)
    bad = np.zeros(len(values), bool)
    # What is left is read in Python, each spelling once.
    rest = pc.invert(pc.or_(simple, absent)).fill_null(False)
    rows = np.flatnonzero(rest.to_numpy(zero_copy_only=False))
    spellings = strings.filter(rest).dictionary_encode()
    numbers = [parse_number(text, decimal) for text in spellings.dictionary.to_pylist()]
    which = spellings.indices.to_numpy()
    values[rows] = np.array(numbers, dtype=np.float64)[which]
    bad[rows] = np.array([number is None for number in numbers], dtype=bool)[which]
    return Parsed(values, bad)


def all_numbers(cells: Any, decimal: str = ".") -> Array | None:
    """The cells as float64 with NaN for missing, (n,); None unless each is a number or missing."""
    strings = _arrow(cells)
    if any(parse_number(text, decimal) is None for text in strings[:_PROBE_CELLS].to_pylist()):
        return None
    values, bad = parse_numbers(strings, decimal)
    return None if bad.any() else values


def marks_shown(cells: Iterable[str | None]) -> list[str]:
    """The decimal mark of each cell that is a number under one mark only: `1,5` is, `1,500` is not."""
    marked = (cell for cell in cells if cell and ("." in cell or "," in cell))
    fitting = ([mark for mark in OTHER_MARK if parse_number(cell, mark) is not None] for cell in marked)
    return [marks[0] for marks in fitting if len(marks) == 1]


def _arrow(cells: Any) -> Any:
    import pyarrow as pa

    if isinstance(cells, pa.ChunkedArray):
        return cells.combine_chunks()
    return cells if isinstance(cells, pa.Array) else pa.array(cells, pa.string())


def _plain(strings: Any, decimal: str) -> Array | None:
    """The usual case, with no pattern matching: every cell is as a program writes it."""
    if decimal == ".":
        with suppress(ValueError):
            # A cast that fails is slow, so a few cells go first.
            _cast(strings[:_PROBE_CELLS], decimal)
            return _cast(strings, decimal)
    return None


def _cast(strings: Any, decimal: str) -> Array:
    import pyarrow.compute as pc

    if decimal != ".":
        strings = pc.replace_substring(strings, decimal, ".")
    return strings.cast("float64").to_numpy(zero_copy_only=False, writable=True)
