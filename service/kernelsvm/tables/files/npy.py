"""NumPy's .npy."""

import io
import math

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import UnsupportedFormat
from kernelsvm.tables.files.arrow import arrow_table
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.table import Table


def read_npy(data: bytes, reading: Reading) -> Table:
    import pyarrow as pa

    with reading.parsing("a .npy array"):
        array = _array(data, reading)
        if not array.size:
            raise reading.no_rows()
        if array.dtype.names and array.ndim == 1:
            return arrow_table(
                [pa.array(array[name].tolist()) for name in array.dtype.names], array.dtype.names, reading
            )
        if array.ndim == 1:
            is_row = len(array) != reading.expected.n_rows and (
                len(array) == reading.expected.n_columns or reading.expected.vectors
            )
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

    def read_column(at: int) -> list[object]:
        take_memory(48 * len(cells))
        if array.dtype.kind == "U":
            return [value.strip() or None for value in cells[:, at].tolist()]
        return [None if value != value else value for value in cells[:, at].tolist()]

    return Table(
        reading.field,
        len(array),
        array.shape[1],
        None,
        read_column,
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
    is_numbers = dtype.kind in "iuf"
    n_cells = math.prod(shape) * len(dtype.names or [None])
    take_memory(9 * n_cells if is_numbers else 8 * len(data) + 80 * n_cells)
    flat = np.frombuffer(data, dtype, math.prod(shape), stream.tell())
    if dtype.kind == "U":
        flat.astype(dtype.newbyteorder("<")).tobytes().decode("utf-32-le")  # NumPy does not check its text.
    return flat.reshape(shape, order="F" if fortran_order else "C")
