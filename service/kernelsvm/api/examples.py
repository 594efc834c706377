"""The OpenAPI document's examples, but for request bodies, which stand beside their routes.

All are about the model that the example of `/train` makes. `make examples` records the replies from a real
server, and a test sends each request again.
"""

from importlib.resources import files
from typing import Any

import orjson

RECORDED = files("kernelsvm.api") / "examples.json"
JOB_ID = "0b6a1f0c5d7e4c29a3f8e2d41c9b7a65"
_IN_PATH = {"ref": "xor", "name": "xor", "alias": "live", "version": "1", "id": JOB_ID}
_IN_QUERY = {"limit": 2}
# What has no form in JSON is named by the address that gives it.
_FILES_SENT = {"import_model": "/models/xor/export"}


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
        known = _IN_PATH if parameter["in"] == "path" else _IN_QUERY
        if parameter["name"] in known:
            parameter.setdefault("example", known[parameter["name"]])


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
