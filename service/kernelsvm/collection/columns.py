"""A collection's columns by name: to filter on, to take labels from, and to show."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import orjson

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.collection.intake.fields import EXACT_BELOW, name_of
from kernelsvm.collection.intake.ids import Id, as_sent
from kernelsvm.collection.intake.reading import Reading
from kernelsvm.collection.items import Items
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.collection.texts import Texts
from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.kernels.engine.views import dense
from kernelsvm.tables.columns.column_types import BooleanColumn, EncodedColumn, NumberColumn, VectorColumn
from kernelsvm.tables.matching import folded, listed


class Stored(NamedTuple):
    """Where a column's values are. The ids have no `column`, and a vector no cells or quantities."""

    name: str
    column: EncodedColumn | None
    is_kept: bool = False
    cells: Callable[[Items], Texts] | None = None
    quantities: Callable[[Items], Array] | None = None


def _stored_columns(reading: Reading) -> Iterator[Stored]:
    """A name may come again, and the first counts."""
    n_quantities = 0
    for at, field in enumerate(reading.fields):
        own = _row_of_quantities(n_quantities) if field.is_quantity else None
        yield Stored(field.name, field.column, field.is_kept, _cells(at), own)
        n_quantities += field.is_quantity
    for column, features in _features(reading):
        if isinstance(column, NumberColumn | VectorColumn):
            yield Stored(
                name_of(column),
                column,
                quantities=_feature(features.start) if isinstance(column, NumberColumn) else None,
            )
    yield Stored((reading.id_column and reading.id_column.name) or "id", None, is_kept=True)


def _cells(at: int) -> Callable[[Items], Texts]:
    return lambda items: items.cells[at]


def _row_of_quantities(at: int) -> Callable[[Items], Array]:
    return lambda items: items.quantities[at]


def _feature(at: int) -> Callable[[Items], Array]:
    return lambda items: dense(items.numbers[:, at : at + 1])[:, 0]


def _features(reading: Reading) -> Iterator[tuple[EncodedColumn, slice]]:
    first = 0
    for column in reading.compared:
        yield column, slice(first, first := first + column.column.width)


def column_named(reading: Reading, name: str, option: str) -> Stored:
    """As it is spelt, or else without regard to letter case, spaces and underscores."""
    columns: dict[str, Stored] = {}
    for each in _stored_columns(reading):
        if each.name == name:
            return each
        columns.setdefault(each.name, each)
    if len(alike := [each for own, each in columns.items() if folded(own) == folded(name)]) == 1:
        return alike[0]
    hint = suggestion(name, list(columns)[:1000]) or f" It has {listed([*map(shown, columns)])}."
    message = f"{option} names the column {shown(name)}, which the collection does not store.{hint}"
    raise Invalid(message, code="unknown_column", field=option)


def ids_at(snapshot: Snapshot, places: Array) -> list[Id]:
    texts, numbers = (
        snapshot.gather(places, lambda items, at: items.ids.at(at)),
        snapshot.reading.ids_are_numbers,
    )
    return [as_sent(text, numbers=numbers) for text in texts]


def _json_at(snapshot: Snapshot, places: Array, field: int) -> list[orjson.Fragment]:
    return list(map(orjson.Fragment, snapshot.gather(places, lambda items, at: items.cells[field].at(at))))


def kept_at(snapshot: Snapshot, places: Array) -> list[dict[str, orjson.Fragment]]:
    fields = enumerate(snapshot.reading.fields)
    columns = {each.name: _json_at(snapshot, places, at) for at, each in fields if each.is_kept}
    rows = zip(*columns.values(), strict=True) if columns else [()] * len(places)
    return [dict(zip(columns, row, strict=True)) for row in rows]


def rows_at(snapshot: Snapshot, places: Array) -> list[Any]:
    """The compared columns, ready to send as X: objects if they have names."""
    reading = snapshot.reading
    take_memory(64 * len(places) * reading.encoding.layout.n_features)
    numbers = dense(snapshot.gather(places, lambda items, at: items.numbers[at]))
    fields = {each.name: at for at, each in enumerate(reading.fields)}
    columns: dict[str, list[Any]] = {}
    for column, own in _features(reading):
        if (name := name_of(column)) in fields:
            columns[name] = _json_at(snapshot, places, fields[name])
        elif isinstance(column, VectorColumn):
            columns[name] = [None if np.isnan(each).all() else each.tolist() for each in numbers[:, own]]
        else:
            columns[name] = plain_numbers(numbers[:, own.start], column)
    rows = zip(*columns.values(), strict=True)
    return [
        list(row) if reading.compared[0].name is None else dict(zip(columns, row, strict=True))
        for row in rows
    ]


def plain_numbers(numbers: Array, column: EncodedColumn | None) -> list[Any]:
    """As JSON writes them: a gap is None, and a whole number has no point."""
    whole = bool if isinstance(column, BooleanColumn) else int
    return [
        None if each != each else whole(each) if each.is_integer() and abs(each) < EXACT_BELOW else each
        for each in numbers.tolist()
    ]
