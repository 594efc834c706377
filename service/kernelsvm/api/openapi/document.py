"""The OpenAPI document: what the routes describe, shaped for client generators and given its examples.

The examples are about the model and the collection that two of them make. Requests stand beside their routes.
`make examples` records the replies from a real server, and a test sends each request again.
"""

from importlib.resources import files
from typing import Any

import orjson
from flask_smorest import Api

_SCHEMAS = "#/components/schemas/"
_OF_OBJECTS = ("properties", "required", "additionalProperties")
RECORDED = files("kernelsvm.api.openapi") / "examples.json"
JOB_ID = "0b6a1f0c5d7e4c29a3f8e2d41c9b7a65"
_IN_PATH = {"ref": "xor", "name": "xor", "alias": "live", "version": "1", "id": JOB_ID}
_IN_PATH |= {"collection": "drinks", "item": "t1"}
# What has no form in JSON is named by the address that gives it.
_FILES_SENT = {"import_model": "/models/xor/export"}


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


def add_examples(document: dict[str, Any]) -> None:
    recorded = orjson.loads(RECORDED.read_bytes())
    document["components"]["schemas"]["Problem"]["examples"] = [recorded["problem"]]
    for path, item in document["paths"].items():
        _add_to_parameters(item.get("parameters", ()))
        for method, operation in item.items():
            if method != "parameters":
                _add_to_parameters(operation.get("parameters", ()))
                if address := _FILES_SENT.get(operation["operationId"]):
                    _add_to_files(operation["requestBody"], address)
                _add_to_replies(path, operation, recorded["replies"].get(operation["operationId"], {}))


def _add_to_parameters(parameters: list[dict[str, Any]]) -> None:
    for parameter in parameters:
        if parameter["in"] == "path" and parameter["name"] in _IN_PATH:
            parameter.setdefault("example", _IN_PATH[parameter["name"]])
        elif parameter["name"] == "limit" and "default" in parameter["schema"]:
            parameter["example"] = parameter["schema"]["default"]


def _add_to_replies(path: str, operation: dict[str, Any], recorded: dict[str, Any]) -> None:
    for status, by_type in recorded.items():
        reply = operation["responses"].get(status, {})
        for content_type, example in by_type.items():
            if example is None:
                _add_to_files(reply, path.format_map(_IN_PATH), content_type)
            elif content_type in reply.get("content", ()):
                reply["content"][content_type]["example"] = example


def _add_to_files(
    holder: dict[str, Any], address: str, content_type: str = "application/octet-stream"
) -> None:
    if content_type in holder.get("content", ()):
        holder["content"][content_type]["examples"] = {"xor": {"externalValue": address}}
