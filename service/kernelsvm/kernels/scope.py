"""The columns that one part of a kernel may read, and how they are scaled for it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, ColumnRef, Layout, Matrix, Rows
from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels.engine.terms import Graph
from kernelsvm.kernels.engine.views import View, dense
from kernelsvm.kernels.extremes import bounded, bounded_matrix
from kernelsvm.kernels.scaling import Scaling

# Up to so many, a dense copy is quicker than SciPy's conversion, and takes little memory.
_FEW_CELLS = 2**19


@dataclass
class Reads:
    """What the parts of a kernel turned out to read: scaled numbers, and which features raw."""

    scaled: bool = False
    raw: list[Array] = field(default_factory=list)


@dataclass(frozen=True)
class Scope:
    layout: Layout
    scaling: Scaling | None
    mostly_zero: bool
    path: str = "kernel"
    chosen: tuple[int, ...] | None = None  # positions in `layout`; None for all
    graph: Graph = field(default_factory=Graph)
    reads: Reads = field(default_factory=Reads)
    far_from_zero: tuple[int, ...] = ()  # Features, in rows that are mostly zeros.

    @property
    def positions(self) -> Sequence[int]:
        return range(self.layout.n_columns) if self.chosen is None else self.chosen

    @cached_property
    def features(self) -> Array:
        """The columns of `Rows.numbers` that are in scope, in the order chosen."""
        owners = self.layout.owners
        if self.chosen is None:
            return np.arange(len(owners))
        firsts, ends = np.searchsorted(owners, self.chosen), np.searchsorted(owners, self.chosen, "right")
        return np.concatenate([np.arange(0), *map(np.arange, firsts, ends)])

    def inside(self, name: str) -> "Scope":
        return replace(self, path=f"{self.path}.{name}")

    def position(self, ref: ColumnRef, place: str) -> int:
        """The layout's position for a name, or for a position among the columns in scope."""
        if self.chosen is None:
            return self.layout.position(ref, place)
        if isinstance(ref, int):
            return self.chosen[Layout(len(self.chosen)).position(ref, place)]
        position = self.layout.position(ref, place)
        if position not in self.chosen:
            message = f"{place} reads column {shown(ref)}, which an enclosing `columns` leaves out."
            raise Invalid(message, code="unknown_column", field=place)
        return position

    def select(self, columns: Sequence[ColumnRef] | None) -> "Scope":
        if columns is None:
            return self
        return self.only([self.position(ref, f"{self.path}.columns") for ref in columns])

    def only(self, positions: Sequence[int]) -> "Scope":
        return replace(self, chosen=tuple(positions))

    def refuse_text(self) -> None:
        """For a part that reads numbers, and would pass over a text column that it was told to read."""
        for at in self.positions if self.layout.columns else ():
            if self.layout.columns[at].kind == "text":
                place = f"{self.path}.columns"
                message = (
                    f"{place} names {self.layout.label(at)}, which is text for a string kernel, but "
                    f"{self.path} reads only numbers and categories. Take it out of {place}."
                )
                raise Invalid(message, code="invalid_kernel", field=place)

    def per_feature(self, values: Sequence[float], name: str) -> Array:
        """One value for each column in scope -> one for each of their features."""
        if len(values) != len(self.positions):
            place = f"{self.path}.{name}"
            message = f"{place} needs one value for each of {len(self.positions)} columns, got {len(values)}."
            raise Invalid(message, code="invalid_kernel", field=place)
        widths = np.bincount(self.layout.owners, minlength=self.layout.n_columns)
        return np.repeat(np.asarray(values, float), widths[np.asarray(self.positions)])

    def scaling_for(self, *, raw: bool) -> Scaling | None:
        return self.scaling if self.scaling and (self.scaling.everywhere or not raw) else None

    def vector(self, *, raw: bool = False) -> View:
        """The features in scope. A part that asks for `raw` ones has them scaled only at the user's word."""
        features, whole = self.features, self.chosen is None
        if not len(features):
            raise Invalid(
                f"{self.path} has no numeric column to read.", code="invalid_kernel", field=self.path
            )

        def read(rows: Rows) -> Matrix:
            return rows.numbers if whole else rows.numbers[:, features]

        plain = View(("columns", self.chosen), len(features), read, self.mostly_zero)
        scaling = self.scaling_for(raw=raw)
        if scaling is None:
            self.reads.raw.append(features)
        self.reads.scaled |= scaling is not None
        view = self._scaled(plain, features, scaling)
        if not self.far_from_zero or not (is_far := np.isin(features, self.far_from_zero)).any():
            return view
        positions = np.flatnonzero(is_far)
        far = plain.map("far from zero", lambda matrix: dense(matrix[:, positions]), len(positions))
        rest = view.uncentred or view
        rest = rest.map("near zero", lambda matrix: _without(matrix, is_far), rest.width, mostly_zero=True)
        far = self._scaled(far, features[positions], scaling)
        return replace(view, split=(far, positions, rest))

    @staticmethod
    def _scaled(plain: View, features: Array, scaling: Scaling | None) -> View:
        if scaling is None:
            return plain
        centre, spread = scaling.centre[features], scaling.spread[features]
        bounds = None if scaling.bounds is None else scaling.bounds[:, features]
        scaled = plain.map(
            "scaled", lambda matrix: _standardised(matrix, centre, spread, bounds), plain.width
        )
        if not plain.mostly_zero:
            return scaled
        uncentred = plain.map(
            "divided", lambda matrix: _divided(matrix, spread, bounds), plain.width, mostly_zero=True
        )
        moves_zeros = centre if bounds is None else centre != bounded(np.zeros(1), bounds)
        return replace(scaled, uncentred=uncentred) if moves_zeros.any() else uncentred


def _standardised(matrix: Matrix, centre: Array | float, spread: Array, bounds: Array | None) -> Array:
    centred = (dense(matrix) if bounds is None else bounded_matrix(dense(matrix), bounds)) - centre
    centred /= spread
    return centred


def _divided(matrix: Matrix, spread: Array, bounds: Array | None) -> Matrix:
    if not sparse.issparse(matrix) and matrix.size <= _FEW_CELLS:
        return _standardised(matrix, 0.0 if bounds is None else bounded(np.zeros(1), bounds), spread, bounds)
    rows = sparse.csr_array(matrix)
    rows = rows if bounds is None else bounded_matrix(rows, bounds)
    return sparse.csr_array((rows.data / spread[rows.indices], rows.indices, rows.indptr), rows.shape)


def _without(matrix: Matrix, is_dropped: Array) -> Matrix:
    if not sparse.issparse(matrix):
        return np.where(is_dropped, 0.0, matrix)
    rows = sparse.csr_array(matrix, copy=True)
    rows.data[is_dropped[rows.indices]] = 0
    rows.eliminate_zeros()
    return rows
