"""DataFrames. Their index is no column, and is left out."""

import io
from collections import Counter
from typing import Any

import numpy as np

from kernelsvm.client.values import plain
from kernelsvm.errors import Invalid, shown


def as_frame(series: Any) -> Any:
    """A Series is one column, unless it is a row such as `frame.iloc[0]`: unnamed, and indexed by names."""
    if series.index.inferred_type == "string" and not isinstance(series.name, str):
        return series.to_frame().T.infer_objects()
    return series.to_frame(series.name if isinstance(series.name, str) else 0)


def names_of(frame: Any) -> list[str] | None:
    """None if the columns are only numbered, as pandas does by default."""
    if list(frame.columns) == list(range(frame.shape[1])):
        return None
    names = list(map(str, frame.columns))
    if len(set(names)) < len(names):
        twin = Counter(names).most_common(1)[0][0]
        raise Invalid(f"Column names must differ, but {shown(twin)} is there more than once.")
    return names


def category_types(frame: Any) -> dict[str, str]:
    """`column_types` for categoricals that are not text, which neither Parquet nor JSON would tell apart."""
    names = names_of(frame) or map(str, range(frame.shape[1]))
    return {
        name: "category"
        for name, dtype in zip(names, frame.dtypes, strict=True)
        if dtype.name == "category" and dtype.categories.inferred_type != "string"
    }


def as_array(frame: Any) -> np.ndarray | None:
    """For numbered columns that are all of one type of number."""
    kinds = set(frame.dtypes)
    is_uniform = len(kinds) == 1 and isinstance(dtype := kinds.pop(), np.dtype) and dtype.kind in "iuf"
    return frame.to_numpy() if is_uniform and names_of(frame) is None else None


def as_lists(frame: Any) -> Any:
    """JSON's form: an object of columns, or rows if the columns have no names."""
    columns, names = [column.tolist() for _, column in frame.items()], names_of(frame)
    return list(zip(*columns, strict=True)) if names is None else dict(zip(names, columns, strict=True))


def as_parquet(frame: Any) -> bytes | None:
    """None for what Parquet cannot hold: columns without names, or one that mixes numbers and text."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    if (names := names_of(frame)) is None:
        return None
    try:
        table = pa.table([_arrow(column) for _, column in frame.items()], names)
    except (pa.ArrowException, OverflowError):
        return None
    file = io.BytesIO()
    pq.write_table(table, file)
    return file.getvalue()


def _arrow(column: Any) -> Any:
    import pyarrow as pa

    kind = (column.dtype.categories.dtype if column.dtype.name == "category" else column.dtype).name
    # Arrow refuses sparse columns, stores periods as counts, and guesses at objects from the first few.
    if kind.startswith(("object", "period", "interval", "Sparse")):
        return pa.array(plain(column.tolist()))
    return pa.array(column, from_pandas=True)
