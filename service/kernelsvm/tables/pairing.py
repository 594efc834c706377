"""Encodes two tables alike when there is no model to say how."""

from collections.abc import Sequence
from dataclasses import replace

from scipy import sparse

from kernelsvm.arrays import ColumnRef
from kernelsvm.tables import ColumnOptions, Encoding, Source, Table
from kernelsvm.tables.columns.column_types import CategoryColumn, category_key
from kernelsvm.tables.columns.values import Values


def read_pair(
    X: Source, Y: Source | None, ignore: Sequence[ColumnRef], options: ColumnOptions
) -> tuple[Encoding, Table, Table | None]:
    """X decides the columns. Y adds its categories, and its features if X's file stores only some."""
    first = X.read(names=[ref for ref in ignore if isinstance(ref, str)])
    if Y is not None and sparse.issparse(first.matrix) and (width := Y.read().n_columns) > first.n_columns:
        first = X.read(n_columns=width)
    left_out = set(first.positions(ignore, "ignore"))
    encoding = Encoding.fit(first, [at for at in range(first.n_columns) if at not in left_out], options)
    if Y is None:
        return encoding, first, None
    second = encoding.read(Y)
    return _with_categories_of(second, encoding), first, second


def _with_categories_of(table: Table, encoding: Encoding) -> Encoding:
    """Or else two categories that X lacks would look the same, and nearer to X's than they are."""
    positions = encoding.match(table).positions or range(table.n_columns)
    places = dict(zip(encoding.own_positions, positions, strict=True))
    columns = list(encoding.columns)
    for at, column in enumerate(columns):
        if isinstance(column, CategoryColumn):
            found = (*Values(table, places[column.position]).categories, *column.categories)
            by_key = {category_key(category): category for category in found}
            columns[at] = replace(column, categories=tuple(by_key.values()))
    return replace(encoding, columns=tuple(columns))
