"""Options that arrive as text, in a query or a form, given the JSON type that their schema asks for."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import orjson
from flask import request
from marshmallow import Schema

from kernelsvm.api.request.bodies import limits
from kernelsvm.api.schemas.requests import Options
from kernelsvm.errors import Invalid, Unreadable, shown
from kernelsvm.options.kinds import LABEL, json_types
from kernelsvm.tables.json.parsing import parse

_TRUTHS = {"true": True, "false": False, "": True}  # `?probability` alone switches it on.
_WHOLE = re.compile(r"[+-]?[0-9]{1,18}")
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")


def read_query(schema: Options, form: Iterable[tuple[str, str]] = ()) -> dict[str, Any]:
    """The checked options of a route that takes none as JSON."""
    return schema.read(typed_options(schema, [*query_texts(), *form]))


def refuse_query(remedy: str) -> None:
    """Passing over a mistaken `?version=3` would do more than the caller meant."""
    if request.query_string:
        raise Invalid(f"{request.method} takes no options in the query. {remedy}", code="unknown_option")


def query_texts() -> list[tuple[str, str]]:
    try:
        return list(request.args.items(multi=True))
    except UnicodeError:
        raise Unreadable("The query is not UTF-8 text. Percent-encode it.", code="invalid_query") from None


def typed_options(schema: Schema, texts: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """Text that fits none of its option's types stays text, for the schema to refuse."""
    options: dict[str, Any] = {}
    for name, text in texts:
        value = _typed(name, text, schema.fields[name].metadata) if name in schema.fields else text
        if isinstance(value, list) and isinstance(options.get(name), list):
            options[name] += value
        else:
            options = merged(options, {name: value})
    return options


def merged(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    """Neither place wins over the other: the caller may have meant either."""
    for name in sorted(first.keys() & second.keys()):
        if None not in (first[name], second[name]) and first[name] != second[name]:
            message = f"{shown(name)} is given twice, with different values. Give it once."
            raise Invalid(message, code="conflicting_option", field=name[:60])
    return first | {name: value for name, value in second.items() if first.get(name) is None}


def _typed(name: str, text: str, schema: Mapping[str, Any]) -> Any:
    types, start = json_types(schema), text.lstrip()[:1]
    if (start == "{" and "object" in types) or (start == "[" and "array" in types):
        try:
            return parse(text.encode(), name, limits())
        except orjson.JSONDecodeError as error:
            message = f"{name} is not JSON: {error.msg}, got {shown(text)}. Percent-encode it in a query."
            raise Invalid(message, code="invalid_json", field=name) from None
    if types in ({"array"}, {"array", "string"}):  # In the second case, one name comes as a list of one.
        return _listed(text, json_types(schema["items"]))
    if types == json_types(LABEL):  # Only the model's classes can tell "01" from 1.
        return text
    if "boolean" in types and text.lower() in _TRUTHS:
        return _TRUTHS[text.lower()]
    # A column's name may be digits, so only the table can tell a name from a position.
    if "number" in types or ("integer" in types and "string" not in types):
        return _number(text)
    return text


def _listed(text: str, types: set[str]) -> list[Any]:
    items = [item.strip() for item in text.split(",")] if text else []
    numbers = list(map(_number, items))
    return numbers if "number" in types and str not in map(type, numbers) else items


def _number(text: str) -> int | float | str:
    return int(text) if _WHOLE.fullmatch(text) else float(text) if _NUMBER.fullmatch(text) else text
