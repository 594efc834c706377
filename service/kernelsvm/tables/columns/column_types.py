"""What a column can be. Each type turns a column's values into features, (n, width), with NaN for missing."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from kernelsvm.arrays import Array, Column
from kernelsvm.errors import Notice, shown
from kernelsvm.tables.columns.values import Values

CYCLE_DAYS = {"day": 1.0, "week": 7.0, "year": 365.2425}


@dataclass(frozen=True)
class EncodedColumn:
    """`position` is the place in the training table. Unless a type says otherwise, it is one number."""

    type: ClassVar[str]
    name: str | None
    position: int

    @property
    def column(self) -> Column:
        return Column(self.name)

    def encode(self, values: Values, date_order: str | None) -> Array:
        return values.numbers("Correct it, or leave it empty if it is not known.")[:, None]

    def missing(self, values: Values) -> Array:
        return values.blank

    def notice(self, values: Values) -> Notice | None:
        """What the caller should know about how these values were encoded."""
        return None

    def describe(self) -> dict[str, Any]:
        return {"name": self.name, "position": self.position, "type": self.type}


@dataclass(frozen=True)
class NumberColumn(EncodedColumn):
    type: ClassVar[str] = "number"


@dataclass(frozen=True)
class BooleanColumn(NumberColumn):
    type: ClassVar[str] = "boolean"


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
class TextColumn(EncodedColumn):
    """Kept letter for letter, for a string kernel. It gives (n,) strings in place of features."""

    type: ClassVar[str] = "text"

    @property
    def column(self) -> Column:
        return Column(self.name, "text", 0)

    def encode(self, values: Values, date_order: str | None) -> Array:
        return values.texts

    def missing(self, values: Values) -> Array:
        """Only null is: "NA" and "" are texts, and a file has no other way to write an empty one."""
        return np.array([cell is None for cell in values.cells.values]) & (not values.table.textual)


def category_key(category: str) -> str:
    """Letter case and a final period tell apart only short codes, such as the genotypes Aa and AA."""
    return category.casefold().removesuffix(".") if len(category) > 2 else category


@dataclass(frozen=True)
class CategoryColumn(EncodedColumn):
    """One indicator for each of `categories`, where "" stands for missing. Any other value sets none."""

    type: ClassVar[str] = "category"
    categories: tuple[str, ...]

    @property
    def column(self) -> Column:
        return Column(self.name, "indicator", len(self.categories))

    @cached_property
    def _places(self) -> dict[str, int]:
        """Where each key is; a short code in another case counts too if nothing else is spelt that way."""
        folded = [category.casefold() for category in self.categories]
        loose = {key: at for at, key in enumerate(folded) if len(key) <= 2 and folded.count(key) == 1}
        return loose | {category_key(category): at for at, category in enumerate(self.categories)}

    def _codes(self, values: Values) -> Array:
        places = self._places
        codes = [
            places.get(category_key(each), places.get(each.casefold(), -1)) for each in values.categories
        ]
        return values.spread(codes, np.intp)

    def encode(self, values: Values, date_order: str | None) -> Array:
        return self._codes(values)[:, None] == np.arange(len(self.categories))

    def missing(self, values: Values) -> Array:
        return values.absent

    def notice(self, values: Values) -> Notice | None:
        unseen = np.flatnonzero((self._codes(values) < 0) & ~values.absent)
        if not len(unseen):
            return None
        row = int(unseen[0])
        more = f" The column has {len(unseen)} such values in all." if len(unseen) > 1 else ""
        message = (
            f"{values.cells.locate(row)[1]} holds {shown(values.cells.values[row])}, which training never "
            f"saw, so it counts as none of the known categories.{more}"
        )
        return Notice("unseen_category", message)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"categories": list(self.categories)}


def _on_circle(turns: Array) -> list[Array]:
    """Sine and cosine, so that the end of a cycle lies next to its start."""
    angle = 2 * np.pi * (turns % 1)
    # Rounding leaves sin(pi) at 1e-16, which scaling would blow up into a feature.
    return [np.sin(angle).round(12), np.cos(angle).round(12)]


@dataclass(frozen=True)
class TimeColumn(EncodedColumn):
    type: ClassVar[str] = "time"

    @property
    def column(self) -> Column:
        return Column(self.name, width=2)

    def encode(self, values: Values, date_order: str | None) -> Array:
        values.reject(np.isnan(values.times) & ~values.blank, "a time such as 18:30", "not_a_time")
        return np.column_stack(_on_circle(values.times))

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"features": ["day_sin", "day_cos"]}


@dataclass(frozen=True)
class DateColumn(EncodedColumn):
    """Days since 1970, and the place in each of `cycles`. `order` is the training table's, if it had one."""

    type: ClassVar[str] = "date"
    order: str | None
    cycles: tuple[str, ...]

    @property
    def column(self) -> Column:
        return Column(self.name, width=1 + 2 * len(self.cycles))

    def encode(self, values: Values, date_order: str | None) -> Array:
        days = values.days(date_order or self.order)
        circles = [part for cycle in self.cycles for part in _on_circle(days / CYCLE_DAYS[cycle])]
        return np.column_stack([days, *circles])

    def describe(self) -> dict[str, Any]:
        circles = [f"{cycle}_{part}" for cycle in self.cycles for part in ("sin", "cos")]
        return super().describe() | {"features": ["days", *circles]}


BY_TYPE = {
    each.type: each
    for each in (
        NumberColumn,
        BooleanColumn,
        UnusedColumn,
        TextColumn,
        CategoryColumn,
        TimeColumn,
        DateColumn,
    )
}
