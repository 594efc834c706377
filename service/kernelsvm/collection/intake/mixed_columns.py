"""What each column is to the default kernel. Names stay text, to be matched despite typos."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Matrix
from kernelsvm.errors import Notice
from kernelsvm.kernels.widths import spaced
from kernelsvm.tables import ColumnOptions, Encoding
from kernelsvm.tables.columns.choosing import choose_columns
from kernelsvm.tables.columns.column_types import (
    CategoryColumn,
    CodeColumn,
    DateColumn,
    EncodedColumn,
    NumberColumn,
    TextColumn,
    UnusedColumn,
    VectorColumn,
)
from kernelsvm.tables.columns.inference import decide, doubts, is_named_id, may_be_id
from kernelsvm.tables.columns.values import TrainingColumns

# Words are categories if they are this few, and each is used this often on average.
_MOST_CATEGORIES, _LEAST_USES = 30, 3
_MOST_LISTED = 1000
# So many numbers are one vector, unless the largest dwarf the usual ones by this factor.
_VECTOR_WIDTH, _UNLIKE = 32, 10


def mixed_columns(
    read: TrainingColumns, features: Sequence[int], options: ColumnOptions
) -> tuple[list[EncodedColumn], list[Notice]]:
    table, chosen = read.table, options.chosen_types(read.table)
    stated = {at: kind for at, kind in table.declared.items() if kind in ("category", "date")} | chosen
    plain = [at for at in features if at not in stated and not may_be_id(table.name(at))]
    columns, warnings = choose_columns(read, plain if table.matrix is not None else [], ColumnOptions())
    found = {column.position: column for column in columns}
    for at in (at for at in features if at not in found):
        column = found[at] = _column(read, at, stated.get(at), options.date_order, len(features) == 1)
        if isinstance(column, NumberColumn | UnusedColumn):
            warnings += doubts(read, column, guessed=at not in stated)
    return [found[at] for at in features], warnings


def _column(
    read: TrainingColumns, at: int, stated: str | None, date_order: str | None, is_alone: bool
) -> EncodedColumn:
    values, place = read(at), (read.table.name(at), at)
    if stated == "text":
        return TextColumn(*place)
    if stated is None and is_named_id(values.name) and not is_alone and "nested" not in values.cells.kinds:
        # An id that repeats, such as a tax number, is evidence. One that never does names its row.
        if len(set(values.categories) - {""}) == np.count_nonzero(~values.absent):
            return UnusedColumn(*place, "ids")
        return CodeColumn(*place, ())
    column = decide(read, at, stated, date_order, keep=is_alone or stated is not None)
    if stated == "number" and isinstance(column, UnusedColumn):  # Its values are yet to come.
        return NumberColumn(*place)
    if isinstance(column, DateColumn):
        return replace(column, cycles=())
    if isinstance(column, CategoryColumn):
        named = tuple(filter(None, column.categories))
        repeats = _LEAST_USES * len(named) <= np.count_nonzero(~values.absent)
        if stated or (len(named) <= _MOST_CATEGORIES and repeats and not is_alone):
            return CodeColumn(*place, named if len(named) <= _MOST_LISTED else ())
    is_words = isinstance(column, UnusedColumn) and "free text" in column.reason
    return TextColumn(*place) if is_words or isinstance(column, CategoryColumn) else column


def is_one_vector(encoding: Encoding, numbers: Matrix) -> bool:
    """A column of lists alone, sparse rows, or many numbers of one size: an embedding, pixels, counts."""
    used = [each for each in encoding.columns if not isinstance(each, UnusedColumn)]
    if len(used) == 1 and isinstance(used[0], VectorColumn):
        return True
    if not all(isinstance(each, NumberColumn) for each in used):
        return False
    if sparse.issparse(numbers):
        return True
    if len(used) < _VECTOR_WIDTH:
        return False
    sizes = abs(numbers[spaced(len(numbers), 1000)]).max(axis=0)  # A gap makes it NaN: a table's trait.
    return bool(sizes.max() <= _UNLIKE * np.median(sizes[sizes != 0] if sizes.any() else 0))
