"""How a collection reads tables: which column is the id, which are kept, and which are compared."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import ColumnRef, Rows
from kernelsvm.collection.intake import ids as id_rules
from kernelsvm.collection.intake.fields import Field
from kernelsvm.collection.items import Items
from kernelsvm.collection.texts import Texts
from kernelsvm.errors import Invalid, Notice, shown, suggestion
from kernelsvm.kernels.engine.views import dense
from kernelsvm.lazy import cached_property
from kernelsvm.tables import Encoding, Source, Table
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.columns.column_types import EncodedColumn, UnusedColumn
from kernelsvm.tables.encoding import report_gaps
from kernelsvm.tables.matching import find_name, listed


class Place(NamedTuple):
    """A column of the table that made the collection."""

    name: str | None
    position: int


@dataclass(frozen=True)
class Reading:
    """Fixed when the collection is made. `width` is the number of columns that its table had."""

    encoding: Encoding
    fields: tuple[Field, ...]
    id_column: Place | None
    ignored: tuple[Place, ...]  # Later tables may have these too, and get no warning.
    width: int
    allows_gaps: bool  # A gap counts for nothing, so a column may be left out. Otherwise it is filled.
    ids_are_numbers: bool = False
    is_sparse: bool | None = None  # How numbers are stored. None until the first rows have shown it.

    @cached_property
    def compared(self) -> list[EncodedColumn]:
        return [each for each in self.encoding.columns if not isinstance(each, UnusedColumn)]

    def queries(self, source: Source, date_order: str | None) -> tuple[Rows, tuple[Notice, ...]]:
        table = self.encoding.read(source)
        id_at = self._find(table, self.id_column)
        others = [self._find(table, each.column) for each in self.fields if each.is_kept]
        rows, _, warnings = self._rows(table, id_at, others, [], date_order)
        return rows, warnings

    def items(
        self, table: Table, ids: Sequence[Any] | None, id_ref: ColumnRef | None, date_order: str | None
    ) -> tuple[Items, tuple[Notice, ...]]:
        """`id_ref` names the column of ids, if it is not the one that the collection was made with."""
        id_at = self._find(table, self.id_column) if id_ref is None else table.positions([id_ref], "id")[0]
        cells = id_cells(table, ids, id_at)
        if cells is None:
            column = "id, the column that holds them"
            if self.id_column and self.id_column.name:
                column = f"the column {shown(self.id_column.name)}"
            raise Invalid(f"Items need ids: give ids, one a row, or {column}.", code="no_ids", field="ids")
        id_rules.refuse_repeats(texts := id_rules.id_texts(cells), cells)
        places = [self._find(table, each.column) if each.is_kept else None for each in self.fields]
        pairs = zip(self.fields, places, strict=True)
        lacking = [each.name for each, at in pairs if each.is_kept and at is None]
        rows, matched, warnings = self._rows(table, id_at, places, lacking, date_order)
        read = [
            each.read(table, at if each.is_kept else matched.get(each.column.position), date_order)
            for each, at in zip(self.fields, places, strict=True)
        ]
        numbers = np.array([own for _, own in read if own is not None]).reshape(-1, table.n_rows)
        stored = tuple(map(Texts.of, rows.texts)), tuple(Texts.of(own) for own, _ in read)
        return Items(Texts.of(texts), rows.numbers, *stored, numbers), warnings

    def _find(self, table: Table, column: Place | EncodedColumn | None) -> int | None:
        if column is None:
            return None
        if column.name is not None and table.names:
            return find_name(table, column.name)
        if table.n_columns == self.width:
            return column.position
        # Rows of just the compared columns hold those that are also shown.
        own = self.encoding.own_positions
        return own.index(column.position) if table.n_columns == len(own) and column.position in own else None

    def _rows(
        self,
        table: Table,
        id_at: int | None,
        kept: Sequence[int | None],
        lacking: list[str],
        date_order: str | None,
    ) -> tuple[Rows, dict[int, int], tuple[Notice, ...]]:
        """Also where the table has each compared column, by its position in the encoding.

        `kept` is where it has the kept columns, and it is `lacking` some that it was expected to have.
        """
        _refuse_further_features(table)
        encoding, absent = self._present(table)
        is_named = table.names and self.compared[0].name is not None
        match = encoding.match(table, None if is_named or table.n_columns == encoding.source_width else id_at)
        known = [id_at, *kept, *(self._find(table, each) for each in self.ignored if match.spare)]
        _refuse_misspelt(table, [*absent, *lacking], [at for at in match.spare if at not in known])
        rows, gaps, warnings = encoding.features(table, match.positions, date_order)
        warnings = (*table.warnings, *match.notices(table, [at for at in known if at is not None]), *warnings)
        if absent:
            rows = self._with_gaps(rows, encoding)
            message = (
                f"{table.field} lacks these columns, which count as gaps: {listed([*map(shown, absent)])}."
            )
            warnings += (Notice("missing_columns", message),)
        if self.is_sparse not in (None, rows.is_sparse):
            take_memory(24 * rows.numbers.size)
            rows = replace(
                rows, numbers=sparse.csr_array(rows.numbers) if self.is_sparse else dense(rows.numbers)
            )
        matched = dict(zip(encoding.own_positions, match.positions or range(table.n_columns), strict=True))
        return rows, matched, warnings + (() if self.allows_gaps else report_gaps(table, gaps, "impute"))

    def _present(self, table: Table) -> tuple[Encoding, list[str]]:
        """The encoding of those compared columns that the table has, and the names of the others."""
        if not (self.allows_gaps and table.names and self.compared[0].name is not None):
            return self.encoding, []
        known = set(table.names)
        names = [each.name or "" for each in self.compared]
        absent = [name for name in names if name not in known and find_name(table, name) is None]
        if not 0 < len(absent) < len(names):
            return self.encoding, []
        return Encoding(tuple(each for each in self.compared if each.name not in absent), self.width), absent

    def _with_gaps(self, rows: Rows, present: Encoding) -> Rows:
        layout, has = self.encoding.layout, set(present.own_positions)
        take_memory(8 * len(rows) * layout.n_features)
        is_there = np.array([each.position in has for each in self.encoding.columns])
        numbers, texts = np.full((len(rows), layout.n_features), np.nan), iter(rows.texts)
        numbers[:, is_there[layout.owners]] = dense(rows.numbers)
        are_there = (
            there for column, there in zip(layout.columns, is_there, strict=True) if column.kind == "text"
        )
        return Rows(
            numbers, tuple(next(texts) if there else np.full(len(rows), "", object) for there in are_there)
        )

    def describe(self) -> dict[str, Any]:
        """The card's `id`, `keep` and `columns`. They quote no cell."""
        columns = (each.describe() for each in self.encoding.columns)
        return {
            "id": self.id_column and (self.id_column.name or self.id_column.position),
            "keep": [each.name for each in self.fields if each.is_kept],
            "columns": [
                {name: own for name, own in each.items() if name != "categories"} for each in columns
            ],
        }

    def to_state(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__} | {
            "encoding": self.encoding.to_state(),
            "fields": [each.to_state() for each in self.fields],
            "id_column": self.id_column and tuple(self.id_column),
            "ignored": list(map(tuple, self.ignored)),
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Reading":
        own = {
            "encoding": Encoding.from_state(state["encoding"]),
            "fields": tuple(map(Field.from_state, state["fields"])),
            "id_column": state["id_column"] and Place(*state["id_column"]),
            "ignored": tuple(map(Place._make, state["ignored"])),
        }
        return cls(**{**state, **own})


def id_cells(table: Table, ids: Sequence[Any] | None, position: int | None) -> Cells | None:
    if ids is None:
        return None if position is None else table.cells(position)
    if position is not None:
        raise Invalid("Give the ids as ids or as the column id, not both.", field="ids")
    if len(ids) != table.n_rows:
        message = f"ids must have one value per row of {table.field} ({table.n_rows}), got {len(ids)}."
        raise Invalid(message, code="wrong_length", field="ids")
    return Cells.listed(ids, "ids")


def _refuse_misspelt(table: Table, absent: list[str], spare: list[int]) -> None:
    """Or a slip in a name would lose its values."""
    names = [name for at in spare[:100] if (name := table.name(at))]
    for name in absent[:100] if names else ():
        if hint := suggestion(name, names).replace("Did you mean", "Is it misspelt as", 1):
            message = f"{table.field} has no column {shown(name)}.{hint} If not, leave that one out."
            raise Invalid(message, code="missing_column", field=table.field)


def _refuse_further_features(table: Table) -> None:
    if table.beyond is not None and table.beyond.nnz:
        message = (
            f"{table.field} has features beyond index {table.n_columns - 1 + (table.first_index or 0)}, the "
            "collection's last. Make it again with the highest index that may come, as a 0 in any row."
        )
        raise Invalid(message, code="wrong_width", field=table.field)
