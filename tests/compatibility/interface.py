"""The public interface as one fact a line: `python -m tests.compatibility.interface > recorded/RELEASE.txt`.

A program may rely on any of these. Adding to the interface adds lines, and a break loses one.
"""

import argparse
import ast
import inspect
import json
import re
import tempfile
from dataclasses import fields
from pathlib import Path
from typing import Unpack, get_args, get_origin, get_type_hints, is_typeddict

import kernelsvm
from kernelsvm.app import create_app
from kernelsvm.cli import build_parser
from kernelsvm.cli.exits import Exit
from kernelsvm.settings import Settings, variable

_WORDING = {"description", "summary", "example", "examples", "tags", "title"}


def facts():
    with tempfile.TemporaryDirectory() as store:
        client = create_app(Settings(store=store)).test_client()
        document, kernels = client.get("/openapi.json").json, client.get("/kernels").json["kernels"]
        metrics = re.findall(r"^# TYPE (.*)", client.get("/metrics").text, re.M)
    return {
        *of_document(document),
        *(f"kernel {kernel['type']}" for kernel in kernels),
        *(
            f"kernel {kernel['type']} {each['name']}"
            + f" = {json.dumps(each['default'])}" * (not each["required"])
            for kernel in kernels
            for each in kernel["parameters"]
        ),
        *(f"metric {metric}" for metric in metrics),
        *_of_command(build_parser()),
        *(f"exit {code.name} = {code.value}" for code in Exit),
        *(f"setting {variable(each.name)} = {each.default}" for each in fields(Settings)),
        *(fact for name in kernelsvm.__all__ for fact in _of_python(name, getattr(kernelsvm, name))),
        *(f"code {code}" for code in _codes()),
    }


def of_document(document):
    for path, item in document["paths"].items():
        for method in item.keys() - {"parameters"}:
            route, operation = f"{method.upper()} {path}", item[method]
            yield f"{route} is {operation['operationId']}, for {json.dumps(operation['security'])}"
            for each in operation.get("parameters", ()):
                place = f"{route} {each['in']} {each['name']}"
                yield from _of_schema(place, each["schema"])
                yield f"{place} {'required' if each.get('required') else 'optional'}"
            for kind, media in operation.get("requestBody", {}).get("content", {}).items():
                yield from _of_schema(f"{route} takes {kind}", media["schema"])
            for status, reply in operation["responses"].items():
                yield from (f"{route} {status} header {name}" for name in reply.get("headers", ()))
                for kind, media in reply["content"].items():
                    yield from _of_schema(f"{route} {status} {kind}", media["schema"])
    for name, schema in document["components"]["schemas"].items():
        yield from _of_schema(name, schema)


def _of_schema(place, schema):
    for name, inner in schema.get("properties", {}).items():
        yield f"{place}.{name} {'required' if name in schema.get('required', ()) else 'optional'}"
        yield from _of_schema(f"{place}.{name}", inner)
    for key in schema.keys() - _WORDING - {"properties", "required"}:
        for value in schema[key] if isinstance(schema[key], list) else [schema[key]]:
            if isinstance(value, dict):
                yield from _of_schema(f"{place} {key}", value)
            else:
                yield f"{place} {key} {str(value).removeprefix('#/components/schemas/')}"
    # A generated client gets a request's defaults only from its descriptions.
    if default := re.search(r"Default: (\S+)\.$", schema.get("description", "")):
        yield f"{place} default {default[1]}"


def _of_command(parser):
    yield f"command {parser.prog}"
    positions = [action for action in parser._actions if not action.option_strings]
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from _of_command(command)
            continue
        for name in action.option_strings or [f"argument {positions.index(action)}"]:
            values = {None: "a value", 0: "no value", "?": "a value or none", "+": "values"}[action.nargs]
            yield f"command {parser.prog} {name} takes {values}"


def _of_python(name, value):
    yield f"python {name}"
    if is_typeddict(value):
        yield from (f"python {name}[{key}]" for key in get_type_hints(value))
    elif isinstance(value, type):
        public = (base for base in value.__mro__[1:-1] if "._" not in f"{base.__module__}.{base.__name__}")
        yield from (f"python {name} is a {base.__name__}" for base in public)
        ours = (base for base in value.__mro__ if base.__module__.startswith("kernelsvm"))
        for member in {member for base in ours for member in vars(base)}:
            inner = getattr(value, member, None)
            if member == "__init__" or (
                member[0] != "_" and (callable(inner) or isinstance(inner, property))
            ):
                yield from _of_python(f"{name}.{member}", inner)
    elif inspect.isfunction(value):
        for at, each in enumerate(inspect.signature(value).parameters.values()):
            if get_origin(each.annotation) is Unpack:
                yield from (f"python {name}({key}=)" for key in get_type_hints(*get_args(each.annotation)))
                continue
            default = "" if each.default is each.empty else f"={each.default!r}"
            yield f"python {name}({each.name}{default})" + f" at {at}" * (
                each.kind is each.POSITIONAL_OR_KEYWORD
            )


def _codes():
    """Those of errors and warnings that the source spells out where it makes them."""
    for path in Path(kernelsvm.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            found = None
            if (isinstance(node, ast.keyword) and node.arg == "code") or (
                isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "code"
            ):
                found = node.value
            elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Notice" and node.args:
                found = node.args[0]
            if isinstance(found, ast.Constant) and isinstance(found.value, str):
                yield found.value


if __name__ == "__main__":
    print("\n".join(sorted(facts())))
