"""Learns a collection's reading from the table that makes it, and chooses what will compare its rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from kernelsvm.allowance import Scratch
from kernelsvm.arrays import ColumnRef
from kernelsvm.collection.intake import ids as id_rules
from kernelsvm.collection.intake.fields import Field, name_of
from kernelsvm.collection.intake.mixed_columns import is_one_vector, mixed_columns
from kernelsvm.collection.intake.reading import Place, Reading, id_cells
from kernelsvm.collection.items import Items
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.kernels import Kernel
from kernelsvm.tables import ColumnOptions, Encoding, Expected, Source, Table
from kernelsvm.tables.columns.column_types import NumberColumn, UnusedColumn, VectorColumn
from kernelsvm.tables.columns.inference import is_named_id
from kernelsvm.tables.columns.kernel_columns import named_columns
from kernelsvm.tables.columns.values import TrainingColumns
from kernelsvm.tables.matching import find_name
from kernelsvm.tables.targets import are_codes_like_na


@dataclass(frozen=True)
class Roles:
    """What the caller says of the columns. Those with no role are compared, and so are those to `show`."""

    id: ColumnRef | None = None
    ids: Sequence[Any] | None = None
    keep: Sequence[ColumnRef] = ()
    show: Sequence[ColumnRef] = ()
    ignore: Sequence[ColumnRef] = ()
    column_types: Mapping[ColumnRef, str] = field(default_factory=dict)
    date_order: str | None = None


class Design(NamedTuple):
    reading: Reading
    items: Items
    warnings: tuple[Notice, ...]
    is_one_vector: bool = False


def by_default(source: Source, roles: Roles) -> Design:
    table = _table(source, roles)
    with Scratch():
        read, options = TrainingColumns(table), ColumnOptions(roles.column_types, roles.date_order)
        encoding = Encoding.of(table, *mixed_columns(read, _some_compared(table, roles), options))
        reading = _reading(read, roles, encoding, allows_gaps=True)
        del read
    design = _with_items(table, roles, reading)
    return design._replace(is_one_vector=is_one_vector(encoding, design.items.numbers))


def for_kernel(source: Source, roles: Roles, kernel: Kernel, *, is_scaled: bool) -> Design:
    """Unless they are scaled, the columns are read as they are for a comparison with no model."""
    table = _table(source, roles)
    options = ColumnOptions(
        roles.column_types, roles.date_order, [*named_columns(kernel)], pairwise=not is_scaled
    )
    with Scratch():
        read = TrainingColumns(table)
        reading = _reading(read, roles, Encoding.fit(table, _some_compared(table, roles), options, read))
        del read
    return _with_items(table, roles, reading)


def for_model(source: Source, roles: Roles, encoding: Encoding) -> Design:
    """A model compares its own columns, whatever other role they have here."""
    table = encoding.read(source, every_row=roles.ids is not None)
    _compared(table, roles)
    return _with_items(table, roles, _reading(TrainingColumns(table), roles, encoding))


def _table(source: Source, roles: Roles) -> Table:
    names = [ref for ref in (roles.id, *roles.keep, *roles.show, *roles.ignore) if isinstance(ref, str)]
    return source.read(
        Expected(None if roles.ids is None else len(roles.ids), names=names, every_row=roles.ids is not None)
    )


def _compared(table: Table, roles: Roles) -> list[int]:
    given = {"id": [] if roles.id is None else [roles.id], "keep": roles.keep, "ignore": roles.ignore}
    taken: dict[int, str] = {}
    for option, refs in (given | {"show": roles.show}).items():
        for at in table.positions(refs, option):
            if taken.setdefault(at, option) != option:
                raise Invalid(f"{option} and {taken[at]} both name column {table.label(at)}.", field=option)
    return [at for at in range(table.n_columns) if taken.get(at, "show") == "show"]


def _some_compared(table: Table, roles: Roles) -> list[int]:
    if not (positions := _compared(table, roles)):
        message = f"{table.field} has no column left to compare. Name in show those to return and compare."
        raise Invalid(message, code="no_features", field=table.field)
    return positions


def _reading(
    read: TrainingColumns, roles: Roles, encoding: Encoding, *, allows_gaps: bool = False
) -> Reading:
    table, options = read.table, ColumnOptions(roles.column_types, roles.date_order)
    kept = [*table.positions(roles.keep, "keep"), *table.positions(roles.show, "show")]
    fields = [Field.kept(read, at, options) for at in kept]
    # The cells of compared numbers and vectors are their features.
    others = (
        each for each in encoding.columns if not isinstance(each, NumberColumn | VectorColumn | UnusedColumn)
    )
    names = {each.name for each in fields}
    for each in (each for each in others if name_of(each) not in names):
        at = find_name(table, each.name) if each.name and table.names else each.position
        has_na = at is not None and at < table.n_columns and are_codes_like_na(read(at))
        fields.append(Field(each, False, has_na))
    at = None if roles.id is None else table.positions([roles.id], "id")[0]
    id_column = None if at is None else Place(table.name(at), at)
    ignored = [Place(table.name(at), at) for at in table.positions(roles.ignore, "ignore")]
    ignored += [
        Place(each.name, each.position) for each in encoding.columns if isinstance(each, UnusedColumn)
    ]
    return Reading(encoding, tuple(fields), id_column, tuple(ignored), table.n_columns, allows_gaps)


def _with_items(table: Table, roles: Roles, reading: Reading) -> Design:
    ids = range(table.n_rows) if roles.id is None and roles.ids is None else roles.ids
    items, warnings = reading.items(table, ids, roles.id, roles.date_order)
    cells = id_cells(table, ids, reading.id_column and reading.id_column.position)
    assert cells is not None
    are_numbers = id_rules.are_numbers(cells, textual=table.textual and ids is None)
    reading = replace(reading, ids_are_numbers=are_numbers, is_sparse=items.is_sparse)
    unused = (each for each in reading.encoding.columns if isinstance(each, UnusedColumn))
    if isinstance(ids, range) and (
        name := next((each.name for each in unused if is_named_id(each.name)), None)
    ):
        message = f"The items are numbered from 0. To call them by the column {shown(name)}, name it in id."
        warnings += (Notice("ids_numbered", message),)
    return Design(reading, items, tuple(dict.fromkeys((*reading.encoding.warnings, *warnings))))
