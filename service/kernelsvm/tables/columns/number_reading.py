"""How a column writes its numbers: learned from the training rows, and then applied to any others."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice, shown
from kernelsvm.tables.columns.values import TrainingColumns, Values, usual_mark
from kernelsvm.tables.notation.numerals import (
    ANSWER,
    BAD,
    CLOCK,
    DOUBTFUL,
    GROUPED,
    MARK_FLAGS,
    OTHER_MARK,
    SECONDS,
    STORED,
)

# Written like units, but a number means something else without them.
_MULTIPLIERS = ("k", "K", "M", "B", "mn", "MM", "bn", "mio", "Mio", "mil", "Tsd", "Mrd")
_CHOOSE = "Set decimal to ',' if commas mark decimals, or to '.' if points do."


@dataclass(frozen=True)
class NumberReading:
    decimal: str | None = None  # None if training showed no mark.
    grouped: bool = False  # Training parted thousands with the other mark.
    unit: str | None = ""  # Empty for bare numbers. None if not known: then numbers count as they are stored.
    fractions: bool = False  # The numbers were bare and within -1 and 1, so 85% means 0.85.

    @classmethod
    def learn(cls, values: Values, columns: TrainingColumns, remedy: str = "") -> "NumberReading":
        """Refuses cells that are no numbers, or that have another unit than the rest."""
        numerals, unit = values.numerals, usual_unit(values)
        values.reject(numerals.have(BAD), "a number", "not_a_number", remedy)
        values.reject(odd_units(values), f"a number {_in(unit)} like the others", "not_a_number", remedy)
        if unit == "%":
            _refuse_unformatted_fractions(values)
        decimal = _decimal(values, columns)
        other = MARK_FLAGS[OTHER_MARK[decimal]] if decimal else 0
        is_thousands = numerals.have(DOUBTFUL) & numerals.have(other)
        grouped = is_thousands | (numerals.have(GROUPED) & ~numerals.have(other))
        fractions = not unit and not is_thousands.any() and not (abs(numerals.values) > 1).any()
        return cls(decimal, bool(grouped.any()), unit, fractions)

    def numbers(
        self, values: Values, shown_marks: Collection[str], remedy: str = "", yes_no: bool = False
    ) -> Array:
        """Finite, with NaN where one is missing. `shown_marks` are those that the request's cells prove."""
        numerals = values.numerals
        numbers = numerals.values
        if values.stored_numbers is None:
            bad = numerals.have(BAD) & ~numerals.have(ANSWER if yes_no else 0)
            values.reject(bad, "true or false" if yes_no else "a number", "not_a_number", remedy)
            if stated := values.table.decimal:
                rule = f"a number with the decimal mark {shown(stated)}"
                values.reject(numerals.proving(OTHER_MARK[stated]), rule, "not_a_number", remedy)
            if numerals.have(DOUBTFUL).any():
                numbers = np.where(self._are_thousands(values, shown_marks), np.rint(numbers * 1000), numbers)
            if numerals.units is not None:
                numbers = self._without_units(values, numerals.units, numbers)
        values.reject(np.isinf(numbers), "a finite number", "not_finite")
        return numbers

    def _are_thousands(self, values: Values, shown_marks: Collection[str]) -> Array:
        """Where the mark in a cell such as 1,250 or 1.250 parts thousands.

        Other cells can have it refused, and can settle one that alone would be refused. They cannot change
        what it means alone.
        """
        numerals, table = values.numerals, values.table
        written = {mark: numerals.have(DOUBTFUL) & numerals.have(flag) for mark, flag in MARK_FLAGS.items()}
        if table.decimal:
            return written[OTHER_MARK[table.decimal]]
        # A cell's own column speaks first, and then the others.
        own = {mark: np.any(numerals.proving(mark).reshape(-1, table.n_rows), axis=1) for mark in written}
        is_decimal = {
            mark: np.where(own["."] | own[","], own[mark], mark in shown_marks).repeat(table.n_rows)
            for mark in written
        }
        for mark, cells in written.items():
            if presumed := self._presumed(mark, usual_mark(table)):
                is_decimal[presumed] |= cells
        if (unclear := numerals.have(DOUBTFUL) & (is_decimal["."] == is_decimal[","])).any():
            at = int(np.argmax(unclear))
            why = "other cells differ from training in that" if is_decimal["."][at] else "nothing shows which"
            raise _ambiguous(values, at, f", and {why}")
        return (written["."] & is_decimal[","]) | (written[","] & is_decimal["."])

    def _presumed(self, written: str, usual: str | None) -> str | None:
        """The decimal mark for a cell with the `written` one, where the separator suggests `usual`."""
        if self.decimal:
            return written if written == usual and not self.grouped else self.decimal
        return usual if written == "," else None if usual == "," else "."

    def _without_units(self, values: Values, units: Array, numbers: Array) -> Array:
        if self.unit:
            wrong = ~np.isin(units, ["", self.unit, *[CLOCK] * (self.unit == SECONDS)])
            if wrong.any():
                remedy = f"Convert it from {shown(units[wrong][0])}: units are not converted."
                values.reject(wrong, f"a number {_in(self.unit)}, as in training", "wrong_unit", remedy)
            return numbers
        refused = [CLOCK] if self.unit is None else [CLOCK, *_MULTIPLIERS]
        values.reject(np.isin(units, refused), "a bare number, as in training", "not_a_number")
        by_column = units.reshape(-1, values.table.n_rows)
        first = by_column[np.arange(len(by_column)), (by_column != "").argmax(axis=1), None]
        mixed = ((by_column != "") & (by_column != first)).ravel()
        if mixed.any():
            rule = f"a number {_in(first[np.argmax(mixed) // values.table.n_rows, 0])} like those above"
            values.reject(mixed, rule, "wrong_unit", "Units are not converted.")
        are_fractions = values.numerals.have(STORED) if self.unit is None else self.fractions
        return np.where((units == "%") & are_fractions, numbers / 100, numbers)

    def notices(self, values: Values) -> Iterator[Notice]:
        """About what training did not settle for these cells."""
        numerals, table = values.numerals, values.table
        if not self.decimal and not table.decimal and usual_mark(table) == ".":
            yield from _guessed(values)
        if numerals.units is not None and not self.unit:
            for at, units in zip(values.positions, numerals.units.reshape(-1, table.n_rows), strict=True):
                if (unit := max(units)) == "%" and self.fractions:
                    message = f"{table.field} column {table.label(at)} has percentages, and training had "
                    yield Notice("unit_removed", message + "numbers up to 1. So 85% was read as 0.85.")
                elif unit not in ("", SECONDS):
                    yield _unit_removed(values, at, unit)

    def training_notices(self, values: Values, columns: TrainingColumns) -> Iterator[Notice]:
        if self.unit and self.unit != SECONDS:
            yield _unit_removed(values, values.position, self.unit)
        if not columns.decimal and not values.marks:
            yield from _guessed(values)

    def describe(self) -> dict[str, Any]:
        thousands = OTHER_MARK[self.decimal] if self.decimal and self.grouped else None
        facts = {"decimal": self.decimal, "thousands": thousands, "unit": self.unit}
        return {name: fact for name, fact in facts.items() if fact}


def usual_unit(values: Values) -> str:
    """The unit of most of a column's numbers, or "" if most are bare."""
    numerals = values.numerals
    if numerals.units is None:
        return ""
    # A zero is the same in any unit, and often goes without.
    told = (
        ~numerals.have(BAD) & ~np.isnan(numerals.values) & ((numerals.values != 0) | (numerals.units != ""))
    )
    counts = Counter(numerals.units[told].tolist())
    counts[SECONDS] += counts.pop(CLOCK, 0)
    return max(sorted(counts, reverse=True), key=counts.__getitem__)


def odd_units(values: Values) -> Array:
    if (units := values.numerals.units) is None:
        return np.zeros(len(values.numerals.values), bool)
    unit = usual_unit(values)
    return ~np.isin(units, ["", unit, *[CLOCK] * (unit == SECONDS)])


def _decimal(values: Values, columns: TrainingColumns) -> str | None:
    numerals, table = values.numerals, values.table
    if (numerals.have(STORED) | values.blank).all():
        return None
    if values.marks and not table.decimal:
        return max(values.marks, key=values.marks.__getitem__)
    if columns.decimal or not (doubtful := numerals.have(DOUBTFUL)).any():
        return columns.decimal
    # Semicolons are written with either mark. Other separators suggest nothing against a decimal point.
    unclear = doubtful if usual_mark(table) == "," else doubtful & numerals.have(MARK_FLAGS[","])
    if unclear.any() and table.separator not in (None, ","):
        raise _ambiguous(values, int(np.argmax(unclear)))
    return "."


def _refuse_unformatted_fractions(values: Values) -> None:
    numerals = values.numerals
    bare = numerals.have(STORED) & (numerals.units == "")
    if (numerals.have(STORED) & ~bare).any():
        size, remedy = abs(numerals.values), "Give the whole column one number format."
        values.reject(bare & (size > 0) & (size <= 1), "a percentage like the others", "wrong_unit", remedy)


def _in(unit: str) -> str:
    return f"in {shown(unit)}" if unit else "with no unit"


def _ambiguous(values: Values, at: int, why: str = "") -> Invalid:
    message = f"{values.quoted(at)}, whose mark could stand for decimals or thousands{why}. {_CHOOSE}"
    return Invalid(message, code="ambiguous_decimal", field=values.cells.locate(at)[0])


def _guessed(values: Values) -> Iterator[Notice]:
    if (cells := values.numerals.have(DOUBTFUL) & values.numerals.have(MARK_FLAGS[","])).any():
        message = f"{values.quoted(int(np.argmax(cells)))}, which was read with '.' as the decimal mark."
        yield Notice("decimal_guessed", f"{message} If commas mark decimals, set decimal to ','.")


def _unit_removed(values: Values, position: int, unit: str) -> Notice:
    column = f"{values.table.field} column {values.table.label(position)}"
    return Notice(
        "unit_removed", f"{column} has {shown(unit)} beside its numbers, which were read without it."
    )
