"""How each kind of column is compared. Equal values give 1, and a gap on either side gives 0."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeAlias

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.kernels.builtin.products import unit_rows
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.mixed import loops
from kernelsvm.kernels.mixed.trigrams import Rarity, Trigrams
from kernelsvm.kernels.widths import spaced

# add(queries, stored, positions, out): some of the queries meet some of the rows that `store` has read.
Adder: TypeAlias = Callable[[slice, Mapping[str, Array], Array, Array], None]

# Row numbers in a text's index have 16 bits.
MOST_ROWS = 2**16
_SCALE_ROWS, _RARITY_ROWS, _RARITY_LETTERS = 400, 200_000, 5_000_000
# Where all numbers are equal, this share of their size stands in for a typical difference.
_CONSTANT_UNIT = 0.125


@dataclass(frozen=True)
class Part(ABC):
    """Reads `width` features of `Rows.numbers` from `first`; for text, `Rows.texts[first]`."""

    kind: ClassVar[str]
    first: int
    width: int

    @classmethod
    def fit(cls, rows: Rows, first: int, width: int) -> Self:
        return cls(first, width)

    def store(self, rows: Rows) -> dict[str, Array]:
        """What the rows' side of a comparison reads."""
        return {"values": np.ascontiguousarray(self._numbers(rows).T)}

    @abstractmethod
    def adder(self, queries: Rows, weight: float) -> Adder: ...

    def work(self, queries: Rows) -> float:
        """The operations for a pair."""
        return 10 * self.width

    def _numbers(self, rows: Rows) -> Array:
        return rows.numbers[:, self.first : self.first + self.width]


@dataclass(frozen=True)
class Numbers(Part):
    """The mean over its features of 1 / (1 + |x - y| / s), with s the median difference of unequal values.

    Unlike an exponential, it still ranks values that are far beyond all others.
    """

    kind = "number"
    scales: tuple[float, ...] = ()

    @classmethod
    def fit(cls, rows: Rows, first: int, width: int) -> Self:
        return cls(first, width, tuple(map(_typical_difference, rows.numbers[:, first : first + width].T)))

    def adder(self, queries: Rows, weight: float) -> Adder:
        asked = frozen(self._numbers(queries).T, np.float64)

        def add(down: slice, stored: Mapping[str, Array], positions: Array, out: Array) -> None:
            for own, theirs, scale in zip(
                asked, frozen(stored["values"], np.float64), self.scales, strict=True
            ):
                loops.add_nearness(own[down], theirs, positions, 1 / scale, weight / self.width, out)

        return add


def _typical_difference(column: Array) -> float:
    values = np.sort(column[~np.isnan(column)])
    if not len(values) or values[0] / 2 == values[-1] / 2:
        return max(_CONSTANT_UNIT * float(abs(values).max(initial=0)), 1e-300) if values.any() else 1.0
    halves = values[spaced(len(values), _SCALE_ROWS)] / 2  # The difference of two huge numbers overflows.
    differences = halves[:, None] - halves
    return 2 * float(np.clip(np.median(differences[differences > 0]), 1e-300, 1e300))


@dataclass(frozen=True)
class Categories(Part):
    """1 where two codes are equal."""

    kind = "category"

    def adder(self, queries: Rows, weight: float) -> Adder:
        asked = frozen(self._numbers(queries)[:, 0], np.float64)
        return lambda down, stored, positions, out: loops.add_matches(
            asked[down], frozen(stored["values"][0], np.float64), positions, weight, out
        )


@dataclass(frozen=True)
class Vectors(Part):
    """The cosine."""

    kind = "vector"

    def store(self, rows: Rows) -> dict[str, Array]:
        take_memory(32 * len(rows) * self.width)
        return {"values": unit_rows(np.nan_to_num(self._numbers(rows)))}

    def adder(self, queries: Rows, weight: float) -> Adder:
        asked = frozen(self.store(queries)["values"], np.float64)
        return lambda down, stored, positions, out: loops.add_products(
            asked[down], frozen(stored["values"], np.float64), positions, weight, out
        )

    def work(self, queries: Rows) -> float:
        return 2 * self.width


_STORED_TEXT = {"grams": np.int64, "starts": np.int64, "holders": np.uint16, "factors": np.float64}


@dataclass(frozen=True)
class Texts(Part):
    """The cosine between sets of trigrams, in which the rare ones weigh more."""

    kind = "text"
    rarity: Any = ()  # A `Rarity`'s fields.

    @classmethod
    def fit(cls, rows: Rows, first: int, width: int) -> Self:
        count = min(_RARITY_ROWS, math.ceil(_RARITY_LETTERS / (1 + rows.text_lengths[first][0])))
        return cls(first, width, tuple(Rarity.among(rows.texts[first][spaced(len(rows), count)])))

    def store(self, rows: Rows) -> dict[str, Array]:
        """An index from each trigram to the rows that hold it, so a pair costs only what it has in common."""
        assert len(rows) <= MOST_ROWS
        grams = Trigrams.of(rows.texts[self.first])
        arrays = (
            *grams.distinct(),
            grams.owners.astype(np.uint16),
            Rarity(*self.rarity).weigh(grams, len(rows))[1],
        )
        return dict(zip(_STORED_TEXT, arrays, strict=True))

    def adder(self, queries: Rows, weight: float) -> Adder:
        grams = Trigrams.of(queries.texts[self.first])
        squares, factors = Rarity(*self.rarity).weigh(grams, len(queries))
        order = np.argsort(grams.owners, kind="stable")
        asked = grams.keys[order], (weight * squares * factors[grams.owners])[order]
        ends = np.searchsorted(grams.owners[order], np.arange(len(queries) + 1))

        def add(down: slice, stored: Mapping[str, Array], positions: Array, out: Array) -> None:
            own = tuple(frozen(stored[name], dtype) for name, dtype in _STORED_TEXT.items())
            loops.add_shared_grams(ends[down.start : down.stop + 1], asked, own, positions, out)

        return add

    def work(self, queries: Rows) -> float:
        return 15 + queries.text_lengths[self.first][0]
