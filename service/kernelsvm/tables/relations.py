"""Reads `groups` and `order_by`, each a column or a list, as a whole number for each row."""

from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.tables.columns.column_types import DateColumn, NumberColumn, TimeColumn
from kernelsvm.tables.columns.inference import are_dates, decide
from kernelsvm.tables.columns.values import TrainingColumns
from kernelsvm.tables.notation.categories import category_key
from kernelsvm.tables.table import Table


def as_column(cells: list[Any], field: str) -> tuple[TrainingColumns, int]:
    return TrainingColumns(Table(field, len(cells), 1, None, lambda _: cells)), 0


def group_codes(read: TrainingColumns, position: int) -> Array:
    """A row without a group is one by itself."""
    values = read(position)
    codes: dict[str, int] = {}
    spelt = [codes.setdefault(category_key(text), len(codes)) for text in values.categories]
    return np.where(values.absent, len(codes) + np.arange(values.table.n_rows), values.spread(spelt, np.intp))


def order_ranks(read: TrainingColumns, position: int, date_order: str | None, needed: Array) -> Array:
    """Equal values share a rank. Only the rows that are `needed` must have one."""
    values = read(position)
    is_date = read.table.declared.get(position) == "date" or are_dates(values)
    column = decide(read, position, "date" if is_date else None, date_order, keep=True)
    if isinstance(column, DateColumn):
        places = column.encode(values, date_order)[:, 0]
    elif isinstance(column, TimeColumn):
        places = column.reading.days(values)
    elif isinstance(column, NumberColumn):
        places = column.reading.numbers(values, values.marks)
    else:
        message = f"order_by needs dates, times or numbers, but {values.quoted(int(values.absent.argmin()))}."
        raise Invalid(message, field="order_by")
    values.reject(np.isnan(places) & needed, "given for order_by", "missing_value", "Fill it in.")
    return np.unique(places, return_inverse=True)[1]
