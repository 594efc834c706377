"""JSON to Python's values, by one parser, orjson.

Two things are lifted out of the text before it, and put back after: long lists of numbers, which go from
bytes to an array without a Python object each; and NaN and infinity, which Python writes and orjson refuses.
"""

import math
import re
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import orjson

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, shown
from kernelsvm.lazy import cached_property
from kernelsvm.tables.json.scanner import scan_matrix
from kernelsvm.tables.limits import DEFAULT_LIMITS, Limits

# Below this, the parser alone is as quick.
_SCAN_FROM_BYTES = 1024
_COUNT_FROM_BYTES = 2**15
# In the parser and then in Python: a value, a list, an object, and half a text.
_BYTES_A_MARK = {b",": 56, b"[": 90, b"{": 200, b'"': 32}
# Takes a value's place while the rest is parsed. No caller can know it, and so none can send it.
_STAND_IN = secrets.token_hex(16)
_CONSTANTS = {f"{_STAND_IN}{word}": float(word) for word in ("nan", "inf", "-inf")}
_TEXT = rb'"(?:[^"\\]++|\\.)*+"?'
_HUGE = rb"(?<![-+.\w])-?(?:[1-9]\d{308,}+(?![.eE])|(?:0|[1-9]\d*+)(?:\.\d++)?[eE]\+?\d{3,}+)"
_TEXT_OR_CONSTANT = re.compile(rb"%s|(NaN|-?Infinity|%s)(?!\s*+:)" % (_TEXT, _HUGE))
_TEXT_OR_BRACE = re.compile(rb"(%s)(\s*+:)?|[{}]" % _TEXT)
_NESTED = re.compile(rb"\[\s*+\[")


@dataclass(frozen=True, eq=False)
class NumberRows:
    """Stands for the list that `text` spells. Its matrix has one dimension if that is flat."""

    matrix: Array
    text: memoryview

    @cached_property
    def lists(self) -> list[Any]:
        """For a column that is needed as it was sent: a label 1 is not 1.0, and a long id has no float."""
        take_memory(2 * len(self.text) + 56 * self.matrix.size + 90 * len(self.matrix))
        return orjson.loads(self.text)

    def __eq__(self, other: object) -> bool:
        return self.lists == other


class Arrays(NamedTuple):
    """Where a document may have `NumberRows`."""

    before: re.Pattern[bytes]  # Matches up to the bracket of a list that is worth a scan.
    places: Callable[[dict[str, Any]], Iterable[tuple[Any, Iterable[str]]]]  # Objects, each with its keys.


X_AND_Y = Arrays(re.compile(rb'"[XY]"\s*+:\s*+(?=\[\s*+\[)'), lambda body: [(body, ("X", "Y"))])


def parse(data: bytes, field: str, limits: Limits = DEFAULT_LIMITS, arrays: Arrays | None = None) -> Any:
    """The value of UTF-8 text, within the limits. Raises orjson's error if it is no JSON."""
    if arrays and len(data) >= _SCAN_FROM_BYTES and (document := _with_arrays(data, field, limits, arrays)):
        return document
    admit(data, field, limits)
    return parse_checked(data, field)


def admit(data: bytes, field: str, limits: Limits) -> None:
    """Hold a text to the limits, and take the memory that its values will need."""
    if len(data) < _COUNT_FROM_BYTES:
        limits.check_json(field, data)
        return
    take_memory(3 * len(data))  # The parser's copy, the texts, and the copy in which keys are counted.
    limits.check_json(field, data)
    take_memory(sum(n_bytes * data.count(mark) for mark, n_bytes in _BYTES_A_MARK.items()))


def parse_checked(data: bytes, field: str) -> Any:
    """For a text that has passed the limits."""
    try:
        value = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        if b"NaN" not in data and b"Infinity" not in data and "infinity" not in error.msg:
            raise
        return _with_constants(data, field)
    _refuse_repeated_keys(data, value, field)
    return value


def _with_arrays(data: bytes, field: str, limits: Limits, arrays: Arrays) -> dict[str, Any] | None:
    if len(data) > 2 * limits.max_cells:  # A shorter text has no room for too many numbers.
        limits.check_json(field, data)
    found: dict[str, NumberRows] = {}
    pieces, copied, searched = [], 0, 0
    while match := arrays.before.search(data, searched):
        searched = match.end()
        if rows := _scanned(data, searched):
            found[name := f"{_STAND_IN}{len(found)}"] = rows
            pieces += [data[copied:searched], f'"{name}"'.encode()]
            copied = searched = searched + len(rows.text)
    if found:
        with suppress(orjson.JSONDecodeError):  # Its line and column would be wrong.
            document = parse(b"".join([*pieces, data[copied:]]), field, limits)
            for holder, keys in arrays.places(document) if isinstance(document, dict) else ():
                for key in keys if isinstance(holder, dict) else ():
                    if isinstance(value := holder.get(key), str) and value in found:
                        holder[key] = found.pop(value)
            if not found:  # One that is left lay elsewhere, or inside a text.
                return document
    return None


def _scanned(data: bytes, start: int) -> NumberRows | None:
    """The scanner takes a list of lists, and looks as far as the next brace. A short list gets its own."""
    stop = quote if (quote := data.find(b'"', start)) > 0 else len(data)
    whole, n_bytes = memoryview(data)[start:], stop - start
    # A number takes 8 bytes. In a short text, counting them would cost more than it saves.
    take_memory(4 * n_bytes if n_bytes < 2**20 else 8 * data.count(b",", start, stop))
    if not _NESTED.match(data, start):
        take_memory(n_bytes)
        length = data.find(b"]", start, stop) + 1 - start
        flat = length > 0 and scan_matrix(b"".join((b"[", whole[:length], b"]}")), 0)
        return NumberRows(flat[0][0], whole[:length]) if flat else None
    if 2 * (stop - start) < len(whole):
        take_memory(n_bytes)
        data, start = b"".join((whole[: stop - start], b"}")), 0
    nested = scan_matrix(data, start)
    return NumberRows(nested[0], whole[: nested[1] - start]) if nested else None


def _with_constants(data: bytes, field: str) -> Any:
    take_memory(2 * len(data) + 200 * (data.count(b"NaN") + data.count(b"Infinity")))

    def replaced(by: Callable[[bytes], bytes]) -> bytes:
        return _TEXT_OR_CONSTANT.sub(
            lambda m: by(m[1]) if m[1] and not math.isfinite(float(m[1])) else m[0], data
        )

    try:
        root = [orjson.loads(replaced(lambda word: f'"{_STAND_IN}{float(word)}"'.encode()))]
    except orjson.JSONDecodeError:
        # Stand-ins that are as long as their words give the fault's true place.
        orjson.loads(replaced(lambda word: b'""'.ljust(len(word))))
        raise
    _refuse_repeated_keys(data, root[0], field)
    holders: list[Any] = [root]
    while holders:
        holder = holders.pop()
        for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
            if isinstance(value, str) and value in _CONSTANTS:
                holder[key] = _CONSTANTS[value]
            elif isinstance(value, list | dict):
                holders.append(value)
    return root[0]


def _refuse_repeated_keys(data: bytes, value: Any, field: str) -> None:
    """The parser keeps only the last, so its value, written out again, has fewer colons than the text."""
    if (n_colons := data.count(b":")) == (len(value) if isinstance(value, dict) else 0):
        return
    with suppress(orjson.JSONEncodeError):  # It writes less deeply than it reads.
        if orjson.dumps(value).count(b":") == n_colons and b"\\u003a" not in data and b"\\u003A" not in data:
            return
    objects: list[set[str]] = []
    for match in _TEXT_OR_BRACE.finditer(data):
        if match[0] == b"{":
            objects.append(set())
        elif match[0] == b"}":
            objects.pop()
        elif match[2] and (key := orjson.loads(match[1])) in objects[-1]:
            message = f"{field} has the key {shown(key)} twice in one object. Give it once."
            raise Invalid(message, code="duplicate_key", field=key[:60])
        elif match[2]:
            objects[-1].add(key)
