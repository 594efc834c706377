"""What an option is, and its common kinds. Each takes only its own JSON type."""

import dataclasses
import math
from collections.abc import Callable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

from kernelsvm.errors import suggestion

COLUMN = {"type": ["string", "integer"]}
KERNEL = {"title": "Kernel", "type": "object"}
LABEL = {"type": ["string", "number", "boolean"]}


@dataclasses.dataclass(frozen=True)
class Option:
    """A value that passes `test`. `rule` says so in words, and `schema` in OpenAPI's."""

    description: str
    rule: str
    test: Callable[[Any], bool]
    schema: Mapping[str, Any]
    default: Any = None
    required: bool = False
    title: str | None = None  # Names its choices, or its form as an object, in generated clients.
    help: str | None = None  # For its flag, where the description does not suit a shell.

    def field(self) -> Any:
        """As a field of a dataclass."""
        return dataclasses.field(default=self.default, metadata={"option": self})

    def complaint(self, value: Any, show: Callable[[Any], str]) -> str:
        hint = suggestion(value, self.schema.get("enum", ())) if isinstance(value, str) else ""
        return f"must be {self.rule}, got {show(value)}.{hint}"


def json_types(schema: Mapping[str, Any]) -> set[str]:
    if "anyOf" in schema:
        return set().union(*map(json_types, schema["anyOf"]))
    return {schema["type"]} if isinstance(schema["type"], str) else set(schema["type"])


def is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)


def is_column(value: Any) -> bool:
    return type(value) in (str, int)


def is_list_of(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(test, value))


def text(description: str, **more: Any) -> Option:
    return Option(description, "text", lambda value: isinstance(value, str), {"type": "string"}, **more)


def choice(description: str, choices: Sequence[str], **more: Any) -> Option:
    rule, schema = f"one of {', '.join(choices)}", {"type": "string", "enum": list(choices)}
    return Option(description, rule, lambda value: value in choices, schema, **more)


def flag(description: str, **more: Any) -> Option:
    schema = {"type": "boolean"}
    return Option(description, "true or false", lambda value: isinstance(value, bool), schema, **more)


def number(description: str, low: float, high: float, *, above: bool = False, **more: Any) -> Option:
    """From `low` (or just `above` it) to `high`."""

    def test(value: Any) -> bool:
        return is_number(value) and low <= value <= high and not (above and value == low)

    rule = f"a number above {low:g} and at most {high:g}" if above else f"a number from {low:g} to {high:g}"
    schema = {"type": "number", "exclusiveMinimum" if above else "minimum": low, "maximum": high}
    return Option(description, rule, test, schema, **more)


def integer(description: str, low: int, high: int, **more: Any) -> Option:
    return Option(
        description,
        f"a whole number from {low} to {high}",
        lambda value: (
            isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high
        ),
        {"type": "integer", "minimum": low, "maximum": high},
        **more,
    )


def label(description: str) -> Option:
    def test(value: Any) -> bool:
        return isinstance(value, str | bool) or is_number(value)

    return Option(description, "a label: a text, a number or a boolean", test, LABEL)


def per_row(description: str, items: dict[str, Any], rule: str, **more: Any) -> Option:
    """A list with a value for each row, or the column that holds them."""
    return Option(
        description,
        f"{rule}, or a column's name or position",
        lambda value: isinstance(value, list) or is_column(value),
        {"type": ["array", "string", "integer"], "items": items},
        **more,
    )


def any_list(description: str, items: dict[str, Any]) -> Option:
    schema = {"type": "array", "items": items}
    return Option(description, "a list", lambda value: isinstance(value, list), schema)


def list_or_column(description: str, items: dict[str, Any]) -> Option:
    description, schema = (
        f"{description} In a collection, a column's name.",
        {"type": ["array", "string"], "items": items},
    )
    return Option(
        description, "a list, or a column's name", lambda value: isinstance(value, list | str), schema
    )


def column_list(description: str) -> Option:
    schema = {"type": "array", "items": COLUMN}
    return Option(description, "a list of column names or positions", is_list_of(is_column), schema)


def checked_later(description: str, schema: Mapping[str, Any], **more: Any) -> Option:
    """A value that the domain checks: rows, labels, a kernel."""
    return Option(description, "", lambda _: True, schema, **more)


def rows_option(description: str, **more: Any) -> Option:
    shapes = "A list of lists or of objects. One object, or one flat list, is one row."
    schema = {"type": ["array", "object"], "items": {}}
    return checked_later(f"{description} {shapes}", schema, title="Row", **more)


def kernel_option(unset: str = "", **more: Any) -> Option:
    return checked_later(
        f"A name, a formula, or an object with `type`. `GET /kernels` lists them. {unset}".strip(),
        KERNEL | {"type": ["string", "object"]},
        help=f'A name, a formula, or JSON such as {{"type": "matern", "nu": 2.5}}. {unset}'.strip(),
        **more,
    )
