"""What a column can be. Each type turns a column's values into features, (n, width), with NaN for missing."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import isnan
from typing import Any, ClassVar, NamedTuple, get_type_hints

import numpy as np

from kernelsvm.arrays import Array, Column
from kernelsvm.errors import Notice
from kernelsvm.tables.columns.date_reading import DateReading, TimeReading
from kernelsvm.tables.columns.number_reading import NumberReading
from kernelsvm.tables.columns.values import Values
from kernelsvm.tables.notation.categories import NO_VALUE, CategoryIndex, digest, tidied
from kernelsvm.tables.notation.dates import is_date, parse_time
from kernelsvm.tables.notation.numerals import ANSWER, BAD, SECONDS, parse_numeral
from kernelsvm.tables.notation.vectors import parse_vector

CYCLE_DAYS = {"day": 1.0, "week": 7.0, "year": 365.2425}


@dataclass(frozen=True)
class EncodedColumn:
    """`position` is the place in the training table. A `reading` says how its cells are written."""

    type: ClassVar[str]
    name: str | None
    position: int

    @property
    def column(self) -> Column:
        return Column(self.name)

    def encode(self, values: Values, date_order: str | None) -> Array:
        """Numbers have none of their own: `features` reads many such columns at once."""
        raise NotImplementedError

    def missing(self, values: Values, features: Array) -> Array:
        return np.any(np.isnan(features), axis=1)

    def knows(self, text: str) -> bool | None:
        """Whether a cell that is not missing is one of its values; None if it cannot tell."""
        return None

    def notice(self, values: Values) -> Notice | None:
        """What the caller should know about how these values were encoded."""
        return None

    def describe(self) -> dict[str, Any]:
        return {"name": self.name, "position": self.position, "type": self.type}


@dataclass(frozen=True)
class NumberColumn(EncodedColumn):
    type: ClassVar[str] = "number"
    reading: NumberReading = NumberReading()  # noqa: RUF009 (it is frozen)

    def knows(self, text: str) -> bool:
        return parse_numeral(text).flags & (BAD | ANSWER) != BAD

    def describe(self) -> dict[str, Any]:
        reading = self.reading.describe()
        return super().describe() | ({"reading": reading} if reading else {})


@dataclass(frozen=True)
class BooleanColumn(NumberColumn):
    type: ClassVar[str] = "boolean"


@dataclass(frozen=True)
class VectorColumn(EncodedColumn):
    """Each cell is a list of `size` numbers, which are scaled together."""

    type: ClassVar[str] = "vector"
    size: int

    @property
    def column(self) -> Column:
        return Column(self.name, "vector", self.size)

    def encode(self, values: Values, date_order: str | None) -> Array:
        vectors = values.table.read_vectors(values.position)
        if vectors is None or vectors.shape[1] != self.size:
            vectors = self._cell_by_cell(values)
        values.reject(np.any(np.isinf(vectors), axis=1), "a list of finite numbers", "not_finite")
        return vectors

    def _cell_by_cell(self, values: Values) -> Array:
        vectors, faulty = np.full((values.table.n_rows, self.size), np.nan), []
        for row, cell in enumerate(values.cells.values):
            if (vector := parse_vector(cell)) and len(vector) == self.size:
                vectors[row] = vector
            elif not is_gap(cell):
                faulty.append(row)
        if faulty:
            first = parse_vector(values.cells.values[faulty[0]])
            length = f"The first such has {len(first):,}." if first else ""
            raise values.cells.refuse(faulty, f"a list of {self.size:,} numbers", "not_a_vector", length)
        return vectors

    def knows(self, text: str) -> bool:
        return parse_vector(text) is not None

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"size": self.size}


def is_gap(cell: Any) -> bool:
    return cell is None or cell != cell or (isinstance(cell, str) and cell.strip().lower() in NO_VALUE)


@dataclass(frozen=True)
class UnusedColumn(EncodedColumn):
    """Left out for a `reason`. It keeps its place, so that the positions in a kernel do not shift."""

    type: ClassVar[str] = "unused"
    reason: str

    @property
    def column(self) -> Column:
        return Column(self.name, width=0)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"reason": self.reason}


@dataclass(frozen=True)
class TextReading:
    composed: bool = True  # A letter and its accent become one character: Unicode's NFC.


@dataclass(frozen=True)
class TextColumn(EncodedColumn):
    """Kept as text, for a string kernel. It gives (n,) strings in place of features."""

    type: ClassVar[str] = "text"
    reading: TextReading = TextReading()

    @property
    def column(self) -> Column:
        return Column(self.name, "text", 0)

    def encode(self, values: Values, date_order: str | None) -> Array:
        if not self.reading.composed:
            return values.texts
        return np.array([unicodedata.normalize("NFC", text) for text in values.texts], object)

    def missing(self, values: Values, features: Array) -> Array:
        """Only null is: "NA" and "" are texts, and a file has no other way to write an empty one."""
        return np.array([cell is None or cell != cell for cell in values.cells.values]) & (
            not values.table.textual
        )


@dataclass(frozen=True)
class CategoryColumn(EncodedColumn):
    """One indicator for each of `categories`, where "" stands for missing. Any other value sets none."""

    type: ClassVar[str] = "category"
    categories: tuple[str, ...]

    @property
    def column(self) -> Column:
        return Column(self.name, "indicator", len(self.categories))

    @cached_property
    def index(self) -> CategoryIndex:
        return CategoryIndex(self.categories)

    def codes(self, values: Values) -> Array:
        return values.spread(list(map(self.index.find, values.categories)), np.intp)

    def encode(self, values: Values, date_order: str | None) -> Array:
        return self.codes(values)[:, None] == np.arange(len(self.categories))

    def missing(self, values: Values, features: Array) -> Array:
        return values.absent

    def knows(self, text: str) -> bool | None:
        return self.index.find(tidied(text)) >= 0 or None

    def notice(self, values: Values) -> Notice | None:
        unseen = np.flatnonzero((self.codes(values) < 0) & ~values.absent)
        if not len(unseen):
            return None
        more = f" The column has {len(unseen)} such values in all." if len(unseen) > 1 else ""
        message = (
            f"{values.quoted(int(unseen[0]))}, which training never saw, so it counts as none of the known "
            f"categories.{more}"
        )
        return Notice("unseen_category", message)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"categories": list(self.categories)}


@dataclass(frozen=True)
class CodeColumn(EncodedColumn):
    """A category as one number: its place among `categories`, or for any other value a digest of it."""

    type: ClassVar[str] = "code"
    categories: tuple[str, ...]

    @property
    def column(self) -> Column:
        return Column(self.name, "code")

    @cached_property
    def index(self) -> CategoryIndex:
        return CategoryIndex(self.categories)

    def encode(self, values: Values, date_order: str | None) -> Array:
        return values.spread([self._code(text) if text else np.nan for text in values.categories])[:, None]

    def _code(self, text: str) -> float:
        return at if self.categories and (at := self.index.find(text)) >= 0 else -1 - digest(text)

    def knows(self, text: str) -> bool | None:
        return self.index.find(tidied(text)) >= 0 or None

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"type": "category"}


def _on_circle(turns: Array) -> list[Array]:
    """Sine and cosine, so that the end of a cycle lies next to its start."""
    angle = 2 * np.pi * (turns % 1)
    # Rounding leaves sin(pi) at 1e-16, which scaling would blow up into a feature.
    return [np.sin(angle).round(12), np.cos(angle).round(12)]


@dataclass(frozen=True)
class TimeColumn(EncodedColumn):
    type: ClassVar[str] = "time"
    reading: TimeReading = TimeReading()  # noqa: RUF009 (it is frozen)

    @property
    def column(self) -> Column:
        return Column(self.name, "time", 2)

    def encode(self, values: Values, date_order: str | None) -> Array:
        return np.column_stack(_on_circle(self.reading.days(values)))

    def knows(self, text: str) -> bool:
        return not isnan(parse_time(text)[0]) or parse_numeral(text).unit == SECONDS

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"features": ["day_sin", "day_cos"], "reading": self.reading.describe()}


@dataclass(frozen=True)
class DateColumn(EncodedColumn):
    """Days since 1970, and the place in each of `cycles`. `order` is the training table's, if it had one."""

    type: ClassVar[str] = "date"
    order: str | None
    cycles: tuple[str, ...]
    reading: DateReading

    @property
    def column(self) -> Column:
        return Column(self.name, "date", 1 + 2 * len(self.cycles))

    def encode(self, values: Values, date_order: str | None) -> Array:
        days = self.reading.days(values, self.order, date_order)
        circles = [part for cycle in self.cycles for part in _on_circle(days / CYCLE_DAYS[cycle])]
        return np.column_stack([days, *circles])

    def knows(self, text: str) -> bool:
        return is_date(text)

    def describe(self) -> dict[str, Any]:
        circles = [f"{cycle}_{part}" for cycle in self.cycles for part in ("sin", "cos")]
        reading = {"date_order": self.order} | self.reading.describe()
        return super().describe() | {"features": ["days", *circles], "reading": reading}


class Target(NamedTuple):
    """Where the training table had its labels, and how it wrote them if they are numbers."""

    name: str | None
    position: int
    reading: NumberReading = NumberReading()


_BY_TYPE = {
    each.type: each
    for each in (
        NumberColumn,
        BooleanColumn,
        VectorColumn,
        UnusedColumn,
        TextColumn,
        CategoryColumn,
        CodeColumn,
        TimeColumn,
        DateColumn,
    )
}
_READINGS = {name: get_type_hints(each).get("reading", dict) for name, each in _BY_TYPE.items()}


_PLAIN_NUMBERS = NumberReading()


def column_to_state(column: EncodedColumn) -> dict[str, Any]:
    """Plain numbers go without their reading: a sparse table may have millions of such columns."""
    state = {"type": column.type} | {name: getattr(column, name) for name in column.__dataclass_fields__}
    if (reading := state.pop("reading", _PLAIN_NUMBERS)) != _PLAIN_NUMBERS:
        state["reading"] = dict(vars(reading))
    return state


def column_from_state(state: Mapping[str, Any]) -> EncodedColumn:
    fields = dict(state)
    kind = fields.pop("type")
    if "reading" in fields:
        fields["reading"] = _READINGS[kind](**fields["reading"])
    return _BY_TYPE[kind](**fields)
