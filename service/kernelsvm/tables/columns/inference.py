"""Deciding what a column is, from its values, its name, and what the caller or the file says."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array, ColumnRef
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.options.reading import COLUMN_TYPES
from kernelsvm.tables.columns.column_types import (
    CYCLE_DAYS,
    BooleanColumn,
    CategoryColumn,
    DateColumn,
    EncodedColumn,
    NumberColumn,
    TimeColumn,
    UnusedColumn,
    category_key,
)
from kernelsvm.tables.columns.dates import mostly_dates
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.table import Table

# Up to this many different values are categories however few the rows are; more than the limit never are.
FEW_CATEGORIES = 10
_MAX_CATEGORIES = 1000
_PROBED_SPELLINGS = 50
# In fewer rows, values may all differ or count upwards by chance.
_MIN_ID_ROWS = 4
_MIN_UNNAMED_ID_ROWS = 20
_ID_NAME = re.compile(r"(^|[\W_])(id|uuid|guid)$|(?-i:[a-z]I[dD])$", re.IGNORECASE)
_COUNTER_NAME = re.compile(
    r"|#|unnamed: ?0|index|idx|key|rownames?|__index_level_0__|row|record|case"
    r"|(s|sr|sl|serial|row|record|case|line)?[\W_]*(no|nr|num|number)\.?",
    re.IGNORECASE,
)
_WITH_UNIT = re.compile(r"[$€£¥] ?-?[\d.,]+|-?[\d.,]+ ?(%|[$€£¥]|°?[^\W\d]{1,4})")


class TextNeed(NamedTuple):
    """A string kernel's `columns`, after those of the kernels around it, outermost first."""

    selections: tuple[Sequence[ColumnRef] | None, ...]


@dataclass(frozen=True)
class ColumnOptions:
    """`needed` are columns that the kernel names, by their place among the features. They stay in.

    A `TextNeed` among them asks for columns that stay text.
    """

    column_types: Mapping[ColumnRef, str] = field(default_factory=dict)
    date_order: str | None = None
    needed: Sequence[ColumnRef | TextNeed] = ()

    def __post_init__(self) -> None:
        for ref, column_type in self.column_types.items():
            if column_type not in COLUMN_TYPES:
                field = f"column_types[{shown(ref)}]"
                message = f"{field} must be one of {', '.join(COLUMN_TYPES)}, got {shown(column_type)}."
                raise Invalid(message, field=field)

    def chosen_types(self, table: Table) -> dict[int, str]:
        return {table.positions([ref], "column_types")[0]: kind for ref, kind in self.column_types.items()}

    def needed_positions(self, table: Table, features: Sequence[int]) -> set[int]:
        """A reference that fits no column is the kernel's to report."""
        names = {ref.casefold() for ref in self.needed if isinstance(ref, str)}
        count = len(features)
        found = {features[ref] for ref in self.needed if isinstance(ref, int) and -count <= ref < count}
        return found | {at for at in features if names and (table.name(at) or "").casefold() in names}


def may_be_id(name: str | None) -> bool:
    return name is not None and bool(_ID_NAME.search(name) or _COUNTER_NAME.fullmatch(name.strip()))


def decide(values: Values, stated: str | None, date_order: str | None, *, keep: bool) -> EncodedColumn:
    """The column's type. `stated` is the caller's or the file's word; `keep` forbids leaving it out."""
    place = values.name, values.position
    if stated == "text":
        return _categories(values) if keep else UnusedColumn(*place, "free text")
    if stated == "category":
        return _categories(values)
    if values.blank.all():
        return UnusedColumn(*place, "no values")
    if stated == "date" or (stated is None and are_dates(values)):
        return _dates(values, date_order)
    if stated == "number" or are_numbers(values):
        numbers = values.numbers(
            f"Correct it or leave it empty; if the column holds categories, set {values.setting('category')}."
        )
        if not keep and (reason := _numbering(values, numbers)):
            return UnusedColumn(*place, reason)
        return BooleanColumn(*place) if values.are_booleans else NumberColumn(*place)
    column = _categories(values)
    if not keep and (reason := _too_varied(values, column)):
        return UnusedColumn(*place, reason)
    return column


def are_numbers(values: Values) -> bool:
    """Whether the cells are numbers, but perhaps for strays that someone should look at."""
    numbers, bad = values.parsed
    if not bad.any():
        return True
    good = numbers[~np.isnan(numbers)]
    if _are_strays(int(bad.sum()), len(good)):
        return not _ID_NAME.search(values.name or "")
    # One word for "unknown", however often it is used, among measurements.
    return len(np.unique(good)) > FEW_CATEGORIES and len(_words(values)) == 1


def _words(values: Values) -> set[str]:
    return {values.cells.values[row] for row in np.flatnonzero(values.parsed.bad).tolist()}


def _are_strays(n_odd: int, n_usual: int) -> bool:
    return n_usual > 0 and (n_odd <= 1 or 10 * n_odd <= n_odd + n_usual)


def are_dates(values: Values) -> bool:
    if not values.parsed.bad.any() or not mostly_dates(filter(None, values.spellings[:_PROBED_SPELLINGS])):
        return False
    read = ~np.isnan(values.moments).all(axis=1) | ~np.isnan(values.times)
    return _are_strays(int((~read & ~values.blank).sum()), int(read.sum()))


def _dates(values: Values, date_order: str | None) -> EncodedColumn:
    # 18.00.00 is a time, and 10.03.04 may be one: it is a date where the whole column can be.
    if (~np.isnan(values.times)).sum() > (~np.isnan(values.moments)).any(axis=1).sum():
        return TimeColumn(values.name, values.position)
    order = date_order or values.date_order()
    remedy = f"Correct it or leave it empty; if the column holds no dates, set {values.setting('category')}."
    days = values.days(order, remedy)
    return DateColumn(values.name, values.position, order, _cycles(days[~np.isnan(days)]))


def _cycles(days: Array) -> tuple[str, ...]:
    """The cycles that the dates cover well. For scattered dates, such as birthdays, they would be noise."""
    whole = np.unique(np.floor(days))
    span = whole[-1] - whole[0] + 1
    covered = {
        "day": np.ptp((days % 1).round(6)) > 0,
        "week": span >= 2 * CYCLE_DAYS["week"] and 2 * len(whole) >= span,
        "year": span >= 365 and 31 * len(whole) >= span and span <= 20 * CYCLE_DAYS["year"],
    }
    return tuple(cycle for cycle, used in covered.items() if used)


def _categories(values: Values) -> CategoryColumn:
    by_key = {category_key(category): category for category in sorted(values.categories)}
    return CategoryColumn(values.name, values.position, tuple(by_key[key] for key in sorted(by_key)))


def _numbering(values: Values, numbers: Array) -> str | None:
    """Sorted or distinct numbers may well be measurements, so it takes a telling name as well."""
    if values.name is None:
        leads = values.table.textual and values.position == 0 and values.table.n_columns > 2
        suspect = leads and len(numbers) >= _MIN_UNNAMED_ID_ROWS
    else:
        suspect = may_be_id(values.name) and len(numbers) >= _MIN_ID_ROWS
    if not suspect or (numbers % 1 != 0).any():
        return None
    # Halves, because the difference of two huge numbers overflows.
    if (np.diff(numbers / 2) == 0.5).all() and (values.name is not None or numbers[0] in (0, 1)):
        return "row numbers"
    named_id = values.name is not None and (_ID_NAME.search(values.name) or "unnamed" in values.name.lower())
    return "ids" if named_id and len(np.unique(numbers)) >= 0.95 * len(numbers) else None


def _too_varied(values: Values, column: CategoryColumn) -> str | None:
    count, present = sum(map(bool, column.categories)), int((~values.absent).sum())
    if count == present >= _MIN_ID_ROWS and _ID_NAME.search(values.name or ""):
        return "ids"
    if count > _MAX_CATEGORIES or (count > FEW_CATEGORIES and 2 * count > present):
        return "ids or free text"
    return None


def doubts(values: Values, column: EncodedColumn) -> list[Notice]:
    """What the caller should hear about a type that was guessed."""
    label, notices = values.table.label(values.position), []
    if isinstance(column, UnusedColumn):
        wanted = "category" if values.parsed.bad.any() else "number"
        remedy = "" if column.reason == "no values" else f" To use it, set {values.setting(wanted)}."
        if "free text" in column.reason:
            remedy += " A string kernel, such as spectrum, can read it as text."
        message = f"Column {label} was left out: it holds {column.reason}.{remedy}"
        notices.append(Notice("column_left_out", message))
    if isinstance(column, CategoryColumn):
        if len(set(values.categories)) > len(column.categories):
            message = (
                f"In column {label}, values that differ only in letter case or a final period count as one."
            )
            notices.append(Notice("merged_categories", message))
        if (row := _first_among_numbers(values)) is not None:
            message = (
                f"Column {label} looks like numbers, but was read as categories because "
                f"{values.table.place(row)} holds {shown(values.cells.values[row])}. "
                "If it is a quantity, write it as bare numbers."
            )
            notices.append(Notice("numbers_as_categories", message))
    return notices


def _first_among_numbers(values: Values) -> int | None:
    numbers, bad = values.parsed
    with_units = all(_WITH_UNIT.fullmatch(text) for text in values.categories if text)
    return int(np.argmax(bad)) if with_units or (~np.isnan(numbers)).sum() >= bad.sum() else None
