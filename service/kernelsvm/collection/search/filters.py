"""`where`: conditions that an item must meet. They apply before the search, so it stays exact."""

import operator
import unicodedata
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.collection.columns import Stored, column_named
from kernelsvm.collection.intake.fields import EXACT_BELOW, NULL, as_json, quantities
from kernelsvm.collection.intake.ids import id_texts
from kernelsvm.collection.intake.reading import Reading
from kernelsvm.collection.items import Items
from kernelsvm.collection.snapshot import Snapshot
from kernelsvm.collection.texts import Texts
from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.kernels.budget import spend
from kernelsvm.tables import Table
from kernelsvm.tables.cells import Cells, kind_of, spelled
from kernelsvm.tables.notation.categories import plain_number

Test: TypeAlias = Callable[[Items], Array]

_ORDERS = {"lt": operator.lt, "lte": operator.le, "gt": operator.gt, "gte": operator.ge}
OPERATORS = ("eq", "ne", "in", "not_in", *_ORDERS)
_OTHER_NAMES = {"le": "lte", "ge": "gte", "nin": "not_in", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte"}
_TEST_WORK = 100


class Filter(NamedTuple):
    columns: list[Stored]
    tests: list[Test]

    @classmethod
    def of(cls, reading: Reading, where: Mapping[str, Any], date_order: str | None = None) -> "Filter":
        columns, tests = [], []
        for name, given in where.items():
            columns.append(column := column_named(reading, name, "where"))
            conditions = (
                given if isinstance(given, dict) else {"in" if isinstance(given, list) else "eq": given}
            )
            if not conditions:
                raise _fault(column, 'needs a condition, such as {"lt": 20}.')
            tests += [_test(column, *each, date_order) for each in conditions.items()]
        return cls(columns, tests)

    def narrow(self, snapshot: Snapshot) -> Snapshot:
        if not self.tests:
            return snapshot
        spend(_TEST_WORK * len(self.tests) * len(snapshot))
        return snapshot.where(lambda items: reduce(operator.and_, (test(items) for test in self.tests)))


def _fault(column: Stored, complaint: str) -> Invalid:
    place = f"where[{shown(column.name)}]"
    return Invalid(f"{place} {complaint}", code="invalid_filter", field=place)


def _test(column: Stored, name: str, given: Any, date_order: str | None) -> Test:
    if name not in OPERATORS:
        hint = suggestion(_OTHER_NAMES.get(name, name.lstrip("$")), OPERATORS)
        raise _fault(
            column, f"has the condition {shown(name)}, which is none of {', '.join(OPERATORS)}.{hint}"
        )
    if column.column and not (column.cells or column.quantities):
        raise _fault(column, "cannot be tested: the column holds vectors.")
    takes_list = name in ("in", "not_in")
    values = given if isinstance(given, list) and takes_list else [given]
    if takes_list != isinstance(given, list) or "nested" in map(kind_of, values):
        wanted = "a list of single values" if takes_list else "a single value"
        raise _fault(column, f"must have {wanted} for {name}, got {spelled(given)}.")
    if name in _ORDERS:
        return _order_test(column, name, given, date_order)
    among = _among(column, values, date_order)
    return among if name in ("eq", "in") else lambda items: ~among(items)


def _order_test(column: Stored, name: str, given: Any, date_order: str | None) -> Test:
    if (read := column.quantities) is None:
        raise _fault(
            column, f"cannot have {name}: only numbers and dates have an order, and the column is text."
        )
    if np.isnan(bound := _as_quantities(column, [given], date_order)[0]):
        raise _fault(column, f"must have a number or a date for {name}, got {spelled(given)}.")
    return lambda items: _ORDERS[name](read(items), bound)


def _among(column: Stored, values: list[Any], date_order: str | None) -> Test:
    read, cells = column.quantities, column.cells
    if column.column is None:
        ids = Texts.of(id_texts(Cells.listed(values, f"where[{shown(column.name)}]")))
        return lambda items: items.ids.among(ids)
    if read is None:
        assert cells is not None
        spellings = Texts.of([each for value in values for each in _spellings(value)])
        return lambda items: cells(items).among(spellings)
    numbers = _as_quantities(column, values, date_order)
    # Float64 rounds a long whole number to its neighbours, so its digits must match too.
    is_long = (abs(numbers) >= EXACT_BELOW) & (cells is not None)
    digits = Texts.of([each for at in np.flatnonzero(is_long) for each in _spellings(values[at])])
    short, wants_gaps = numbers[~is_long], np.isnan(numbers).any()

    def test(items: Items) -> Array:
        found = np.isin(own := read(items), short)
        if wants_gaps:
            found |= np.isnan(own)
        return found | cells(items).among(digits) if cells and is_long.any() else found

    return test


def _spellings(value: Any) -> set[str]:
    """A file writes the number 5 and the text "5" alike. So it does an empty text and a gap."""
    if value is None or value == "":
        return {NULL, '""'}
    if isinstance(value, bool):
        return {as_json(value), *(as_json(case(str(value))) for case in (str.lower, str.title, str.upper))}
    if not isinstance(value, str):
        texts = {as_json(kind(value)) for kind in (int, float) if kind(value) == value}
        return texts | set(map(as_json, texts))
    found = {as_json(unicodedata.normalize(form, value)) for form in ("NFC", "NFD")} | {as_json(value)}
    return found | ({value} if plain_number(value) is not None or value in ("true", "false") else set())


def _as_quantities(column: Stored, values: list[Any], date_order: str | None) -> Array:
    """Read as the column's own cells are, with its unit or its order of dates."""
    assert column.column is not None
    table = Table(
        "where", len(values), 1, (column.name,), lambda _: values, locate_row=lambda at: f"value {at}"
    )
    return quantities(column.column, table, 0, date_order) if values else np.zeros(0)
