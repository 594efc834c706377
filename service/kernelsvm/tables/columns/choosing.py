"""What becomes of each column of a table that no model describes yet: a feature, a text, or nothing."""

from collections.abc import Sequence

import numpy as np

from kernelsvm.errors import Notice
from kernelsvm.tables.columns.column_types import (
    CategoryColumn,
    EncodedColumn,
    NumberColumn,
    TextColumn,
    UnusedColumn,
)
from kernelsvm.tables.columns.inference import ColumnOptions, Need, decide, decide_pairwise, doubts, may_be_id
from kernelsvm.tables.columns.kernel_columns import is_free_text, text_positions, unread_positions
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import TrainingColumns
from kernelsvm.tables.matching import listed
from kernelsvm.tables.table import Table

_PLAIN, _FRACTIONS = NumberReading(), NumberReading(fractions=True)


def choose_columns(
    read: TrainingColumns, features: Sequence[int], options: ColumnOptions
) -> tuple[list[EncodedColumn], list[Notice]]:
    table, is_alone = read.table, len(features) == 1
    chosen = options.chosen_types(table)
    # A file's "text" or "number" says only how cells are stored: they may be categories, dates or ids.
    declared = {at: kind for at, kind in table.declared.items() if kind in ("category", "date")}
    stated, needed = declared | chosen, options.needed_positions(table, features)
    needs = [need for need in options.needed if isinstance(need, Need)]
    texts = text_positions(table, features, needs, chosen, read)
    texts |= {at for at, kind in chosen.items() if kind == "text" and options.finds_text}
    unread, are_fractions = unread_positions(table, features, needs) - texts, _columns_of_fractions(table)
    warnings: list[Notice] = []

    def choose(at: int) -> EncodedColumn:
        name = table.name(at)
        if at in texts:
            return TextColumn(name, at)
        if at in unread:
            return UnusedColumn(name, at, "nothing that the kernel reads")
        if table.matrix is not None and at not in stated and not may_be_id(name):
            return NumberColumn(name, at, _FRACTIONS if at in are_fractions else _PLAIN)
        keep = at in needed or chosen.get(at) == "number" or (options.pairwise and is_alone)
        column = (decide_pairwise if options.pairwise else decide)(
            read, at, stated.get(at), options.date_order, keep=keep
        )
        if options.finds_text and at not in stated and table.declared.get(at) != "coded":
            is_bare = is_alone and isinstance(column, CategoryColumn)
            if is_bare if options.pairwise else is_free_text(read(at), column, is_alone=is_alone):
                return TextColumn(name, at)
        warnings.extend(doubts(read, column, guessed=at not in stated))
        return column

    columns = list(map(choose, features))
    if unread and not any(any(need.selections) for need in needs):  # Else the caller chose so.
        labels = listed([table.label(at) for at in sorted(unread)])
        message = (
            f"A string kernel reads only text, so these columns are unused: {labels}. "
            "Leave kernel out to use them beside the text."
        )
        warnings.append(Notice("column_left_out", message))
    return columns, warnings


def _columns_of_fractions(table: Table) -> set[int]:
    if not isinstance(matrix := table.matrix, np.ndarray):
        return set()
    return set(np.flatnonzero((matrix.min(axis=0) >= -1) & (matrix.max(axis=0) <= 1)).tolist())
