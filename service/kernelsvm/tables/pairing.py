"""Encodes two tables alike when there is no model to say how."""

from collections.abc import Sequence
from dataclasses import replace

from scipy import sparse

from kernelsvm.arrays import ColumnRef, Rows
from kernelsvm.errors import Notice
from kernelsvm.tables import ColumnOptions, Encoding, Expected, Source, Table
from kernelsvm.tables.columns.column_types import CategoryColumn
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.encoding import report_gaps
from kernelsvm.tables.notation.categories import categories_among


def read_pair(
    X: Source, Y: Source | None, ignore: Sequence[ColumnRef], options: ColumnOptions
) -> tuple[Encoding, Table, Table | None]:
    """X decides the columns. Y adds its categories, and its features if X's file stores only some."""
    expected = Expected(names=[ref for ref in ignore if isinstance(ref, str)], every_row=True)
    first = X.read(expected)
    if Y is not None and sparse.issparse(first.matrix):
        # Either file may be the one to show that both count from 0, and either may be the wider.
        expected = expected._replace(first_index=0 if 0 in (first.first_index, Y.read().first_index) else 1)
        width = max(each.read(expected).n_columns for each in (X, Y))
        first = X.read(expected._replace(n_columns=width))
    left_out = set(first.positions(ignore, "ignore"))
    encoding = Encoding.fit(first, [at for at in range(first.n_columns) if at not in left_out], options)
    if Y is None:
        return encoding, first, None
    second = encoding.read(Y)
    return _with_categories_of(second, encoding), first, second


def encode_pair(
    encoding: Encoding, first: Table, second: Table | None, date_order: str | None, missing: str = "error"
) -> tuple[Rows, Rows, tuple[Notice, ...]]:
    """By default a gap is refused, because any filling would make a pair's score depend on the other rows."""
    encoded = encoding.features(first, encoding.own_positions, date_order)
    rows = others = encoded.rows
    warnings = (*first.warnings, *encoding.warnings, *report_gaps(first, encoded.gaps, missing))
    if second is not None:
        others, more = encoding.encode(second, date_order, missing)
        warnings += tuple(notice for notice in more if notice.code != "unseen_category")
    return rows, others, warnings


def _with_categories_of(table: Table, encoding: Encoding) -> Encoding:
    """Or else two categories that X lacks would look the same, and nearer to X's than they are."""
    positions = encoding.match(table).positions or range(table.n_columns)
    places = dict(zip(encoding.own_positions, positions, strict=True))
    columns = list(encoding.columns)
    for at, column in enumerate(columns):
        if isinstance(column, CategoryColumn):
            found = Values(table, places[column.position]).categories
            new = categories_among((text for text in found if column.index.find(text) < 0), declared=False)
            columns[at] = replace(column, categories=(*column.categories, *new))
    return replace(encoding, columns=tuple(columns))
