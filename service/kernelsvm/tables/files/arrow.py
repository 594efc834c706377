"""Arrow's typed columns as a table. Each is converted when it is read, so an ignored one may be anything."""

import uuid
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import shown
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.notation.dates import with_signed_year
from kernelsvm.tables.notation.numerals import duration_text
from kernelsvm.tables.table import Table

_PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}


def arrow_table(columns: Sequence[Any], names: Sequence[str], reading: Reading) -> Table:
    if not columns or not len(columns[0]):
        raise reading.no_rows()
    kinds = [_kind(column.type) for column in columns]

    @lru_cache(maxsize=1)
    def read_column(at: int) -> list[Any]:
        take_memory(_bytes_as_cells(columns[at], kinds[at]))
        with reading.parsing(f"a table (column {shown(names[at])})"):
            return _cells(columns[at])

    def read_numbers(at: int) -> Array | None:
        return _floats(columns[at]) if kinds[at] == "number" else None

    return Table(
        reading.field,
        len(columns[0]),
        len(columns),
        tuple(names),
        read_column,
        read_numbers=read_numbers,
        read_vectors=lambda at: _vectors(columns[at]),
        declared={at: kind for at, kind in enumerate(kinds) if kind},
    )


def _bytes_as_cells(column: Any, kind: str | None) -> int:
    from pyarrow import types

    if types.is_nested(column.type):
        return 80 * len(column) + 12 * column.nbytes
    return 2 * column.nbytes + len(column) * {"number": 48, "date": 450}.get(kind or "", 80)


def _kind(kind: Any) -> str | None:
    from pyarrow import types

    if types.is_integer(kind) or types.is_floating(kind) or types.is_decimal(kind):
        return "number"
    if types.is_timestamp(kind) or types.is_date(kind):
        return "date"
    return "coded" if types.is_dictionary(kind) else "duration" if types.is_duration(kind) else None


def _floats(column: Any) -> Array:
    from pyarrow import types

    take_memory(len(column) * (40 if types.is_decimal(column.type) else 8))
    if types.is_decimal(column.type):  # Arrow's own cast makes 0.70 into 0.7000000000000001.
        column = column.cast("string")
    return np.array(column.cast("float64", safe=False).to_numpy(zero_copy_only=False))


def _vectors(column: Any) -> Array | None:
    """If every cell is a list of numbers, and all are equally long."""
    import pyarrow as pa
    import pyarrow.compute as pc

    lists = pa.ListType | pa.LargeListType | pa.FixedSizeListType
    if not isinstance(column.type, lists) or _kind(column.type.value_type) != "number" or column.null_count:
        return None
    least, most = pc.min_max(pc.list_value_length(column)).as_py().values()
    return _floats(pc.list_flatten(column)).reshape(len(column), most) if least == most > 0 else None


def _cells(column: Any) -> list[Any]:
    """Values that JSON could hold."""
    import pyarrow as pa
    from pyarrow import types

    kind = column.type
    if types.is_dictionary(kind):
        return _cells(column.cast(kind.value_type))
    if types.is_floating(kind) or types.is_decimal(kind):
        return [None if value != value else value for value in _floats(column).tolist()]
    if types.is_duration(kind):
        ticks = column.cast("int64").to_pylist()
        return [None if each is None else duration_text(each / _PER_SECOND[kind.unit]) for each in ticks]
    if _kind(kind) == "date":
        return _dates(column)
    if types.is_time(kind):  # Python's times hold no nanoseconds.
        column = column.cast(pa.time64("us"), safe=False)
    elif types.is_integer(kind) or types.is_string(kind) or types.is_large_string(kind):
        return column.to_pylist()
    return list(map(_plain, column.to_pylist()))


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace") or None
    if isinstance(value, uuid.UUID):
        return str(value)
    return value.isoformat() if hasattr(value, "isoformat") else value


def _dates(column: Any) -> list[str | None]:
    """In ISO 8601, by NumPy: Python's dates end with the year 9999."""
    import pyarrow as pa
    import pyarrow.compute as pc

    def moments(array: Any) -> Array:
        found = array.to_numpy(zero_copy_only=False)
        return found.astype("datetime64[us]") if found.dtype == "datetime64[ns]" else found

    if pa.types.is_date(column.type):
        texts = np.datetime_as_string(moments(column).astype("datetime64[D]")).tolist()
        return [None if text == "NaT" else with_signed_year(text) for text in texts]
    local = utc = moments(column)
    zones = [""] * len(column)
    if column.type.tz:
        local = moments(pc.local_timestamp(column))
        minutes = np.nan_to_num((local - utc) / np.timedelta64(1, "m")).astype(np.int64)
        # Before standard time, an offset had seconds. ISO 8601 has no place for them.
        local = utc + minutes.astype("timedelta64[m]")
        zones = [
            f"{'-' if each < 0 else '+'}{abs(each) // 60:02}:{abs(each) % 60:02}" for each in minutes.tolist()
        ]
    texts = np.datetime_as_string(local).tolist()
    return [
        None if text == "NaT" else with_signed_year(text.removesuffix(".000000").removesuffix(".000")) + zone
        for text, zone in zip(texts, zones, strict=True)
    ]
