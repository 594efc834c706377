"""Options as marshmallow schemas whose errors give place, rule and value, and those that routes share."""

import json
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from marshmallow import Schema, ValidationError, fields, missing
from marshmallow.schema import SchemaMeta

from kernelsvm.errors import FieldError, Invalid, shown, suggestion
from kernelsvm.options.kinds import Option, integer, rows_option
from kernelsvm.options.reading import FILE_OPTIONS, LABEL_OPTIONS, ROW_OPTIONS
from kernelsvm.tables.cells import refusal, spelled

# What other services and libraries call our options.
_OTHER_NAMES = {
    "X": ("features", "data", "rows", "inputs", "input", "instances", "samples", "records", "x_train"),
    "y": ("labels", "label", "targets", "classes", "outputs", "y_train"),
    "target": ("target_column", "label_column"),
    "model": ("name", "model_name", "model_id"),
    "C": ("cost",),
    "seed": ("random_state",),
    "cv": ("folds", "n_folds"),
    "top_k": ("k", "n_neighbors", "limit"),
    "where": ("filter", "filters"),
    "min_similarity": ("threshold", "score_threshold", "min_score"),
    "keep": ("metadata", "payload"),
    "positive": ("pos_label",),
    "level": ("alpha", "significance"),
    "coverage": ("confidence", "interval", "intervals"),
    "ignore": ("drop", "exclude"),
    "kernel": ("formula", "kernel_type", "kernel_params"),
}


class _Field(fields.Field):
    def __init__(self, option: Option) -> None:
        default = "" if option.default is None else f" Default: {json.dumps(option.default)}."
        title = {"title": option.title} if option.title else {}
        super().__init__(
            load_default=missing if option.default is None else option.default,
            required=option.required,
            allow_none=False,
            error_messages={"required": "is required."},
            metadata={"description": option.description + default, **option.schema, **title},
        )
        self._option = option

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if not self._option.test(value):
            raise ValidationError(self._option.complaint(value, spelled))
        return value


class _WithOptions(SchemaMeta):
    def __new__(cls, name: str, bases: tuple[type, ...], attributes: dict[str, Any]) -> Any:
        given = attributes.pop("include", {}) | attributes
        made = {key: _Field(value) if isinstance(value, Option) else value for key, value in given.items()}
        return super().__new__(cls, name, bases, made)


class Options(Schema, metaclass=_WithOptions):
    """Its fields are its attributes that are an `Option`, after the options in the dictionary `include`."""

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
        meant = [
            own for own, others in _OTHER_NAMES.items() if name[:60].lower() in others and own in self.fields
        ]
        hint = (
            suggestion(meant[0] if meant else name, self.fields)
            or f" The options are {', '.join(self.fields)}."
        )
        return FieldError(name[:60], f"{shown(name)} is not an option here.{hint}")


class RowsRequestSchema(Options):
    include = (
        FILE_OPTIONS | {"X": rows_option("The rows, unless a file holds them.", required=True)} | ROW_OPTIONS
    )


class LabelledRequestSchema(RowsRequestSchema):
    include = LABEL_OPTIONS


class PageQuerySchema(Options):
    offset = integer("How many items to skip.", 0, 10**9, default=0)
    limit = integer("The most items to give.", 1, 1000, default=100)
