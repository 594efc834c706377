"""Parquet, measured before it is unpacked."""

from typing import Any

from kernelsvm.allowance import take_memory
from kernelsvm.tables.files.arrow import arrow_table
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.table import Table

_NUMBER_BYTES = 8


def read_parquet(data: bytes, reading: Reading) -> Table:
    import pyarrow as pa
    import pyarrow.parquet as pq

    with reading.parsing("Parquet"):
        # In nanoseconds, the INT96 dates of Spark and Hive would wrap round after 2262.
        file = pq.ParquetFile(pa.BufferReader(data), pre_buffer=True, coerce_int96_timestamp_unit="us")
        if not file.metadata.num_columns:  # Reading it would divide by zero, and end the process.
            raise reading.no_rows()
        about, groups = file.metadata, _sound_groups(file)
        reading.require_shape(max(about.num_rows, sum(group.num_rows for group in groups)), about.num_columns)
        # A cell may be a list.
        n_values = sum(group.column(at).num_values for group in groups for at in range(group.num_columns))
        reading.limits.check_values(reading.field, n_values)
        reading.require_within_limit(n_values * _NUMBER_BYTES)
        reading.require_within_limit(n_stored := sum(group.total_byte_size for group in groups))
        take_memory(n_taken := n_stored + n_values * _NUMBER_BYTES)
        reading.require_within_limit(n_repeated := _repeated_bytes(data, groups))
        take_memory(n_repeated)
        # Other encodings show their true size only as they are read.
        batches, n_bytes = [], 0
        for batch in file.iter_batches(batch_size=4096):
            n_bytes += batch.nbytes
            reading.require_within_limit(n_bytes)
            take_memory(batch.nbytes * (n_bytes > n_taken + n_repeated))
            batches.append(batch)
        table = pa.Table.from_batches(batches, file.schema_arrow)
        table.validate(full=True)
        # pandas stores an index that has no name as such a column.
        table = table.drop_columns([n for n in table.column_names if n.startswith("__index_level_")])
        return arrow_table(table.columns, table.column_names, reading)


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
