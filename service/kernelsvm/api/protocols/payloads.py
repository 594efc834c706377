"""Reads the bodies that MLflow's scoring server takes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from kernelsvm.api.protocols.documents import read_document, typed
from kernelsvm.api.protocols.tensors import Tensor, TensorRows
from kernelsvm.api.request.bodies import limits
from kernelsvm.errors import Invalid, UnsupportedFormat, shown
from kernelsvm.tables import JsonRows, NumberRows, Source, Table
from kernelsvm.tables.cells import spelled
from kernelsvm.tables.files import FileOptions, FileRows

FORMS = ("dataframe_split", "dataframe_records", "instances", "inputs")
# As pandas reads them: nothing is guessed.
FILES = {
    "text/csv": FileOptions("csv", separator=",", decimal=".", header=1),
    "application/vnd.apache.parquet": FileOptions("parquet"),
}
_JSON = ("application/json", "", "application/x-www-form-urlencoded")  # The last is curl's default.
_EMPTY_ROW = re.compile(rb'\n(?:,++|"")\r?(?=\n|\Z)')


def read_payload(body: bytes, content_type: str) -> tuple[Source, dict[str, Any]]:
    """The rows, and `params`."""
    kind = content_type.partition(";")[0].strip().lower()
    if kind == "text/csv":
        _refuse_empty_rows(body)
    if kind in FILES:
        file = FileRows(body, "The body", content_type, options=FILES[kind], limits=limits())
        return _WithoutIndex(file) if body.startswith(b",") else file, {}
    if kind not in _JSON:
        raise UnsupportedFormat(
            f"Content-Type must be one of {', '.join((_JSON[0], *FILES))}, got {shown(kind)}."
        )
    document = read_document(body, _places)
    given = [form for form in FORMS if document.get(form) is not None]
    if len(given) != 1:
        message = f"The body must have exactly one of {', '.join(FORMS)}, got {shown(list(document), 200)}."
        raise Invalid(message, code="invalid_rows")
    (form,), params = given, typed(document.get("params"), dict, "params", {})
    return _split(document[form]) if form == "dataframe_split" else _rows(document[form], form), params


def _refuse_empty_rows(csv: bytes) -> None:
    """Our reader skips them, and MLflow's callers, who read no warning, would pair the answers wrongly."""
    if empty := _EMPTY_ROW.search(csv):
        line = csv.count(b"\n", 0, empty.end()) + 1
        message = f"Line {line} of the body has no value. Leave it out, or send the frame with its index."
        raise Invalid(message, code="invalid_rows")


def _places(document: dict[str, Any]) -> Iterator[tuple[Any, Iterable[str]]]:
    yield document, FORMS[1:]
    yield document.get("dataframe_split"), ("data", "index")
    for form in ("instances", "inputs"):
        if isinstance(columns := document.get(form), dict):
            yield columns, tuple(columns)


def _split(frame: Any) -> Source:
    if others := typed(frame, dict, "dataframe_split").keys() - {"columns", "data", "index"}:
        raise Invalid(f"dataframe_split may have only columns, data and index, got {shown(min(others))}.")
    columns = typed(frame.get("columns"), list, "dataframe_split.columns", [])
    for name in columns:
        if not isinstance(name, str | int | float):
            raise Invalid(f"dataframe_split.columns must hold names, got {spelled(name)}.")
    # pandas numbers the columns of a frame that has no names.
    names = None if columns == list(range(len(columns))) else list(map(str, columns))
    return _listed(frame.get("data"), "dataframe_split.data", names)


def _rows(sent: Any, form: str) -> Source:
    if isinstance(sent, dict) and all(isinstance(each, list | NumberRows) for each in sent.values()):
        limits().check_shape(form, 1, len(sent))
        return TensorRows([Tensor.of_json(*each) for each in sent.items()], form, limits(), by_name=True)
    if isinstance(sent, dict) and any(isinstance(each, NumberRows) for each in sent.values()):
        raise Invalid(f"{form} must hold a list for every column, or for none.", code="invalid_rows")
    if isinstance(sent, list) and all(map(_is_one_tensor, sent)):
        sent = [row for instance in sent for row in instance.values()]
    return _listed(sent, form)


def _is_one_tensor(instance: Any) -> bool:
    """As in `{"x": [1, 2]}`, where the name is the whole row's."""
    return isinstance(instance, dict) and [type(value) for value in instance.values()] == [list]


def _listed(sent: Any, field: str, names: list[str] | None = None) -> Source:
    is_flat = isinstance(sent, NumberRows) and sent.matrix.ndim == 1
    return JsonRows(sent.lists if is_flat else sent, field, names, limits())


@dataclass(frozen=True)
class _WithoutIndex:
    """`DataFrame.to_csv` writes the index first, as a column that has no name."""

    file: Source

    def read(
        self, *, n_rows: int | None = None, n_columns: int | None = None, names: Sequence[str] = ()
    ) -> Table:
        table = self.file.read(n_rows=n_rows, n_columns=n_columns and n_columns + 1, names=names)
        if table.n_columns == 1:
            return table
        return replace(
            table,
            n_columns=table.n_columns - 1,
            names=table.names and table.names[1:],
            read_column=lambda at: table.read_column(at + 1),
            matrix=None if table.matrix is None else table.matrix[:, 1:].copy(),
            number_reader=lambda at: table.read_numbers(at + 1),
        )
