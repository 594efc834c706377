"""Fields that take only their own JSON type, and a schema whose errors give place, rule and value."""

import json
import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing

from kernelsvm.errors import FieldError, Invalid, shown, suggestion
from kernelsvm.tables.cells import refusal, spelled


class Option(fields.Field):
    """A value that passes `test`. `rule` says so in words, and `schema` in OpenAPI's.

    `title` names its choices, or its form as an object, in generated clients.
    """

    def __init__(
        self,
        description: str,
        rule: str,
        test: Callable[[Any], bool],
        schema: Mapping[str, Any],
        title: str | None = None,
        **options: Any,
    ) -> None:
        if "load_default" in options:
            description += f" Default: {json.dumps(options['load_default'])}."
        metadata = {"description": description, **schema} | ({"title": title} if title else {})
        super().__init__(metadata=metadata, allow_none=False, **options)
        self.error_messages = {**self.error_messages, "required": "is required."}
        self.rule, self.test = rule, test

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not self.test(value):
            hint = suggestion(value, self.metadata.get("enum", ())) if isinstance(value, str) else ""
            raise ValidationError(f"must be {self.rule}, got {spelled(value)}.{hint}")
        return value


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and math.isfinite(value)


def is_column(value: Any) -> bool:
    return type(value) in (str, int)


def is_list_of(test: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, list) and all(map(test, value))


COLUMN = {"type": ["string", "integer"]}
KERNEL = {"title": "Kernel", "type": "object"}
LABEL = {"type": ["string", "number", "boolean"]}


def text(description: str, **options: Any) -> Option:
    return Option(description, "text", lambda value: isinstance(value, str), {"type": "string"}, **options)


def choice(description: str, choices: Sequence[str], **options: Any) -> Option:
    rule, schema = f"one of {', '.join(choices)}", {"type": "string", "enum": list(choices)}
    return Option(description, rule, lambda value: value in choices, schema, **options)


def flag(description: str, **options: Any) -> Option:
    schema = {"type": "boolean"}
    return Option(description, "true or false", lambda value: isinstance(value, bool), schema, **options)


def number(description: str, low: float, high: float, *, above: bool = False, **options: Any) -> Option:
    """From `low` (or just `above` it) to `high`."""

    def test(value: Any) -> bool:
        return is_number(value) and low <= value <= high and not (above and value == low)

    rule = f"a number above {low:g} and at most {high:g}" if above else f"a number from {low:g} to {high:g}"
    schema = {"type": "number", "exclusiveMinimum" if above else "minimum": low, "maximum": high}
    return Option(description, rule, test, schema, **options)


def integer(description: str, low: int, high: int, **options: Any) -> Option:
    return Option(
        description,
        f"a whole number from {low} to {high}",
        lambda value: type(value) is int and low <= value <= high,
        {"type": "integer", "minimum": low, "maximum": high},
        **options,
    )


def checked_later(description: str, schema: Mapping[str, Any], **options: Any) -> Option:
    """A value that the domain checks: rows, labels, a kernel."""
    return Option(description, "", lambda _: True, schema, **options)


class Options(Schema):
    def read(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The options with their defaults. null means unset."""
        if unknown := [name for name in given if name not in self.fields]:
            raise refusal(map(self._unknown, unknown), "unknown_option")
        options, faults = dict(self._defaults), []
        # `load` visits every field, given or not, and would take as long as predicting a row does.
        for name in dict.fromkeys((*self._required, *given)):
            value = given.get(name)
            if value is None and name not in self._required:
                continue
            try:
                options[name] = self.fields[name].deserialize(missing if value is None else value)
            except ValidationError as error:
                faults += [FieldError(name, f"{name} {complaint}") for complaint in error.messages]
        if faults:
            raise refusal(faults, Invalid.code)
        return options

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {
            name: each.load_default for name, each in self.fields.items() if each.load_default is not missing
        }

    @cached_property
    def _required(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.fields.items() if each.required)

    def _unknown(self, name: str) -> FieldError:
        hint = suggestion(name, self.fields) or f" The options are {', '.join(self.fields)}."
        return FieldError(name[:60], f"{shown(name)} is not an option here.{hint}")
