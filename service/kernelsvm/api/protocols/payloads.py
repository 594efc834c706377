"""Reads the bodies that MLflow's scoring server takes."""

from collections.abc import Iterable, Iterator
from typing import Any

from kernelsvm.api.protocols.documents import read_document, typed
from kernelsvm.api.protocols.tensors import Tensor, TensorRows
from kernelsvm.api.request.bodies import limits
from kernelsvm.errors import Invalid, UnsupportedFormat, shown
from kernelsvm.tables import JsonRows, NumberRows, Source
from kernelsvm.tables.cells import spelled
from kernelsvm.tables.files import FileOptions, FileRows

FORMS = ("dataframe_split", "dataframe_records", "instances", "inputs")
# As pandas writes them. How numbers are written is the model's to say.
FILES = {
    "text/csv": FileOptions("csv", separator=",", header=1, padded=False),
    "application/vnd.apache.parquet": FileOptions("parquet"),
}
_JSON = ("application/json", "", "application/x-www-form-urlencoded")  # The last is curl's default.


def read_payload(body: bytes, content_type: str) -> tuple[Source, dict[str, Any]]:
    """The rows, and `params`."""
    kind = content_type.partition(";")[0].strip().lower()
    if kind in FILES:
        return FileRows(body, "The body", content_type, options=FILES[kind], limits=limits()), {}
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
        return TensorRows(
            [Tensor.of_json(*each) for each in sent.items()], form, limits(), by_name=True, ordered=False
        )
    if isinstance(sent, dict):  # One row, whose lists are vectors.
        sent = {name: cell.lists if isinstance(cell, NumberRows) else cell for name, cell in sent.items()}
    if isinstance(sent, list) and all(map(_is_one_tensor, sent)):
        sent = [row for instance in sent for row in instance.values()]
    return _listed(sent, form)


def _is_one_tensor(instance: Any) -> bool:
    """As in `{"x": [1, 2]}`, where the name is the whole row's."""
    return isinstance(instance, dict) and [type(value) for value in instance.values()] == [list]


def _listed(sent: Any, field: str, names: list[str] | None = None) -> Source:
    is_flat = isinstance(sent, NumberRows) and sent.matrix.ndim == 1
    return JsonRows(sent.lists if is_flat else sent, field, names, limits())
