"""The kernel whose values the caller has worked out already."""

from dataclasses import dataclass

import numpy as np

from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.engine.terms import Side, Term
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.parameters import BadParameter
from kernelsvm.kernels.scope import Scope


class _Given:
    """A row's numbers are its kernel values against the basis rows, in their order."""

    cost = 50.0

    def read(self, rows: Rows, basis_state: Matrix) -> Matrix:
        return rows.numbers

    def row_work(self, rows: Rows) -> float:
        return 0.0

    def pair_work(self, rows: Rows, others: Rows) -> float:
        return self.cost

    def block(self, left: Side, right: Side) -> Array:
        if not right.is_basis:
            return self.block(right, left).T
        n_values, n_basis = left.state.shape[1], right.state.shape[0]
        if n_values != n_basis:
            message = f"A precomputed row needs one value for each of {n_basis} rows, got {n_values}."
            raise Invalid(message, code="not_square", field="X")
        return dense(left.state[np.ix_(left.positions, right.positions)])

    def diagonal(self, side: Side) -> Array:
        n_rows, n_values = side.state.shape
        if not side.is_basis or n_rows != n_values:
            message = "Precomputed rows hold k(x, x) only when they are the whole, square Gram matrix."
            raise Invalid(message, code="not_square", field="X")
        return side.state.diagonal()[side.positions]


@dataclass(frozen=True, kw_only=True)
class Precomputed(Kernel):
    type = "precomputed"
    family = "precomputed"
    definition = "X[i][j] is the kernel of row i and training row j"
    precomputed = True

    def __post_init__(self) -> None:
        if self.columns is not None:
            raise BadParameter("columns", "does not apply to a precomputed kernel.")

    def term(self, scope: Scope) -> Term:
        return scope.graph.lookup(_Given())

    @property
    def positive_semidefinite(self) -> bool:
        return False
