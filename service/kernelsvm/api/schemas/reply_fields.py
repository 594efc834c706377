"""Fields that describe a reply in the OpenAPI document. They check nothing."""

from typing import Any

from marshmallow import Schema, fields

NUMBERS = {"type": "array", "items": {"type": "number"}}


def raw(description: str, schema: dict[str, Any], *, required: bool = True) -> fields.Raw:
    return fields.Raw(required=required, metadata={"description": description, **schema})


def typed(kinds: str, description: str, *, required: bool = True) -> fields.Raw:
    """`kinds` is one JSON type, or several with spaces between."""
    names = kinds.split()
    items: dict[str, Any] = {"items": {}} if "array" in names else {}
    return raw(description, {"type": names if len(names) > 1 else kinds, **items}, required=required)


def titled_object(title: str, description: str, *other_kinds: str) -> fields.Raw:
    """`title` names it in generated clients."""
    return raw(description, {"title": title, "type": ["object", *other_kinds] if other_kinds else "object"})


def array(items: dict[str, Any], description: str, *, required: bool = True) -> fields.Raw:
    return raw(description, {"type": "array", "items": items}, required=required)


def list_of(schema: type[Schema], *, required: bool = True) -> fields.List:
    return fields.List(fields.Nested(schema), required=required)
