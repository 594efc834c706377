"""Binary files whose columns have types: Parquet and NumPy's .npy."""

import io
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import UnsupportedFormat, shown
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.table import Table

_NUMBER_BYTES = 8


def read_parquet(data: bytes, reading: Reading) -> Table:
    import pyarrow as pa
    import pyarrow.parquet as pq

    with reading.parsing("Parquet"):
        file = pq.ParquetFile(pa.BufferReader(data), pre_buffer=True)
        about, groups = file.metadata, _sound_groups(file)
        reading.require_shape(max(about.num_rows, sum(group.num_rows for group in groups)), about.num_columns)
        # A cell may be a list.
        n_values = sum(group.column(at).num_values for group in groups for at in range(group.num_columns))
        reading.limits.check_values(reading.field, n_values)
        reading.require_within_limit(n_values * _NUMBER_BYTES)
        reading.require_within_limit(sum(group.total_byte_size for group in groups))
        reading.require_within_limit(_repeated_bytes(data, groups))
        # Other encodings show their true size only as they are read.
        batches, n_bytes = [], 0
        for batch in file.iter_batches(batch_size=4096):
            n_bytes += batch.nbytes
            reading.require_within_limit(n_bytes)
            batches.append(batch)
        table = pa.Table.from_batches(batches, file.schema_arrow)
        table.validate(full=True)
        # pandas stores an index that has no name as such a column.
        table = table.drop_columns([n for n in table.column_names if n.startswith("__index_level_")])
        return _typed_table(table.columns, table.column_names, reading)


def _sound_groups(file: Any) -> list[Any]:
    """The row groups. Asking one about a damaged column ends the process: pyarrow lets C++'s error escape."""
    about = file.metadata
    groups = [about.row_group(at) for at in range(about.num_row_groups)]
    if any(group.num_columns != about.num_columns for group in groups):
        raise ValueError("A row group has other columns than the file.")
    # With `pre_buffer`, a read of no rows looks at every column of every group, and does catch the error.
    next(file.reader.iter_batches(0, range(len(groups)), use_threads=False), None)
    return groups


def _repeated_bytes(data: bytes, groups: list[Any]) -> int:
    """A long text that repeats is stored once. This is the size of all such, without writing them out."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    n_bytes = 0
    coded = [[at for at in range(group.num_columns) if _is_coded(group.column(at))] for group in groups]
    file = pq.ParquetFile(pa.BufferReader(data), read_dictionary=sorted(set().union(*coded)))
    for at, positions in enumerate(coded):
        if positions:
            columns = file.reader.read_row_group(at, positions, use_threads=False).columns
            n_bytes += sum(_written_out(chunk) for column in columns for chunk in column.chunks)
    widths = [max(column.length, 0) for column in file.schema]  # Of the types that have a fixed one.
    return n_bytes + sum(
        width * group.column(at).num_values for group in groups for at, width in enumerate(widths)
    )


def _is_coded(chunk: Any) -> bool:
    return chunk.physical_type == "BYTE_ARRAY" and any("DICTIONARY" in each for each in chunk.encodings)


def _written_out(array: Any) -> int:
    import pyarrow.compute as pc
    from pyarrow import types

    if types.is_dictionary(array.type):
        return int(pc.sum(pc.binary_length(array.dictionary).take(array.indices)).as_py() or 0)
    if types.is_struct(array.type):
        return sum(map(_written_out, array.flatten()))
    return _written_out(array.values) if types.is_nested(array.type) else int(array.nbytes)


def read_npy(data: bytes, reading: Reading) -> Table:
    import pyarrow as pa

    with reading.parsing("a .npy array"):
        array = _array(data, reading)
        if not array.size:
            raise reading.no_rows()
        if array.dtype.names and array.ndim == 1:
            return _typed_table(
                [pa.array(array[name].tolist()) for name in array.dtype.names], array.dtype.names, reading
            )
        if array.ndim == 1:
            is_row = len(array) != reading.n_rows and len(array) == reading.n_columns
            array = array.reshape((1, -1) if is_row else (-1, 1))
        if array.ndim != 2 or array.dtype.kind not in "biufUS":
            message = (
                f"must be numbers or text in rows and columns, got {array.dtype} of shape {array.shape}."
            )
            raise reading.invalid("invalid_rows", message)
        if array.dtype.kind == "S":
            array = array.astype(str)
    matrix = np.array(array, np.float64, order="C") if array.dtype.kind in "iuf" else None
    cells = matrix if matrix is not None and array.dtype.kind == "f" else array
    return Table(
        reading.field,
        len(array),
        array.shape[1],
        None,
        lambda at: _with_none(cells[:, at].tolist(), strip=array.dtype.kind == "U"),
        matrix if matrix is not None and np.isfinite(matrix).all() else None,
        textual=array.dtype.kind == "U",
    )


def _array(data: bytes, reading: Reading) -> Array:
    """Read without `np.load`, which sets memory aside for whatever shape the header claims."""
    stream = io.BytesIO(data)
    version = np.lib.format.read_magic(stream)
    read_header = (
        np.lib.format.read_array_header_1_0 if version == (1, 0) else np.lib.format.read_array_header_2_0
    )
    shape, fortran_order, dtype = read_header(stream)
    if dtype.hasobject:
        message = f"{reading.field} holds pickled objects, which are never loaded. Save numbers, or send CSV."
        raise UnsupportedFormat(message, field=reading.field)
    n_rows, *others = shape or (1,)
    reading.require_shape(n_rows, math.prod(others) * len(dtype.names or [None]))
    flat = np.frombuffer(data, dtype, math.prod(shape), stream.tell())
    if dtype.kind == "U":
        flat.astype(dtype.newbyteorder("<")).tobytes().decode("utf-32-le")  # NumPy does not check its text.
    return flat.reshape(shape, order="F" if fortran_order else "C")


def _with_none(values: list[Any], strip: bool = False) -> list[Any]:
    if strip:
        return [value.strip() or None for value in values]
    return [None if value != value else value for value in values]


def _typed_table(columns: Sequence[Any], names: Sequence[str], reading: Reading) -> Table:
    if not columns or not len(columns[0]):
        raise reading.no_rows()
    plain, kinds = zip(*map(_plain, columns), strict=True)

    def read_column(at: int) -> list[Any]:
        with reading.parsing(f"a table (column {shown(names[at])})"):
            return _with_none(plain[at].to_pylist())

    def read_numbers(at: int) -> Array | None:
        if kinds[at] != "number":
            return None
        return np.array(plain[at].cast("float64", safe=False).to_numpy(zero_copy_only=False))

    return Table(
        reading.field,
        len(columns[0]),
        len(columns),
        tuple(names),
        read_column,
        declared={at: kind for at, kind in enumerate(kinds) if kind},
        number_reader=read_numbers,
    )


def _plain(column: Any) -> tuple[Any, str | None]:
    """A column with values that JSON could hold, and the type that the file states for it."""
    from pyarrow import types

    kind = column.type
    if types.is_dictionary(kind):
        return _plain(column.cast(kind.value_type))[0], "category"
    if types.is_integer(kind):
        return column, "number"
    if types.is_floating(kind) or types.is_decimal(kind):
        return column.cast("float64"), "number"
    if types.is_duration(kind):
        seconds = [None if span is None else span.total_seconds() for span in column.to_pylist()]
        return _arrow(seconds, "float64"), "number"
    if types.is_temporal(kind):
        stamps = [
            None if stamp is None else stamp.isoformat() for stamp in _to_microseconds(column).to_pylist()
        ]
        return _arrow(stamps, "string"), None if types.is_time(kind) else "date"
    if types.is_binary(kind):
        return _arrow(
            [(v and v.decode("utf-8", "replace")) or None for v in column.to_pylist()], "string"
        ), None
    return column, "boolean" if types.is_boolean(kind) else None


def _to_microseconds(column: Any) -> Any:
    """Python's dates hold no nanoseconds."""
    import pyarrow as pa

    if pa.types.is_timestamp(column.type):
        return column.cast(pa.timestamp("us", column.type.tz), safe=False)
    return column.cast(pa.time64("us"), safe=False) if pa.types.is_time(column.type) else column


def _arrow(values: list[Any], kind: str) -> Any:
    import pyarrow as pa

    return pa.array(values, kind)
