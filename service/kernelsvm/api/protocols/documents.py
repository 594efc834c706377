"""A protocol's JSON, whose long lists of numbers go from bytes to arrays wherever in it they lie."""

import re
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

from kernelsvm.api.request.bodies import limits, parse_json
from kernelsvm.errors import Invalid, Unreadable
from kernelsvm.tables import NumberRows
from kernelsvm.tables.cells import spelled
from kernelsvm.tables.json.scanner import scan_matrix

T = TypeVar("T")
# Gives the objects of a document whose values may be arrays, each with the keys of those values.
Places = Callable[[dict[str, Any]], Iterable[tuple[Any, Iterable[str]]]]

# For a shorter list the parser is as quick.
_LONG_LIST = re.compile(rb'":\s*+(?=\[[^"{}]{256})(?=\[\s*+(\[)?)')
_END_OF_ROW, _END_OF_ROWS = re.compile(rb"\]"), re.compile(rb"\]\s*+\]")
# Takes a list's place while the rest is parsed. No caller can know it, and so none can send it.
_STAND_IN = secrets.token_hex(16)
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", int: "a whole number"}


def read_document(data: bytes, places: Places) -> dict[str, Any]:
    """A list at one of `places` may come as `NumberRows`, whose matrix has one dimension if it is flat."""
    if len(data) > 2 * limits().max_cells:  # A shorter text has no room for too many numbers.
        limits().check_json("The body", data)
    rest, arrays = _without_arrays(data)
    if arrays:
        with suppress(Unreadable):  # Its line and column would be wrong.
            document = typed(parse_json(rest), dict, "The body")
            for holder, keys in places(document):
                for key in keys if isinstance(holder, dict) else ():
                    if isinstance(value := holder.get(key), str) and value in arrays:
                        holder[key] = arrays.pop(value)
            if not arrays:  # One that is left lay elsewhere, or inside a text.
                return document
    return typed(parse_json(data), dict, "The body")


def _without_arrays(data: bytes) -> tuple[bytes, dict[str, NumberRows]]:
    arrays: dict[str, NumberRows] = {}
    pieces, copied, searched = [], 0, 0
    while found := _LONG_LIST.search(data, searched):
        start, is_nested = found.end(), found[1]
        if not (closing := (_END_OF_ROWS if is_nested else _END_OF_ROW).search(data, start)):
            break
        text, searched = memoryview(data)[start : closing.end()], closing.end()
        # The scanner reads a list of lists, and stops at a brace.
        if scanned := scan_matrix(b"".join((text, b"}") if is_nested else (b"[", text, b"]}")), 0):
            name = f"{_STAND_IN}{len(arrays)}"
            arrays[name] = NumberRows(scanned[0] if is_nested else scanned[0][0], text)
            pieces += [data[copied:start], f'"{name}"'.encode()]
            copied = searched
    return b"".join([*pieces, data[copied:]]), arrays


def typed(value: Any, kind: type[T], place: str, default: T | None = None) -> T:
    """`value` if it has this JSON type. With a `default`, it may be null or left out."""
    if value is None and default is not None:
        return default
    if type(value) is not kind:
        raise Invalid(f"{place} must be {_KINDS[kind]}, got {spelled(value)}.")
    return value
