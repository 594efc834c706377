"""Deciding what a column is, from its values, its name, and what the caller or the file says."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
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
    VectorColumn,
    is_gap,
)
from kernelsvm.tables.columns.date_reading import DateReading, TimeReading, could_be_dates
from kernelsvm.tables.columns.number_reading import NumberReading, odd_units
from kernelsvm.tables.columns.values import TrainingColumns, Values
from kernelsvm.tables.notation.categories import NO_VALUE, by_value, categories_among
from kernelsvm.tables.notation.dates import mostly_dates
from kernelsvm.tables.notation.numerals import BAD, CLOCK, OTHER_MARK, PADDED, SECONDS
from kernelsvm.tables.notation.vectors import parse_vector
from kernelsvm.tables.table import Table

# Up to this many different values are categories however few the rows are; more than the limit never are.
FEW_CATEGORIES = 10
_MAX_CATEGORIES = 1000
_PROBED_SPELLINGS = 50
# In fewer rows, values may all differ or count upwards by chance.
_MIN_ID_ROWS = 4
_MIN_UNNAMED_ID_ROWS = 20
_ID_NAME = re.compile(r"(^|[\W_])(id|uuid|guid)$|(?-i:[a-z]I[dD])$", re.IGNORECASE)
# What pandas and R call the index that they write, or call it when they read it back.
_INDEX_NAME = re.compile(r"|unnamed: ?0(\.\d+)?|row[._]?names|__index_level_0__|\.\.\.1", re.IGNORECASE)
_COUNTER_NAME = re.compile(
    r"#|index|idx|key|rowname|row|record|case"
    r"|(s|sr|sl|serial|row|record|case|line)?[\W_]*(no|nr|num|number)\.?",
    re.IGNORECASE,
)
_WITH_UNIT = re.compile(r"[$€£¥] ?-?[\d.,]+|-?[\d.,]+ ?(%|[$€£¥]|°?[^\W\d]{1,4})")


class Need(NamedTuple):
    """What one part of a kernel reads: its `columns`, after those of the kernels around it."""

    selections: tuple[Sequence[ColumnRef] | None, ...]
    is_text: bool = False


@dataclass(frozen=True)
class ColumnOptions:
    """`needed` are columns that the kernel names, by their place among the features. They stay in.

    Its `Need`s say which columns stay text, and which are read at all.
    """

    column_types: Mapping[ColumnRef, str] = field(default_factory=dict)
    date_order: str | None = None
    needed: Sequence[ColumnRef | Need] = ()
    finds_text: bool = False  # Free text stays text, though no string kernel asks for it.
    pairwise: bool = False  # No column is shaped or left out by how its values are spread over the rows.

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


def is_named_id(name: str | None) -> bool:
    return bool(_ID_NAME.search(name or ""))


def may_be_id(name: str | None) -> bool:
    patterns = _COUNTER_NAME, _INDEX_NAME
    return name is not None and bool(
        _ID_NAME.search(name) or any(p.fullmatch(name.strip()) for p in patterns)
    )


def decide(
    read: TrainingColumns, position: int, stated: str | None, date_order: str | None, *, keep: bool
) -> EncodedColumn:
    """The column's type. `stated` is the caller's or the file's word; `keep` forbids leaving it out."""
    values = read(position)
    place, is_coded = (values.name, position), read.table.declared.get(position) == "coded"
    if stated == "text":
        return _categories(values) if keep else UnusedColumn(*place, "free text")
    if stated == "category":
        return _categories(values, declared=True)
    if stated is None and (size := vector_size(values)):
        return VectorColumn(*place, size)
    if values.blank.all() and (not is_coded or values.absent.all()):
        return UnusedColumn(*place, "no values")
    if stated is None and not keep and is_index(values):
        return UnusedColumn(*place, "row numbers" if are_numbers(values) else "row names")
    if stated == "date" or (stated is None and not is_coded and are_dates(values)):
        return _dates(values, date_order)
    if stated == "number" or (not is_coded and are_numbers(values)):
        if not keep and (reason := _numbering(values)):
            return UnusedColumn(*place, reason)
        if stated or not _are_codes(values):
            return _numbers(read, values)
    column = _categories(values, declared=is_coded)
    if not keep and (reason := _too_varied(values, column)):
        return UnusedColumn(*place, reason)
    return column


def decide_pairwise(
    read: TrainingColumns, position: int, stated: str | None, date_order: str | None, *, keep: bool
) -> EncodedColumn:
    """`decide`, such that a further row changes nothing: only its name makes a column an id."""
    name = read.table.name(position)
    if not keep and stated is None and may_be_id(name):
        return UnusedColumn(name, position, "ids, by its name")
    column = decide(read, position, stated, date_order, keep=True)
    return replace(column, cycles=()) if isinstance(column, DateColumn) else column


def vector_size(values: Values) -> int:
    """Of the first cell, if that is a list. Texts must all spell lists, and be no intervals' names."""
    if values.stored_numbers is not None:
        return 0
    if (vectors := values.table.read_vectors(values.position)) is not None:
        return int(vectors.shape[1])
    first = next((cell for cell in values.head if not is_gap(cell)), None)
    first = next((cell for cell in values.cells.values if not is_gap(cell)), None) if first is None else first
    if not (vector := parse_vector(first)):
        return 0
    if isinstance(first, list) or list in values.cells.types:
        return len(vector)
    are_lists = all(text[0] + text[-1] == "[]" for text in values.spellings if text.lower() not in NO_VALUE)
    return len(vector) if are_lists and len(vector) > 1 else 0


def is_index(values: Values) -> bool:
    """Whether it is the row labels that pandas or R wrote. A true column may merely lack its name."""
    is_first = values.table.declared.get(values.position) == "index"
    if not is_first and (values.name is None or not _INDEX_NAME.fullmatch(values.name.strip())):
        return False
    if are_numbers(values):
        return not (values.numerals.values % 1 > 0).any()
    return len(values.spellings) > 0.95 * values.table.n_rows


def _numbers(read: TrainingColumns, values: Values) -> NumberColumn:
    remedy = (
        f"Correct it or leave it empty; if the column holds categories, set {values.setting('category')}."
    )
    reading = NumberReading.learn(values, read, remedy)
    is_boolean = values.stored_numbers is None and all(map(_is_truth, values.head))
    kind = BooleanColumn if is_boolean and all(map(_is_truth, values.spellings)) else NumberColumn
    return kind(values.name, values.position, reading)


def _is_truth(cell: object) -> bool:
    return is_gap(cell) or str(cell).strip().lower() in ("true", "false")


def _odd(values: Values) -> Array:
    """Where a cell is no number, has another unit than most, or has not the decimal mark that was stated."""
    odd, stated = values.numerals.have(BAD) | odd_units(values), values.table.decimal
    return odd | values.numerals.proving(OTHER_MARK[stated]) if stated else odd


def are_numbers(values: Values) -> bool:
    """Whether the cells are numbers, but perhaps for strays that someone should look at."""
    if not (odd := _odd(values)).any():
        return True
    good = values.numerals.values[~odd & ~values.blank]
    if _are_strays(int(odd.sum()), len(good)):
        return not is_named_id(values.name)
    # One word for "unknown", however often it is used, among measurements.
    words = {values.cells.values[row] for row in np.flatnonzero(odd).tolist()}
    return len(np.unique(good)) > FEW_CATEGORIES and len(words) == 1


def _are_codes(values: Values) -> bool:
    """Whole numbers with leading zeros are, unless they are short and too varied, as 0930 and 075 may be."""
    numbers = values.numerals.values[~values.blank]
    if not values.numerals.have(PADDED).any() or values.marks or not (numbers >= 0).all():
        return False
    lengths = values.spread(list(map(len, values.spellings)))
    if lengths[~values.blank].min() < lengths[values.numerals.have(PADDED)].min():  # 07 beside 7 is a slip.
        return False
    return max(map(len, values.spellings)) > 4 or not _too_varied(values, _categories(values))


def _are_strays(n_odd: int, n_usual: int) -> bool:
    return n_usual > 0 and (n_odd <= 1 or 10 * n_odd <= n_odd + n_usual)


def are_dates(values: Values) -> bool:
    units = values.numerals.units
    if not values.numerals.have(BAD).any() and (
        units is None or CLOCK not in units or _are_durations(values)
    ):
        return False
    if not mostly_dates(filter(None, values.spellings[:_PROBED_SPELLINGS])):
        return False
    read = could_be_dates(values) | ~np.isnan(values.times[:, 0])
    return _are_strays(int((~read & ~values.blank).sum()), int(read.sum()))


def _are_durations(values: Values) -> bool:
    """Of cells such as 0:05:00. Times of day that start at midnight would go on past noon."""
    starts_at_zero = any(text.startswith("0:") for text in values.spellings)
    is_short = starts_at_zero and np.nanmax(values.numerals.values) < 12 * 3600
    return bool(is_short or np.any(values.numerals.units == SECONDS))


def _dates(values: Values, date_order: str | None) -> EncodedColumn:
    # 18.00.00 is a time, and 10.03.04 may be one: it is a date where the whole column can be.
    if (~np.isnan(values.times[:, 0])).sum() > could_be_dates(values).sum():
        return TimeColumn(values.name, values.position, TimeReading.learn(values))
    remedy = f"Correct it or leave it empty; if the column holds no dates, set {values.setting('category')}."
    order, reading = DateReading.learn(
        values, values.table.date_orders.get(values.position, date_order), remedy
    )
    days = reading.days(values, order)
    return DateColumn(values.name, values.position, order, _cycles(days[~np.isnan(days)]), reading)


def _cycles(days: Array) -> tuple[str, ...]:
    """The cycles that the dates cover well. For scattered dates, such as birthdays, they would be noise."""
    whole = np.unique(np.floor(days))
    span = whole[-1] - whole[0] + 1
    covered = {
        "day": np.ptp(days) > 0.9 and np.ptp((days % 1).round(6)) > 0,
        "week": span >= 2 * CYCLE_DAYS["week"] and 2 * len(whole) >= span,
        "year": span >= 365 and 31 * len(whole) >= span and span <= 20 * CYCLE_DAYS["year"],
    }
    return tuple(cycle for cycle, used in covered.items() if used)


def _categories(values: Values, declared: bool = False) -> CategoryColumn:
    return CategoryColumn(values.name, values.position, categories_among(values.categories, declared))


def _numbering(values: Values) -> str | None:
    """Sorted or distinct numbers may well be measurements, so it takes a telling name as well."""
    rows = np.flatnonzero(~values.blank)
    numbers = values.numerals.values[rows]
    if values.name is None:
        leads = values.table.textual and values.position == 0 and values.table.n_columns > 2
        suspect = leads and len(numbers) >= _MIN_UNNAMED_ID_ROWS
    else:
        suspect = may_be_id(values.name) and len(numbers) >= _MIN_ID_ROWS
    if not suspect or not np.isfinite(numbers).all() or (numbers % 1 != 0).any():
        return None
    is_shuffled_index = (values.name or "").lower() == "index"  # As `reset_index` leaves it.
    # Halves, because the difference of two huge numbers overflows.
    steps = np.diff((np.sort(numbers) if is_shuffled_index else numbers) / 2)
    counts_up = ((steps == 0.5) | (steps == np.diff(rows) / 2)).all()  # A gap may have had a number, or none.
    if counts_up and (values.name is not None or numbers[0] in (0, 1)):
        return "row numbers"
    named_id = is_named_id(values.name)
    return "ids" if named_id and len(np.unique(numbers)) >= 0.95 * len(numbers) else None


def _too_varied(values: Values, column: CategoryColumn) -> str | None:
    count, present = sum(map(bool, column.categories)), int((~values.absent).sum())
    if count == present >= _MIN_ID_ROWS and is_named_id(values.name):
        return "ids"
    if count > _MAX_CATEGORIES or (count > FEW_CATEGORIES and 2 * count > present):
        return "ids or free text"
    return None


def doubts(read: TrainingColumns, column: EncodedColumn, guessed: bool) -> list[Notice]:
    """What the caller should hear about a column. Unless its type was `guessed`, that is less."""
    values, label, notices = read(column.position), read.table.label(column.position), []
    if isinstance(column, NumberColumn):
        return list(column.reading.training_notices(values, read))
    if isinstance(column, UnusedColumn):
        wanted = "category" if _odd(values).any() or values.numerals.have(PADDED).any() else "number"
        remedy = "" if column.reason == "no values" else f" To use it, set {values.setting(wanted)}."
        if "free text" in column.reason:
            remedy += (
                " A string kernel, such as spectrum, can read it as text, as the default does free text."
            )
        message = f"Column {label} was left out: it holds {column.reason}.{remedy}"
        notices.append(Notice("column_left_out", message))
    if isinstance(column, CategoryColumn) and guessed and read.table.declared.get(column.position) != "coded":
        if len(by_value(values.categories)) > len(column.categories):
            message = (
                f"In column {label}, values that differ only in letter case or a final period count as one."
            )
            notices.append(Notice("merged_categories", message))
        if (row := _first_among_numbers(values)) is not None:
            message = (
                f"Column {label} looks like numbers, but was read as categories because "
                f"{values.table.place(row)} holds {shown(values.cells.values[row])}. "
                f"If it is a quantity, write it as bare numbers, or set {values.setting('number')}."
            )
            notices.append(Notice("numbers_as_categories", message))
    return notices


def _first_among_numbers(values: Values) -> int | None:
    odd = _odd(values)
    with_units = all(_WITH_UNIT.fullmatch(text) for text in values.categories if text)
    are_mostly_numbers = (~odd & ~values.blank).sum() >= odd.sum()
    return (
        int(np.argmax(odd if odd.any() else values.numerals.have(PADDED)))
        if with_units or are_mostly_numbers
        else None
    )
