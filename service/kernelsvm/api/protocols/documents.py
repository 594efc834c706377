"""A protocol's JSON, whose long lists of numbers go from bytes to arrays wherever in it they lie."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from kernelsvm.api.request.bodies import parse_json
from kernelsvm.errors import Invalid
from kernelsvm.tables.cells import spelled
from kernelsvm.tables.json.parsing import Arrays

T = TypeVar("T")
# Gives the objects of a document whose values may be arrays, each with the keys of those values.
Places = Callable[[dict[str, Any]], Iterable[tuple[Any, Iterable[str]]]]

# For a shorter list the parser is as quick.
_LONG_LIST = re.compile(rb'":\s*+(?=\[[^"{}]{256})')
_KINDS = {dict: "an object", list: "a list", str: "text", bool: "true or false", int: "a whole number"}


def read_document(data: bytes, places: Places) -> dict[str, Any]:
    """A list at one of `places` may come as `NumberRows`."""
    return typed(parse_json(data, arrays=Arrays(_LONG_LIST, places)), dict, "The body")


def typed(value: Any, kind: type[T], place: str, default: T | None = None) -> T:
    """`value` if it has this JSON type. With a `default`, it may be null or left out."""
    if value is None and default is not None:
        return default
    if type(value) is not kind:
        raise Invalid(f"{place} must be {_KINDS[kind]}, got {spelled(value)}.")
    return value
