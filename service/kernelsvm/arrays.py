"""The rows that kernels read, and the names of their columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.lazy import cached_property

Array: TypeAlias = NDArray[Any]
Matrix: TypeAlias = Any  # A 2-D NumPy array or a SciPy CSR array.
ColumnRef: TypeAlias = str | int


@dataclass(frozen=True)
class Rows:
    """Finite float64 `numbers` (n, d), dense or CSR, unscaled; and an (n,) object array per text column."""

    numbers: Matrix
    texts: tuple[Array, ...] = ()

    def __len__(self) -> int:
        return int(self.numbers.shape[0])

    @property
    def is_sparse(self) -> bool:
        return bool(sparse.issparse(self.numbers))

    @cached_property
    def mean_entries(self) -> float:
        """The numbers in a row that are not zero."""
        return (self.numbers.nnz if self.is_sparse else np.count_nonzero(self.numbers)) / max(len(self), 1)

    @cached_property
    def text_lengths(self) -> list[tuple[float, float]]:
        """For each text column, the mean length and the mean of its square."""
        lengths = (np.fromiter(map(len, text), float, len(text)) for text in self.texts)
        return [(each.sum() / max(len(self), 1), each @ each / max(len(self), 1)) for each in lengths]

    def take(self, index: Array | slice) -> "Rows":
        return Rows(self.numbers[index], tuple(text[index] for text in self.texts))


class Relations(NamedTuple):
    """What folds must respect, as a whole number for each row; (n,).

    Rows of one of the `groups` are held out together, and a row of a later `order` trains for no earlier one.
    """

    groups: Array | None = None
    order: Array | None = None

    def take(self, index: Array) -> "Relations":
        return Relations(*(None if each is None else each[index] for each in self))


UNRELATED = Relations()


@dataclass(frozen=True)
class Column:
    """One input column. A `number` is scaled, an `indicator` (one-hot) is not, and `text` has no numbers.

    The elements of a `vector` are scaled together. A `time` is a point on a circle, and a `date` is its
    days and then such a point for each of its cycles. A `code` is a category's number, and can only be equal.
    """

    name: str | None
    kind: Literal["number", "vector", "indicator", "text", "date", "time", "code"] = "number"
    width: int = 1


@dataclass(frozen=True)
class Layout:
    """Which of `Rows.numbers` belong to which column. Without `columns`, each is one unnamed column."""

    n_features: int
    columns: tuple[Column, ...] = ()

    @classmethod
    def of(cls, columns: Sequence[Column]) -> "Layout":
        return cls(sum(column.width for column in columns if column.kind != "text"), tuple(columns))

    @property
    def n_columns(self) -> int:
        return len(self.columns) or self.n_features

    @cached_property
    def owners(self) -> Array:
        """For each feature, the position of its column; (d,)."""
        if not self.columns:
            return np.arange(self.n_features)
        widths = [0 if column.kind == "text" else column.width for column in self.columns]
        return np.repeat(np.arange(len(widths)), widths)

    @cached_property
    def text_positions(self) -> list[int]:
        """The column of each of `Rows.texts`."""
        return [at for at, column in enumerate(self.columns) if column.kind == "text"]

    def is_kind(self, kind: str) -> Array:
        """For each feature, whether its column is of this kind; (d,)."""
        if not self.columns:
            return np.full(self.n_features, kind == "number")
        return np.array([column.kind == kind for column in self.columns])[self.owners]

    @cached_property
    def scalable(self) -> Array:
        """For each feature, whether it is centred and divided as a number is; (d,)."""
        return ~(self.is_kind("vector") | self.is_kind("indicator"))

    def features_of(self, kind: str) -> list[slice]:
        """The features of each named column of this kind."""
        places = (at for at, column in enumerate(self.columns) if column.kind == kind)
        return [slice(*np.searchsorted(self.owners, [at, at + 1]).tolist()) for at in places]

    def label(self, position: int) -> str:
        """A column as a message names it."""
        name = self.columns[position].name if self.columns else None
        return f"column {position if name is None else shown(name)}"

    def position(self, ref: ColumnRef, field: str) -> int:
        """The position of the column with this name (letter case aside) or this position."""
        if isinstance(ref, int):
            if not -self.n_columns <= ref < self.n_columns:
                message = f"{field} reads column {ref}, but the rows have {self.n_columns} (counted from 0)."
                raise Invalid(message, code="unknown_column", field=field)
            return ref % self.n_columns
        names = {column.name: at for at, column in enumerate(self.columns) if column.name is not None}
        alike = [at for name, at in names.items() if name.casefold() == ref.casefold()]
        if ref in names or len(alike) == 1:
            return names.get(ref, alike[0])
        hint = suggestion(ref, names) if names else " The rows have no column names: use a position."
        message = f"{field} reads column {shown(ref)}, which the rows do not have.{hint}"
        raise Invalid(message, code="unknown_column", field=field)
