"""The one way in for our own routes that take rows: a JSON body, a file as the body, or multipart."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from flask import request

from kernelsvm.api.application import this_request
from kernelsvm.api.request import multipart
from kernelsvm.api.request.bodies import body_bytes, json_object, limits, parse_json, unzipped
from kernelsvm.api.request.multipart import Part
from kernelsvm.api.request.query import merged, query_texts, typed_options
from kernelsvm.api.schemas.requests import Options, RowsRequestSchema
from kernelsvm.errors import Invalid, Unreadable, shown
from kernelsvm.options.reading import FILE_OPTIONS
from kernelsvm.tables import ANYTHING, Expected, JsonRows, Likeness, NumberRows, Source, Table, WithDecimal
from kernelsvm.tables.files import FileOptions, FileRows

_FILE_PARTS = {"file": "X", "X": "X", "Y": "Y"}


class Intake(NamedTuple):
    options: dict[str, Any]
    X: Source
    Y: Source | None


class _Sent(NamedTuple):
    """Options before they are checked, and files by the field that they stand for."""

    options: dict[str, Any]
    files: dict[str, Part]


def receive(schema: RowsRequestSchema) -> Intake:
    options, X, Y = receive_if_any(schema)
    assert X is not None
    return Intake(options, X, Y)


def receive_if_any(schema: RowsRequestSchema) -> tuple[dict[str, Any], Source | None, Source | None]:
    """For a route that can do without X."""
    options = _options(schema)
    X = _source(options, "X") if "X" in options else None
    return options, X, _source(options, "Y") if "Y" in options else None


def receive_options(schema: Options) -> dict[str, Any]:
    """For a route that takes no rows: a JSON object as the body, a query, or both."""
    data = unzipped(body_bytes())
    if not isinstance(body := parse_json(data) if data else {}, dict):
        raise Invalid(f"The body must be a JSON object, with any of {', '.join(schema.fields)}.")
    return schema.read(merged(body, typed_options(schema, query_texts())))


def _options(schema: RowsRequestSchema) -> dict[str, Any]:
    # Werkzeug's parser of this header takes as long as reading a row does.
    environ = this_request().environ
    kind = environ.get("CONTENT_TYPE", "").partition(";")[0].strip().lower()
    data = unzipped(body_bytes())
    query = typed_options(schema, query_texts()) if environ.get("QUERY_STRING") else {}
    sent = (
        _from_form(schema, data) if kind == "multipart/form-data" else _from_body(schema, data, kind, query)
    )
    given = merged(sent.options, query) if query else sent.options
    for field in sent.files:
        if given.get(field) is not None:
            raise Invalid(f"Give {field} as a file or as an option, not both.", field=field)
    options = schema.read(given | sent.files)
    if not sent.files and (idle := next((name for name in FILE_OPTIONS if name in options), None)):
        raise Invalid(f"{idle} says how to read a file, but the rows came as JSON. Leave it out.", field=idle)
    return options


def picked(options: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    """Those of `names` that are set, as keywords for a use case."""
    return {name: options[name] for name in names if name in options}


def _from_body(schema: RowsRequestSchema, data: bytes, kind: str, query: dict[str, Any]) -> _Sent:
    if not data and ("X" in query or not schema.fields["X"].required):
        return _Sent({}, {})
    body = None if "format" in query else json_object(data, kind)
    if body is not None and _holds_options(schema, body, query):
        return _Sent(body, {})
    return _Sent({}, {"X": Part("file", data, request.content_type)})


def _holds_options(schema: RowsRequestSchema, body: dict[str, Any], query: dict[str, Any]) -> bool:
    """Beside a query, an object may be one record instead, even one with a column named X."""
    return (
        not query
        or isinstance(body.get("X"), list | dict | NumberRows)
        or (("X" in query or not schema.fields["X"].required) and body.keys() <= schema.fields.keys())
    )


def _from_form(schema: RowsRequestSchema, data: bytes) -> _Sent:
    files: dict[str, Part] = {}
    options: dict[str, Any] = {}
    texts = []
    for part in multipart.split(data, request.mimetype_params.get("boundary", "")):
        field = _FILE_PARTS.get(part.name)
        if field == "Y" and not (part.data or part.filename):
            continue  # A browser's form sends a file field that was left empty.
        if field in files:
            raise Invalid(f"There are two files for {field}. Send one.", field=field)
        if field is not None:
            files[field] = part
        elif part.name == "options":
            options = merged(options, _options_part(part))
        elif part.filename is None or part.name in schema.fields:
            texts.append((part.name, _text(part)))
        else:
            message = f"The part with the rows must be named 'file', got {shown(part.name)}."
            raise Invalid(message, code="unknown_option", field=part.name[:60])
    return _Sent(merged(options, typed_options(schema, texts)), files)


def _options_part(part: Part) -> dict[str, Any]:
    options = parse_json(part.data, "The part 'options'")
    if not isinstance(options, dict):
        raise Invalid('options must be a JSON object, such as {"model": "iris"}.', field="options")
    return options


def _text(part: Part) -> str:
    try:
        return part.data.decode()
    except UnicodeError:
        raise Unreadable(
            f"The part {shown(part.name)} is not UTF-8 text.", code="invalid_multipart"
        ) from None


def _source(options: dict[str, Any], field: str) -> Source:
    return with_decimal(_rows(options, field), options.get("decimal"))


def with_decimal(source: Source, decimal: str | None) -> Source:
    return WithDecimal(source, decimal) if decimal else source


def _rows(options: dict[str, Any], field: str) -> Source:
    rows, columns = options[field], options.get("columns")
    if not isinstance(rows, Part):
        return JsonRows(rows, field, columns, limits())
    reading = FileOptions(**picked(options, FILE_OPTIONS))
    file = FileRows(rows.data, field, rows.content_type, rows.filename, reading, limits())
    return _Named(file, tuple(columns)) if columns else file


@dataclass(frozen=True)
class _Named:
    """A file whose column names come from the option `columns`."""

    file: Source
    names: tuple[str, ...]

    def read(self, expected: Expected = ANYTHING) -> Table:
        def likeness(cells: Sequence[str], _header: Sequence[str] | None) -> Likeness | None:
            fits = len(cells) == len(self.names)
            return expected.likeness(cells, self.names) if expected.likeness and fits else None

        table = self.file.read(expected._replace(n_columns=len(self.names), names=(), likeness=likeness))
        if table.names:
            message = f"{table.field} names its own columns. Leave columns out, or set header to false."
            raise Invalid(message, field="columns")
        if table.n_columns != len(self.names):
            message = f"columns has {len(self.names)} names, but {table.field} has {table.n_columns} columns."
            raise Invalid(message, code="wrong_width", field="columns")
        return replace(table, names=self.names)
