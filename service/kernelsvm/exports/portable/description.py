"""The archive's two JSON files, field by field. What relates one field to another is checked in `reading`."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load

from kernelsvm.errors import Invalid, shown
from kernelsvm.options.kinds import is_list_of, is_number


def invalid(complaint: str) -> Invalid:
    return Invalid(f"The archive holds no valid model: {complaint} Export it again.", code="invalid_archive")


def _field(rule: str, test: Callable[[Any], bool], convert: Any = None, **options: Any) -> fields.Field:
    """Takes only what passes `test`: marshmallow's own fields read "1" as a number, and 1 as true."""

    def load(value: Any) -> Any:
        if not test(value):
            raise ValidationError(f"Must be {rule}, got {shown(value)}.")
        return convert(value) if convert else value

    options.setdefault("required", True)
    return fields.Function(deserialize=load, **options)


def _is(kind: type) -> Callable[[Any], bool]:
    return lambda value: type(value) is kind


def _is_object_of(kind: type) -> Callable[[Any], bool]:
    return lambda value: type(value) is dict and all(map(_is(kind), value.values()))


def _text(**options: Any) -> fields.Field:
    return _field("text", _is(str), **options)


def _flag() -> fields.Field:
    return _field("true or false", _is(bool))


def _count(least: int = 0, **options: Any) -> fields.Field:
    return _field(f"a whole number from {least}", lambda n: type(n) is int and least <= n <= 2**53, **options)


def _number(**options: Any) -> fields.Field:
    return _field("a number", is_number, float, **options)


def _one_of(*words: str, **options: Any) -> fields.Field:
    return _field(f"one of {', '.join(words)}", words.__contains__, **options)


def _list_of(schema_for: Callable[[Any], Schema]) -> fields.Field:
    """Stops at the first fault. `fields.List` would word one for each of millions of items."""

    def load(items: list[Any]) -> list[Any]:
        loaded: list[Any] = []
        try:
            for item in items:
                loaded.append(schema_for(item).load(item))
        except ValidationError as error:
            raise ValidationError({len(loaded): error.messages}) from None
        return loaded

    return _field("a list", _is(list), load)


class _Object(Schema):
    @post_load
    def _with_attributes(self, data: dict[str, Any], **_: Any) -> SimpleNamespace:
        return SimpleNamespace(**data)


class Manifest(_Object):
    format = _count(1)
    model = _text()
    version = _count()
    sha256 = _field("an object of texts", _is_object_of(str))


class _Placed(_Object):
    name = _text(allow_none=True)
    position = _count()


class _Column(_Placed):
    type = _one_of("number", "boolean", "text", "time", "unused", "category", "date", "vector")


class _NumberReading(Schema):
    decimal = _one_of(".", ",", allow_none=True)
    grouped = _flag()
    unit = _text(allow_none=True)
    fractions = _flag()


class _TimeReading(Schema):
    utc_offset = _field("seconds within five days of 0", lambda n: type(n) is int and abs(n) <= 432_000)


class _DateReading(_TimeReading):
    dotted_order = _one_of("dmy", "mdy", "ymd", allow_none=True)
    dots_only = _flag()
    last_year = _field("a year from 100 to 9999", lambda year: type(year) is int and 100 <= year <= 9999)


class _Number(_Column):
    reading = fields.Nested(_NumberReading, required=True)


class _Text(_Column):
    reading = fields.Nested(Schema.from_dict({"composed": _flag()}), required=True)


class _Time(_Column):
    reading = fields.Nested(_TimeReading, required=True)


class _Vector(_Column):
    size = _count(1)


class _Unused(_Column):
    reason = _text()


class _Category(_Column):
    categories = _field("one text or more", lambda value: is_list_of(_is(str))(value) and value != [])


class _Date(_Column):
    order = _one_of("dmy", "mdy", "ymd", allow_none=True)
    cycles = _field(
        "up to three of day, week and year",
        lambda value: is_list_of(("day", "week", "year").__contains__)(value) and len(value) <= 3,
    )
    reading = fields.Nested(_DateReading, required=True)


_PLAIN_COLUMN = _Column()
_COLUMNS = dict.fromkeys(("number", "boolean"), _Number()) | {
    "text": _Text(),
    "time": _Time(),
    "vector": _Vector(),
    "unused": _Unused(),
    "category": _Category(),
    "date": _Date(),
}


def _column_schema(column: Any) -> Schema:
    kind = column.get("type") if isinstance(column, dict) else None
    return _COLUMNS.get(kind, _PLAIN_COLUMN) if isinstance(kind, str) else _PLAIN_COLUMN


class _TableReading(_Object):
    target = fields.Nested(_NumberReading, required=True, allow_none=True)
    first_index = _field("0 or 1", lambda first: type(first) is int and first in (0, 1), allow_none=True)
    open_ended = _flag()


class _Table(_Object):
    columns = _list_of(_column_schema)
    width = _count()
    target = fields.Nested(_Placed, required=True, allow_none=True)
    sparse = _flag()
    reading = fields.Nested(_TableReading, required=True)


class _Scaling(_Object):
    method = _one_of("standard", "minmax")
    everywhere = _flag()


_WARNING = _Object.from_dict({"code": _text(), "message": _text()})()


class _Solver(Schema):
    name = _text()
    converged = _flag()
    iterations = _count()
    seconds = _number()
    kkt_gap = _number(allow_none=True)
    dual_objective = _number(allow_none=True)
    duality_gap = _number(allow_none=True)
    margin = _number(allow_none=True)
    peak_memory_bytes = _count(required=False)


class _Report(_Object):
    """The card's fields that cannot be worked out from the model."""

    n_samples = _count()
    metrics = _field("an object of objects", _is_object_of(dict))
    solver = fields.Nested(_Solver, required=True)
    tuning = _field("an object", _is(dict), allow_none=True)
    warnings = _list_of(lambda _: _WARNING)


def _is_class_list(value: Any) -> bool:
    return any(is_list_of(test)(value) for test in (_is(bool), is_number, _is(str)))


def _is_importance(value: Any) -> bool:
    is_shaped = type(value) is dict and value.keys() == {"column", "share"}
    return is_shaped and type(value["column"]) in (str, int) and is_number(value["share"])


def _of_one_type(classes: list[Any]) -> list[Any]:
    """Numbers are all floats unless each is a whole one of 64 bits."""
    needs_floats = any(type(each) is float or (type(each) is int and each >= 2**63) for each in classes)
    return list(map(float, classes)) if needs_floats else classes


class Description(_Object):
    task = _one_of("classification", "regression", "novelty")
    C = _field('a number or "inf"', lambda value: value == "inf" or is_number(value), float)
    loss = _one_of("hinge", "squared", required=False, load_default="hinge")
    nu = _number(allow_none=True)
    epsilon = _field("a number from 0", lambda value: is_number(value) and value >= 0, float, allow_none=True)
    classes = _field("a list of booleans, of numbers or of texts", _is_class_list, _of_one_type)
    positive = _count(required=False, load_default=None)
    ties_go_to = _field(
        "a list of whole numbers", is_list_of(_is(int)), tuple, required=False, load_default=None
    )
    kernel = _field("an object", _is(dict))
    other_kernels = _field("an object", _is(dict), required=False, load_default=None)
    importances = _field(
        "a list of columns and their shares", is_list_of(_is_importance), required=False, load_default=None
    )
    kernel_warnings = _list_of(lambda _: _WARNING)
    scaling = fields.Nested(_Scaling, required=True, allow_none=True)
    mostly_zero = _flag()
    table = fields.Nested(_Table, required=True)
    support_texts = _field("lists of texts", is_list_of(is_list_of(_is(str))))
    sample_texts = _field(
        "lists of texts", is_list_of(is_list_of(_is(str))), required=False, load_default=None
    )
    report = fields.Nested(_Report, required=True)


def validated(schema: type[Schema], value: Any, member: str) -> SimpleNamespace:
    try:
        return schema().load(value)
    except ValidationError as error:
        fault: Any = error.messages
    path = []
    while isinstance(fault, dict):
        step, fault = next(iter(fault.items()))
        path.append(str(step))
    place = ".".join(path).removesuffix("_schema").rstrip(".")
    raise invalid(f"{member} at {shown(place)}: {fault[0]}")
