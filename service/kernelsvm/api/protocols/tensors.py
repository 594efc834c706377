"""Tensors as a source of rows: one that holds them all, or one for each named column."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, shown
from kernelsvm.tables import ANYTHING, Expected, Limits, NumberRows, Table

_NUMBERS = {int, float, bool, type(None)}
_BYTES_A_VALUE = 20  # As a float, and once more in the table.


class Tensor(NamedTuple):
    """Flat, row after row. `cells(part)` gives values as they were sent, for columns that are no numbers."""

    name: str
    shape: tuple[int, ...]
    numbers: Array | None  # float64 with NaN for missing, unless some value is no number.
    cells: Callable[[slice], list[Any]]

    @classmethod
    def of_array(cls, name: str, array: Array) -> "Tensor":
        flat = array.ravel()
        take_memory(_BYTES_A_VALUE * array.size)
        with np.errstate(invalid="ignore"):  # Any bits may come, and some are a signalling NaN.
            return cls(name, array.shape, flat.astype(np.float64), lambda part: flat[part].tolist())

    @classmethod
    def of_json(cls, name: str, sent: NumberRows | list[Any]) -> "Tensor":
        """From a flat list, or a list of equally long lists."""
        if isinstance(sent, NumberRows):
            parsed = cache(lambda: _flattened(name, sent.lists)[1])
            return cls(name, sent.matrix.shape, sent.matrix.ravel(), lambda part: parsed()[part])
        shape, flat = _flattened(name, sent)
        take_memory(_BYTES_A_VALUE * len(flat))
        numbers = np.array(flat, np.float64) if set(map(type, flat)) <= _NUMBERS else None
        return cls(name, shape, numbers, flat.__getitem__)

    @property
    def is_wide(self) -> bool:
        """As one of several tensors, it is then a column of vectors."""
        return self.shape[1:] not in ((), (1,))

    def column(self) -> list[Any]:
        cells, width = self.cells(slice(None)), self.shape[-1]
        return (
            [cells[row * width : (row + 1) * width] for row in range(self.shape[0])]
            if self.is_wide
            else cells
        )

    def vectors(self) -> Array | None:
        return None if self.numbers is None else self.numbers.reshape(self.shape[0], -1)


def _flattened(name: str, values: list[Any]) -> tuple[tuple[int, ...], list[Any]]:
    if not values or not isinstance(values[0], list):
        return (len(values),), values
    if set(map(type, values)) != {list} or len(set(map(len, values))) > 1:
        raise Invalid(f"The rows of input {shown(name)} must be equally long lists.", code="ragged_rows")
    return (len(values), len(values[0])), list(chain.from_iterable(values))


@dataclass(frozen=True)
class TensorRows:
    """Several tensors are columns, and their names count. So does a single one's, if `by_name`."""

    tensors: Sequence[Tensor]
    field: str
    limits: Limits
    by_name: bool = False
    ordered: bool = True  # False for the keys of an object.

    def read(self, expected: Expected = ANYTHING) -> Table:
        if not self.tensors or 0 in self.tensors[0].shape:
            message = f"{self.field} needs at least one row, and a row at least one value."
            raise Invalid(message, code="no_rows")
        first = self.tensors[0]
        is_vector = bool(expected.vectors) and first.numbers is not None
        if len(self.tensors) > 1 or (self.by_name and first.shape[1:] in ((), (1,)) and not is_vector):
            return self._of_columns(first.shape[0], expected.vectors)
        if len(first.shape) == 2:
            return self._of_rows(first, *first.shape)
        (size,) = first.shape
        return self._of_rows(
            first,
            *((size, 1) if 1 in (expected.n_columns, len(expected.names)) and not is_vector else (1, size)),
        )

    def _of_rows(self, tensor: Tensor, n_rows: int, width: int) -> Table:
        self.limits.check_shape(self.field, n_rows, width)
        matrix = None if tensor.numbers is None else tensor.numbers.reshape(n_rows, width)
        return Table(
            self.field,
            n_rows,
            width,
            None,
            lambda at: tensor.cells(slice(at, None, width)),
            _if_finite(matrix),
            read_numbers=lambda at: None if matrix is None else matrix[:, at],
            limits=self.limits,
        )

    def _of_columns(self, n_rows: int, vectors: Collection[str | None]) -> Table:
        for tensor in self.tensors:
            if tensor.shape[0] != n_rows or (tensor.is_wide and not vectors):
                raise Invalid(
                    f"Each of several inputs is a column, so {shown(tensor.name)} must have the shape "
                    f"[{n_rows}] or [{n_rows}, 1], got {list(tensor.shape)}.",
                    code="ragged_rows",
                )
        self.limits.check_shape(self.field, n_rows, len(self.tensors))
        self.limits.check_values(self.field, sum(math.prod(tensor.shape) for tensor in self.tensors))
        columns = [
            tensor.numbers for tensor in self.tensors if tensor.numbers is not None and not tensor.is_wide
        ]
        return Table(
            self.field,
            n_rows,
            len(self.tensors),
            tuple(tensor.name for tensor in self.tensors),
            lambda at: self.tensors[at].column(),
            _if_finite(np.column_stack(columns)) if len(columns) == len(self.tensors) else None,
            read_numbers=lambda at: None if self.tensors[at].is_wide else self.tensors[at].numbers,
            read_vectors=lambda at: self.tensors[at].vectors(),
            ordered=self.ordered,
            limits=self.limits,
        )


def _if_finite(matrix: Array | None) -> Array | None:
    return matrix if matrix is not None and np.isfinite(matrix).all() else None
