"""The fitted functions: f_t(x) = sum_i coefficients[i, t] k(support_i, x) + bias[t]."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Basis, Coefficients, FeatureSpace, Rows
from kernelsvm.kernels.basis import PRECISIONS
from kernelsvm.kernels.widths import spaced
from kernelsvm.learning.tasks.voting import class_pairs

BATCH_CELLS = 2**21
_BYTES_A_VALUE = 40  # With what turns it into votes and probabilities.
# float32 is used where, on so many support vectors, it is within this share of the largest value.
_FLOAT32_PROBES, _FLOAT32_ERROR = 32, 1e-3


@dataclass(frozen=True, eq=False)
class Expansion:
    """Any number of functions over one set of support vectors, so that each kernel value is computed once.

    If `by_class`, `coefficients` has a column for each class, and a pair's are its second's less its first's.
    """

    space: FeatureSpace
    support: Rows  # Unscaled, in training order.
    training_rows: Array  # (n_support,) Where each stood in the training data.
    at_bound: Array  # (n_support,) Whether its multiplier reached its cost, in any function.
    coefficients: Matrix  # (n_support, n_functions) CSR; signed.
    bias: Array  # (n_functions,)
    by_class: bool = False

    def of_functions(self, columns: Array) -> Array:
        """From one value for each column of `coefficients` to one for each function, on the last axis."""
        if not self.by_class:
            return columns
        first, second = class_pairs(self.coefficients.shape[1])
        return columns[..., second] - columns[..., first]

    def multipliers(self, functions: Array) -> Array:
        """The coefficients of these functions; (len(functions), n_support)."""
        if not self.by_class:
            return self._by_column[functions].toarray()
        first, second = class_pairs(self.coefficients.shape[1])[:, functions]
        return (self._by_column[second] - self._by_column[first]).toarray()

    @cached_property
    def _by_column(self) -> Matrix:
        return self.coefficients.T.tocsr()

    @cached_property
    def basis(self) -> Basis:
        return self.space.basis(self.support)

    @cached_property
    def _prepared(self) -> Coefficients:
        return Coefficients.of(self.coefficients)

    @cached_property
    def _survives_float32(self) -> bool:
        """Rows far from their centre, beside the distances that matter, lose those to rounding."""
        if not len(self.support):
            return True
        probes = self.support.take(spaced(len(self.support), _FLOAT32_PROBES))
        exact, rounded = (self.basis.weighted_sums(self._prepared, probes, each) for each in PRECISIONS)
        return bool(abs(rounded - exact).max() <= _FLOAT32_ERROR * abs(exact).max())

    def _usable(self, precision: str) -> str:
        return precision if precision == "float64" or self._survives_float32 else "float64"

    def values(self, rows: Rows, precision: str = "float64") -> Array:
        """(n, d) -> (n, n_functions)."""
        return np.concatenate([values for _, values in self.batches(rows, precision)])

    def batches(self, rows: Rows, precision: str = "float64") -> Iterator[tuple[slice, Array]]:
        """`values`, a block of rows at a time. Class pairs grow with the square of the classes."""
        most_rows, precision = max(1, BATCH_CELLS // len(self.bias)), self._usable(precision)
        for first, block in self.basis.blocks(self.against_support(rows), most_rows):
            take_memory(_BYTES_A_VALUE * len(block) * len(self.bias))
            sums = self.basis.weighted_sums(self._prepared, block, precision, first)
            yield slice(first, first + len(block)), self.of_functions(sums) + self.bias

    def work(self, rows: Rows, n_rows: int) -> float:
        """The operations of `values` for `n_rows` such rows."""
        return self.basis.sums_work(self._prepared, rows, n_rows)

    def against_support(self, rows: Rows) -> Rows:
        """Rows as `basis` reads them: of precomputed kernel values, only those for the support vectors."""
        width, n_training = rows.numbers.shape[1], self.space.layout.n_features
        if not self.space.kernel.precomputed or width == len(self.support):
            return rows
        if width != n_training:
            raise Invalid(
                f"With a precomputed kernel, a row of X must hold one value per training row ({n_training}) "
                f"or per support vector ({len(self.support)}), got {width}.",
                field="X",
            )
        take_memory(8 * len(rows) * len(self.support))
        return Rows(rows.numbers[:, self.training_rows])

    @property
    def n_weights(self) -> int:
        """How many numbers `weights` holds; 0 for a kernel with no explicit features."""
        features = self.space.features(self.support.take(slice(1)))
        return 0 if features is None else int(features.shape[1]) * len(self.bias)

    def weights(self) -> tuple[Array, Array] | None:
        """w (n_functions, p) and b (n_functions,) with f(x) = w . phi(x) + b; for `linear`, x is raw."""
        with np.errstate(all="ignore"):
            found = self.space.weights(self.support, self.coefficients)
            found = found and (self.of_functions(found[0].T).T, self.of_functions(found[1]) + self.bias)
        # Undoing the scaling of a column as narrow as 1e-310 overflows.
        return found if found and all(np.isfinite(part).all() for part in found) else None

    def to_state(self) -> dict[str, Any]:
        return {
            "space": self.space.to_state(),
            "support_numbers": matrix_state(self.support.numbers),
            "support_texts": [text.tolist() for text in self.support.texts],
            "training_rows": self.training_rows,
            "at_bound": self.at_bound,
            "coefficients": matrix_state(self.coefficients),
            "bias": self.bias,
            "by_class": self.by_class,
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Expansion":
        texts = tuple(np.array(text, dtype=object) for text in state["support_texts"])
        # `asarray` keeps a mapped file's memory, and sheds the memmap class, which slows every operation.
        return cls(
            FeatureSpace.from_state(state["space"]),
            Rows(matrix_from_state(state["support_numbers"]), texts),
            np.asarray(state["training_rows"]),
            np.asarray(state["at_bound"]),
            matrix_from_state(state["coefficients"]),
            np.asarray(state["bias"]),
            state.get("by_class", False),
        )


def support_rows(space: FeatureSpace, rows: Rows, index: Array) -> Rows:
    """The training rows at `index`. A Gram matrix has a column for each row too, and loses the others."""
    if not space.kernel.precomputed:
        return rows.take(index)
    return Rows(rows.numbers[np.ix_(index, index)])


def matrix_state(matrix: Matrix) -> Array | dict[str, Any]:
    if not sparse.issparse(matrix):
        return matrix
    return {"data": matrix.data, "indices": matrix.indices, "indptr": matrix.indptr, "shape": [*matrix.shape]}


def matrix_from_state(state: Array | dict[str, Any]) -> Matrix:
    if not isinstance(state, dict):
        return np.asarray(state)
    parts = tuple(np.asarray(state[part]) for part in ("data", "indices", "indptr"))
    return sparse.csr_array(parts, shape=tuple(state["shape"]))
