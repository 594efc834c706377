"""Rows and options as a request's body: JSON, or files beside the options."""

import io
import math
import os
import re
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from urllib3 import encode_multipart_formdata

from kernelsvm.client import frames
from kernelsvm.client.files import file_bytes
from kernelsvm.client.transport import Request
from kernelsvm.client.values import in_seconds, is_pandas, to_json

# Below this many cells, JSON is as fast.
_BINARY_FROM_CELLS = 1000
_SVMLIGHT = {"format": "svmlight", "first_index": 1}
_ONE_A_ROW = ("y", "sample_weight", "groups", "order_by", "labels", "values", "ids")


class UploadedFile(NamedTuple):
    name: str
    data: bytes
    options: Mapping[str, Any] = {}  # What the reader must be told.


def post(path: str, options: Mapping[str, Any], *, decides_types: bool = False, **tables: Any) -> Request:
    """`tables` are X and Y. The request `decides_types` if no model has settled what the columns are."""
    given = {name: _option(name, value) for name, value in options.items() if value is not None}
    tables = {
        field: frames.as_frame(rows) if is_pandas(rows, "Series") else rows
        for field, rows in tables.items()
        if rows is not None
    }
    if decides_types and is_pandas(X := tables.get("X"), "DataFrame") and (types := frames.category_types(X)):
        given["column_types"] = types | dict(given.get("column_types", {}))
    if any(map(_is_sparse, tables.values())):
        given |= _SVMLIGHT
    # `format` holds for every file of a request, so beside it there can be none of another.
    sent = {field: encoded(rows, binary="format" not in given) for field, rows in tables.items()}
    files = {field: rows for field, rows in sent.items() if isinstance(rows, UploadedFile)}
    text = to_json(given | {field: rows for field, rows in sent.items() if field not in files})
    if not files:
        return Request("POST", path, text, {"Content-Type": "application/json"})
    parts = [(field, (file.name, file.data, "application/octet-stream")) for field, file in files.items()]
    body, content_type = encode_multipart_formdata([("options", text), *parts])
    return Request("POST", path, body, {"Content-Type": content_type})


def _option(name: str, value: Any) -> Any:
    if name == "C" and value == math.inf:
        return "inf"
    if name in _ONE_A_ROW and getattr(value, "shape", ())[1:] == (1,):
        value = value.iloc[:, 0] if is_pandas(value, "DataFrame") else np.ravel(value)
    if name in _ONE_A_ROW:
        return in_seconds(value)
    return value.to_dict() if name == "class_weight" and is_pandas(value, "Series") else value


def encoded(rows: Any, binary: bool = True) -> Any:
    """A file, or a value for the JSON."""
    rows = frames.as_frame(rows) if is_pandas(rows, "Series") else rows
    if isinstance(rows, str | os.PathLike | bytes):
        return UploadedFile(_file_name(rows), file_bytes(rows))
    if is_pandas(rows, "DataFrame"):
        if (array := frames.as_array(rows)) is not None:
            return _from_array(array, binary)
        # At any size, so that the number of rows has no say in what a column is.
        data = frames.as_parquet(rows) if binary else None
        return UploadedFile("rows.parquet", data) if data else frames.as_lists(rows)
    if isinstance(rows, np.ndarray):
        return _from_array(rows, binary)
    if _is_sparse(rows):
        return UploadedFile("rows.svm", _svmlight(rows), _SVMLIGHT)
    return (
        UploadedFile(_file_name(getattr(rows, "name", None)), file_bytes(rows))
        if hasattr(rows, "read")
        else rows
    )


def _file_name(path: Any) -> str:
    """The server takes a hint from its ending."""
    name = Path(path).name if isinstance(path, str | os.PathLike) else "rows"
    return re.sub(r"[^\w.-]", "_", name, flags=re.ASCII)


def _from_array(array: np.ndarray, binary: bool) -> Any:
    if array.dtype.names:
        return {name: np.atleast_1d(array[name]) for name in array.dtype.names}
    if array.dtype == bool:
        array = array.astype(np.uint8)  # JSON's rows of true and false are numbers too.
    # A flat array stays JSON, which has the rule for when that is a row and when a column.
    is_matrix = array.ndim == 2 and array.dtype.kind in "iuf" and not np.ma.is_masked(array)
    if not (binary and is_matrix and array.size >= _BINARY_FROM_CELLS):
        return array
    file = io.BytesIO()
    np.save(file, np.asarray(array, np.float64 if array.itemsize > 8 else None), allow_pickle=False)
    return UploadedFile("rows.npy", file.getvalue())


def _is_sparse(rows: Any) -> bool:
    return type(rows).__module__.startswith("scipy.sparse")


def _svmlight(matrix: Any) -> bytes:
    rows = matrix.reshape((-1, matrix.shape[-1])).tocsr().astype(np.float64)
    rows.sum_duplicates()
    lines: list[str] = []
    for start, stop in pairwise(rows.indptr.tolist()):
        pairs = dict(
            zip((rows.indices[start:stop] + 1).tolist(), rows.data[start:stop].tolist(), strict=True)
        )
        # The last column, even as a zero, gives the width, and keeps an empty row from being a blank line.
        if not pairs or not lines:
            pairs.setdefault(rows.shape[1], 0.0)
        lines.append(" ".join([f"{index}:{value!r}" for index, value in pairs.items()]))
    return "\n".join(lines).encode()
