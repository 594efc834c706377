"""Numbers as people write them: `1,234.5`, `1.234,5`, `$(12)`, `85%`, `0:05:00`, `NA`.

A cell is parsed alone. Where it leaves a doubt, as `1,250` does, its flags say so, and its column decides.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import Scratch, take_memory
from kernelsvm.arrays import Array

# In lower case. Among numbers these mean "no value"; among categories "none" may well be one.
MISSING_WORDS = frozenset(
    {"", "?", "-", "--", ".", "\u2013", "\u2014", "na", "n/a", "n.a.", "<na>", "nan", "-nan", "null", "none"}
    | {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
)
OTHER_MARK = {".": ",", ",": "."}
CURRENCIES = "$€£¥₹₩₽"
# The units of a duration: one that can be nothing else, and one that could also be a time of day.
SECONDS, CLOCK = "s", "h:mm:ss"

POINT = 1  # The value takes a point for the decimal mark.
COMMA = 2
DOUBTFUL = 4  # That mark could as well part thousands.
GROUPED = 8  # The other mark parts thousands.
PADDED = 16  # A whole number with a leading zero.
STORED = 32  # The source holds a number, so how it is spelt shows nothing.
ANSWER = 64  # Yes or no. It is BAD too, except in a column of booleans.
BAD = 128
MARK_FLAGS = {".": POINT, ",": COMMA}

_BYTES_A_CELL, _BYTES_A_SPELLING = 64, 300
_FEW_CELLS = 64
_WORDS = {"true": (1.0, 0), "false": (0.0, 0), "yes": (1.0, ANSWER | BAD), "no": (0.0, ANSWER | BAD)}
_SIGNS = {("", ""): 1.0, ("+", ""): 1.0, ("-", ""): -1.0, ("", "-"): -1.0, ("(", ")"): -1.0}
_UNIT_BEFORE = re.compile(rf"([-+(]?) *((?:R|US)\$|[{CURRENCIES}]) *(.+)")
_UNIT_AFTER = re.compile(
    rf"(.*[\d.)-])(?: ?([%{CURRENCIES}])| ([^\W\d_]{{1,3}}|°[CF]|(?:[ckm]?m|ft)[23]))(\)?)"
)
_POWER_OF_UNIT = re.compile(r"(?<=[mt])[²³]")
_SECONDS_PART = r"\d\d(?:[.,]\d+)?"
# As a clock shows it, after the days that Python and pandas write; or in ISO 8601.
_CLOCK = re.compile(rf"(?:(-?\d{{1,9}}) days?,? \+?|(-))?(\d{{1,9}}):([0-5]\d):(?=[0-5])({_SECONDS_PART})")
_PERIOD = re.compile(r"(-?)P(?=\d|T\d)(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?")


def _spelling(mark: str) -> re.Pattern[str]:
    point, group = re.escape(mark), re.escape(OTHER_MARK[mark])
    grouped = rf"[1-9]\d{{0,2}}(?P<group>[{group} '\u2019])\d{{3}}(?:(?P=group)\d{{3}})*(?:{point}\d*)?"
    digits = rf"{grouped}|(?:\d+(?:{point}\d*)?|{point}\d+)(?:e[-+]?\d+)?|inf|infinity"
    return re.compile(rf"(?P<before>[-+(]?)(?P<digits>{digits})(?P<after>[-)]?)", re.ASCII)


_SPELLINGS = {mark: _spelling(mark) for mark in OTHER_MARK}


class Numeral(NamedTuple):
    """`value` is NaN for a missing cell. A doubtful mark counts in it as a decimal mark."""

    value: float
    flags: int = 0
    unit: str = ""


_NO_NUMERAL = Numeral(np.nan, BAD)


class Numerals(NamedTuple):
    """The parts of many a `Numeral`, each (n,). `units` is None if no cell has one."""

    values: Array
    flags: Array
    units: Array | None = None

    @classmethod
    def stored(cls, numbers: Array) -> "Numerals":
        return cls(numbers, np.full(len(numbers), STORED, np.uint8))

    @classmethod
    def of(cls, parsed: Sequence[Numeral]) -> "Numerals":
        values, flags, units = zip(*parsed, strict=True) if parsed else ((), (), ())
        kept = np.array(units, object) if any(units) else None
        return cls(np.array(values, np.float64), np.array(flags, np.uint8), kept)

    def have(self, flag: int) -> Array:
        return self.flags & flag != 0

    def take(self, index: Array) -> "Numerals":
        return Numerals(
            self.values[index], self.flags[index], None if self.units is None else self.units[index]
        )

    def stored_at(self, where: Array) -> "Numerals":
        return self._replace(flags=np.where(where, self.flags & PADDED | STORED, self.flags))

    def proving(self, mark: str) -> Array:
        """Where a cell is a number only if `mark` is the decimal mark: `1,5` is, `1,500` is not."""
        return self.flags & (MARK_FLAGS[mark] | DOUBTFUL) == MARK_FLAGS[mark]


def parse_numeral(text: str | None) -> Numeral:
    text = text or ""
    if not text.isascii():
        # NFKC would also read a squared sign as a digit, so that 10² became 102. In m² that is right.
        if any(unicodedata.category(letter) == "No" for letter in _POWER_OF_UNIT.sub("", text)):
            return _NO_NUMERAL
        text = unicodedata.normalize("NFKC", text).replace("\u2212", "-")
    text = text.strip()
    if (lower := text.lower()) in MISSING_WORDS:
        return Numeral(np.nan)
    if lower in _WORDS:
        return Numeral(*_WORDS[lower])
    return _bare(lower) or _with_unit(text) or _duration(text) or _NO_NUMERAL


def is_bare_number(text: str) -> bool:
    """Whether it is digits with their marks and signs, or missing."""
    _, flags, unit = parse_numeral(text)
    return not (flags & BAD or unit or text.lower() in _WORDS)


def _bare(text: str) -> Numeral | None:
    found = None
    for mark, spelling in _SPELLINGS.items():
        match = spelling.fullmatch(text)
        if not match or (sign := _SIGNS.get((match["before"], match["after"]))) is None:
            continue
        digits, group = match["digits"], match["group"]
        value = sign * float((digits.replace(group, "") if group else digits).replace(",", "."))
        if "." not in digits and "," not in digits:
            return Numeral(value, PADDED * (len(text) > 1 and text[0] == "0" and text.isdigit()))
        read = Numeral(value, MARK_FLAGS[mark] | GROUPED * (group == OTHER_MARK[mark]))
        if found:
            as_decimal = found if read.flags & GROUPED else read
            return as_decimal._replace(flags=as_decimal.flags | DOUBTFUL)
        found = read
    return found


def _with_unit(text: str) -> Numeral | None:
    if match := _UNIT_BEFORE.fullmatch(text):
        unit, rest = match[2], match[1] + match[3]
    elif match := _UNIT_AFTER.fullmatch(text):
        unit, rest = match[2] or match[3], match[1] + match[4]
    else:
        return None
    if rest == "-" and unit[-1] in CURRENCIES:  # An accountant's zero.
        return Numeral(0.0, 0, unit)
    bare = _bare(rest.lower())
    return bare and Numeral(bare.value, bare.flags & ~PADDED, unit)


def _duration(text: str) -> Numeral | None:
    if match := _CLOCK.fullmatch(text):
        days, minus, *parts = match.groups()
    elif match := _PERIOD.fullmatch(text):
        minus, days, *parts = match.groups()
    else:
        return None
    day, hour, minute, second = (float((part or "0").replace(",", ".")) for part in (days, *parts))
    seconds = 86_400 * day + 3600 * hour + 60 * minute + second
    is_clock = match.re is _CLOCK and not days and not minus and seconds <= 86_400
    return Numeral(-seconds if minus else seconds, 0, CLOCK if is_clock else SECONDS)


def duration_text(seconds: float) -> str:
    """In ISO 8601, which no time of day looks like."""
    return f"{'-' * (seconds < 0)}PT{np.format_float_positional(abs(seconds), trim='-')}S"


def parse_numerals(cells: Any) -> Numerals:
    """`parse_numeral` for a list of strings and None, or an Arrow array of strings."""
    if len(cells) <= _FEW_CELLS:
        return Numerals.of(list(map(parse_numeral, cells if isinstance(cells, list) else cells.to_pylist())))
    with Scratch():
        take_memory(_BYTES_A_CELL * len(cells) + 2 * getattr(cells, "nbytes", 0))
        return _parse_many(cells)


def _parse_many(cells: Any) -> Numerals:
    import pyarrow as pa

    strings = pa.array(cells, pa.string()).fill_null("") if isinstance(cells, list) else cells
    strings = strings.combine_chunks() if isinstance(strings, pa.ChunkedArray) else strings
    values, flags = _simple(strings)
    # What is left is read in Python, each spelling once.
    if not (is_left := np.isnan(values)).any():
        return Numerals(values, flags)
    spellings = strings.filter(pa.array(is_left)).dictionary_encode()
    take_memory(_BYTES_A_SPELLING * len(spellings.dictionary))
    parsed = Numerals.of(list(map(parse_numeral, spellings.dictionary.to_pylist())))
    rest, units = parsed.take(spellings.indices.to_numpy()), None
    values[is_left], flags[is_left] = rest.values, rest.flags
    if rest.units is not None:
        units = np.full(len(values), "", object)
        units[is_left] = rest.units
    return Numerals(values, flags, units)


def _simple(strings: Any) -> tuple[Array, Array]:
    """The values and flags of cells that are digits with one mark at most, in bulk. Others are NaN."""
    import pyarrow.compute as pc

    def numpy(array: Any) -> Array:
        return array.to_numpy(zero_copy_only=False, writable=True)

    def cast(texts: Any) -> Array | None:
        try:
            texts[:_FEW_CELLS].cast("float64")  # A cast that fails is slow, so a few cells go first.
            return numpy(texts.cast("float64"))
        except ValueError:
            return None

    mark, flags = numpy(pc.find_substring(strings, ".")), np.zeros(len(strings), np.uint8)
    flags[mark >= 0] = POINT
    if (values := cast(strings)) is None:
        comma = numpy(pc.find_substring(strings, ","))
        flags[comma >= 0], mark = COMMA, np.maximum(mark, comma)
        pointed = pc.replace_substring(strings, ",", ".")
        if (values := cast(pointed)) is None:
            is_simple = pc.match_substring_regex(pointed, r"^-?\d+(\.\d*)?([eE][-+]?\d+)?$")
            values = numpy(pc.if_else(is_simple, pointed, None).cast("float64"))
    length, size = numpy(pc.binary_length(strings)), abs(values)
    for flag, suspect, pattern in (
        (DOUBTFUL, (mark >= 0) & (length - mark == 4) & (size >= 1), r"^[-+]?[1-9]\d?\d?[.,]\d{3}$"),
        (PADDED, (mark < 0) & (length > 1) & numpy(pc.starts_with(strings, "0")), r"^\d+$"),
    ):
        if len(rows := np.flatnonzero(suspect)):
            flags[rows[numpy(pc.match_substring_regex(strings.take(rows), pattern))]] |= flag
    return values, flags
