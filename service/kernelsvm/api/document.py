"""The OpenAPI document: what the routes describe, shaped for client generators and given its examples."""

from typing import Any

import orjson
from flask_smorest import Api

from kernelsvm.api.examples import add_examples

_SCHEMAS = "#/components/schemas/"
_OF_OBJECTS = ("properties", "required", "additionalProperties")


def openapi_document(api: Api) -> dict[str, Any]:
    document = orjson.loads(orjson.dumps(api.spec.to_dict()))
    schemas = document["components"]["schemas"]
    del schemas["PaginationMetadata"]  # flask-smorest's way of paging is not ours.
    named: dict[str, Any] = {}
    _share_titled(document, named)
    _drop_defaults(schemas)
    schemas |= sorted(named.items())
    add_examples(document)
    return document


def _share_titled(node: Any, named: dict[str, Any]) -> None:
    """Makes one component of the choices or objects that have one title.

    A generator would make a class for each place, and a card's kernel could not be sent in a request.
    """
    if not isinstance(node, dict | list):
        return
    for name, child in list(node.items() if isinstance(node, dict) else enumerate(node)):
        if name != "example":
            _share_titled(child, named)
    if isinstance(node, list) or not isinstance(node.get("title"), str) or "type" not in node:
        return
    title, types = node.pop("title"), node.pop("type")
    reference = {"$ref": _SCHEMAS + title}
    if "enum" in node:
        shared = {"type": types, "enum": node.pop("enum")}
    else:
        shared = {"type": "object"} | {name: node.pop(name) for name in _OF_OBJECTS if name in node}
    if isinstance(types, list):
        others = [{"type": kind} for kind in types if kind != "object"]
        if "items" in node:
            others[others.index({"type": "array"})]["items"] = node.pop("items")
        node["anyOf"] = [*others, reference]
    else:
        node |= reference
    if named.setdefault(title, shared) != shared:
        raise ValueError(f"Two different schemas have the title {title}.")


def _drop_defaults(schemas: dict[str, Any]) -> None:
    """A generated client sends a body's defaults, and they would contradict an option given in the query.

    Each option's description states its default.
    """
    for name, schema in schemas.items():
        if name.endswith("Request"):
            for option in schema.get("properties", {}).values():
                option.pop("default", None)
