"""Encoded rows as cells again, in a form that can be sent back as X."""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.kernels.engine.views import dense
from kernelsvm.tables.columns.column_types import (
    BooleanColumn,
    CategoryColumn,
    DateColumn,
    EncodedColumn,
    TimeColumn,
    UnusedColumn,
    VectorColumn,
)
from kernelsvm.tables.encoding import Encoding
from kernelsvm.tables.notation.dates import with_signed_year

_DAY_MILLISECONDS = 86_400_000


def decode(encoding: Encoding, rows: Rows) -> list[Any]:
    """The columns that are used: an object a row if they have names, or else a list."""
    used = [each for each in encoding.columns if not isinstance(each, UnusedColumn)]
    numbers, names = dense(rows.numbers), [each.name for each in used]
    if all(each.type == "number" for each in used) and not np.isnan(numbers).any():
        lines = numbers.tolist()
    else:
        texts, start, columns = iter(rows.texts), 0, []
        for each in used:
            if each.column.kind == "text":
                columns.append(next(texts).tolist())
            else:
                own = numbers[:, start : start + each.column.width]
                cells = zip(_cells(each, np.nan_to_num(own)), np.isnan(own[:, 0]), strict=True)
                columns.append([None if is_gap else cell for cell, is_gap in cells])
                start += each.column.width
        lines = [list(line) for line in zip(*columns, strict=True)]
    return lines if None in names else [dict(zip(names, line, strict=True)) for line in lines]


def _cells(column: EncodedColumn, features: Array) -> list[Any]:
    match column:
        case CategoryColumn():
            return [column.categories[line.argmax()] or None if line.any() else None for line in features]
        case DateColumn():
            return [
                with_signed_year(each.removesuffix("T00:00:00"))
                for each in _moments(features[:, 0], column.reading.utc_offset)
            ]
        case TimeColumn():
            turns = np.arctan2(features[:, 0], features[:, 1]) / (2 * np.pi)
            return [moment.partition("T")[2] for moment in _moments(turns, column.reading.utc_offset)]
        case VectorColumn():
            return features.tolist()
        case BooleanColumn():
            # A gap was filled with the median, which may lie between the two.
            return [bool(value) if value in (0, 1) else value for value in features[:, 0].tolist()]
    return features[:, 0].tolist()


def _moments(days: Array, utc_offset: int) -> list[str]:
    """Days since 1970, as ISO 8601 on the clock that the column reads by."""
    moments = np.rint(days * _DAY_MILLISECONDS + 1000 * utc_offset).astype(np.int64).astype("datetime64[ms]")
    return [text.removesuffix(".000") for text in np.datetime_as_string(moments).tolist()]
