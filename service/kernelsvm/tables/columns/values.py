"""One column's cells under each reading that they may have. Every distinct spelling is read once."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, shown
from kernelsvm.options.reading import DATE_ORDERS
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.columns.dates import parse_date, parse_time
from kernelsvm.tables.number_text import Parsed, parse_number
from kernelsvm.tables.table import Table

# Fewer words than among numbers: "none" and "-" are often categories.
_NO_VALUE = frozenset({"", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"})
_TRUTHS = {"true": 1.0, "false": 0.0}
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u2010\u2013\u2014", "''\"\"---")
# A leading zero marks a code: "01" is not "1".
_PLAIN_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9]\d{0,30})(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d{1,3})?", re.ASCII)


def plain_number(text: str, decimal: str = ".") -> int | float | None:
    """The number that `text` spells as a program would write it; whole numbers exactly, as int."""
    if decimal != "." and "." in text:
        return None
    text = text.replace(decimal, ".")
    if not _PLAIN_NUMBER.fullmatch(text):
        return None
    if text.lstrip("+-").isdigit():
        return int(text)
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else repr(value).lower()


class Values:
    """The column of `table` at `position`. Arrays have one entry a row, unless they say otherwise."""

    def __init__(self, table: Table, position: int) -> None:
        self.table = table
        self.position = position
        self.name = table.name(position)

    @cached_property
    def cells(self) -> Cells:
        return self.table.cells(self.position)

    @property
    def spellings(self) -> list[str]:
        """The distinct cells as text, so that JSON and files are read by the same rules."""
        return self._factors[0]

    def spread(self, per_spelling: Sequence[Any] | Array, dtype: type = np.float64) -> Array:
        return np.asarray(per_spelling, dtype=dtype)[self._factors[1]]

    @cached_property
    def _factors(self) -> tuple[list[str], Array]:
        texts = self.cells.values
        if self.cells.types != {str} or not self.table.textual:
            rule = "a number, a text, a boolean or null"
            self.cells.require({"number", "boolean", "text", "missing"}, rule, "invalid_cell")
            texts = list(map(_as_text, texts))
        codes = {text: code for code, text in enumerate(dict.fromkeys(texts))}
        return list(codes), np.fromiter(map(codes.__getitem__, texts), np.intp, len(texts))

    @cached_property
    def texts(self) -> Array:
        """The strings as they were sent, and any other cell as it is spelt."""
        pairs = zip(self.cells.values, self.spread(self.spellings, object), strict=True)
        return np.array([cell if isinstance(cell, str) else spelling for cell, spelling in pairs], object)

    @cached_property
    def absent(self) -> Array:
        return self.spread([text.lower() in _NO_VALUE for text in self.spellings], bool)

    @cached_property
    def clean_numbers(self) -> Array | None:
        """The numbers, if the source can give them in bulk."""
        return self.table.read_numbers(self.position)

    @cached_property
    def parsed(self) -> Parsed:
        """The cells as numbers; true and false count as 1 and 0."""
        if self.clean_numbers is not None:
            return Parsed(self.clean_numbers, np.zeros(self.table.n_rows, bool))
        decimal = self.table.decimal
        read = [_TRUTHS.get(text.lower(), parse_number(text, decimal)) for text in self.spellings]
        return Parsed(self.spread(read), self.spread([number is None for number in read], bool))

    @property
    def are_booleans(self) -> bool:
        return self.clean_numbers is None and {t.lower() for t in self.spellings} - _NO_VALUE <= set(_TRUTHS)

    def numbers(self, remedy: str = "") -> Array:
        """Finite numbers, with NaN where one is missing."""
        numbers, bad = self.parsed
        self.reject(bad, "a number", "not_a_number", remedy)
        self.reject(np.isinf(numbers), "a finite number", "not_finite")
        return numbers

    @cached_property
    def categories(self) -> list[str]:
        """For each spelling, the category that it names; empty if it is missing."""
        return [self._category(text) for text in self.spellings]

    def _category(self, text: str) -> str:
        if text.lower() in _NO_VALUE:
            return ""
        if (number := plain_number(text, self.table.decimal)) is not None:
            return repr(number)
        return " ".join(unicodedata.normalize("NFKC", text).translate(_STRAIGHT).split())

    @cached_property
    def times(self) -> Array:
        """The part of the day that has passed; NaN for a cell that is no time."""
        return self.spread([parse_time(text) for text in self.spellings])

    @cached_property
    def moments(self) -> Array:
        """Days since 1970 under each of `DATE_ORDERS`, (n, 3); NaN for a cell that is no date."""
        return self.spread([parse_date(text) for text in self.spellings])

    @cached_property
    def blank(self) -> Array:
        """Where a column of numbers, dates or times has no value."""
        return np.isnan(self.parsed.values) & ~self.parsed.bad

    def date_order(self) -> str | None:
        """The order that the cells prove, or None if it makes no difference. Refuses to guess."""
        valid = ~np.isnan(self.moments)
        counts = valid.sum(axis=0)
        best = np.flatnonzero(counts == counts.max())
        if len(best) == len(DATE_ORDERS) and (self.moments == self.moments[:, :1])[valid].all():
            return None
        fitting = self.moments[:, best]
        differs = (fitting != fitting[:, :1]).any(axis=1) & valid[:, best].any(axis=1)
        if not differs.any():
            return DATE_ORDERS[best[0]] if len(best) == 1 else None
        row = int(np.argmax(differs))
        orders = " or ".join(f'"{DATE_ORDERS[at]}"' for at in best)
        field, place = self.cells.locate(row)
        message = (
            f"{place} holds {shown(self.cells.values[row])}, and no date in the column shows which part is "
            f"the day and which the month. Set date_order to {orders}."
        )
        raise Invalid(message, code="ambiguous_date", field=field)

    def days(self, order: str | None, remedy: str = "") -> Array:
        """Days since 1970, with NaN where a date is missing."""
        order = order or self.date_order()
        read = ~np.isnan(self.moments)
        self.reject(~read.any(axis=1) & ~self.blank, "a date such as 2024-01-31", "not_a_date", remedy)
        at = DATE_ORDERS.index(order) if order else int(np.argmax(read.sum(axis=0)))
        rule = f'a date in the order "{DATE_ORDERS[at]}"'
        remedy = "Write the column's dates in one order, and name it in date_order."
        self.reject(~read[:, at] & ~self.blank, rule, "not_a_date", remedy)
        return self.moments[:, at]

    def reject(self, faulty: Array, rule: str, code: str, remedy: str = "") -> None:
        """Refuse the rows that are `faulty`, if there are any."""
        if faulty.any():
            raise self.cells.refuse(np.flatnonzero(faulty).tolist(), rule, code, remedy)

    def setting(self, column_type: str) -> str:
        """The option that gives this column a type, for a message."""
        key = shown(self.name)[1:-1] if self.name else self.position
        return f'column_types {{"{key}": "{column_type}"}}'
