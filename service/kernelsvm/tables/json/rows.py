"""Rows that arrive as JSON: lists, objects, an object of columns, one row alone, or one column alone."""

import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, starmap
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import FieldError, Invalid, shown
from kernelsvm.tables.cells import refusal, spelled
from kernelsvm.tables.json.parsing import NumberRows
from kernelsvm.tables.limits import DEFAULT_LIMITS, Limits
from kernelsvm.tables.table import ANYTHING, Expected, Table


@dataclass(frozen=True)
class JsonRows:
    """The parsed JSON `value` of `field`. `columns` names the places of a list, or picks an object's keys."""

    value: Any
    field: str = "X"
    columns: Sequence[str] | None = None
    limits: Limits = DEFAULT_LIMITS

    def read(self, expected: Expected = ANYTHING) -> Table:
        if isinstance(sent := self.value, NumberRows):
            self.limits.check_shape(self.field, *sent.matrix.shape)
            return self._by_position(len(sent.matrix), sent.matrix.shape[1], lambda: sent.lists, sent.matrix)
        rows = self._records(self.value, expected) if isinstance(self.value, dict) else self.value
        if not isinstance(rows, list):
            message = f"{self.field} must be a list of rows, such as [[0, 1], [1, 0]], got {spelled(rows)}."
            raise Invalid(message, code="invalid_rows", field=self.field)
        if not rows or rows[0] == [] or (rows[0] == {} and not any(rows)):
            message = f"{self.field} needs at least one row, and a row at least one value."
            raise Invalid(message, code="no_rows", field=self.field)
        if isinstance(rows[0], dict):
            return self._from_objects(rows)
        if isinstance(rows[0], list):
            return self._from_lists(rows)
        if self.columns:
            is_column = len(self.columns) == 1
        else:
            is_one_number = expected.n_columns == 1 and not expected.vectors
            is_column = len(rows) == expected.n_rows or is_one_number or all(isinstance(v, str) for v in rows)
        self.limits.check_shape(self.field, *((len(rows), 1) if is_column else (1, len(rows))))
        take_memory(80 * len(rows) * is_column)
        return self._from_lists([[value] for value in rows] if is_column else [rows])

    def _records(self, value: dict[str, Any], expected: Expected) -> list[dict[str, Any]]:
        """An object is one row, unless each of its values is a list: those are columns, if no vectors."""
        if not value or not all(isinstance(column, list) for column in value.values()):
            return [value]
        if expected.vectors and all(cell and type(cell[0]) in (int, float) for cell in value.values()):
            return [value]
        first, *others = value
        for name in others:
            if len(value[name]) != len(value[first]):
                message = (
                    f"{self.field} column {shown(name)} must have as many values as {shown(first)} "
                    f"({len(value[first])}), got {len(value[name])}."
                )
                raise Invalid(message, code="ragged_rows", field=self.field)
        self.limits.check_shape(self.field, len(value[first]), len(value))
        take_memory(len(value[first]) * (200 + 40 * len(value)))
        return [dict(zip(value, row, strict=True)) for row in zip(*value.values(), strict=True)]

    def _from_lists(self, rows: list[Any]) -> Table:
        width = len(rows[0])
        self.limits.check_shape(self.field, len(rows), width)
        matrix = _packed(rows, len(rows), width)
        if matrix is None:
            self._require_all(rows, list, "a list")
            if len(set(map(len, rows))) > 1:
                raise refusal(self._ragged(rows, width), "ragged_rows")
        return self._by_position(len(rows), width, lambda: rows, matrix)

    def _by_position(
        self, n_rows: int, width: int, lists: Callable[[], list[Any]], matrix: Array | None
    ) -> Table:
        if self.columns and len(self.columns) != width:
            message = f"columns has {len(self.columns)} names, but {self.field} has {width} values a row."
            raise Invalid(message, code="wrong_width", field="columns")
        names = tuple(self.columns) if self.columns else None
        return Table(
            self.field,
            n_rows,
            width,
            names,
            lambda at: [row[at] for row in lists()],
            matrix,
            limits=self.limits,
        )

    def _from_objects(self, rows: list[Any]) -> Table:
        self._require_all(rows, dict, "an object")
        names = tuple(self.columns or dict.fromkeys(chain.from_iterable(rows)))
        self.limits.check_shape(self.field, len(rows), len(names))
        matrix = _packed((map(row.get, names) for row in rows), len(rows), len(names))
        return Table(
            self.field,
            len(rows),
            len(names),
            names,
            lambda at: [row.get(names[at]) for row in rows],
            matrix,
            ordered=bool(self.columns),
            limits=self.limits,
        )

    def _require_all(self, rows: list[Any], shape: type, called: str) -> None:
        if set(map(type, rows)) != {shape}:
            faults = (
                self._row_fault(at, f"must be {called} like row 0, got {spelled(row)}")
                for at, row in enumerate(rows)
                if not isinstance(row, shape)
            )
            raise refusal(faults, "invalid_rows")

    def _ragged(self, rows: list[Any], width: int) -> Iterator[FieldError]:
        for at, row in enumerate(rows):
            if len(row) != width:
                yield self._row_fault(at, f"must have as many values as row 0 ({width}), got {len(row)}")

    def _row_fault(self, row: int, rule: str) -> FieldError:
        return FieldError(f"{self.field}[{row}]", f"{self.field} row {row} {rule}.")


def _packed(rows: Iterable[Iterable[Any]], n_rows: int, width: int) -> Array | None:
    """The rows as a float64 matrix, or None unless each is `width` finite numbers.

    `struct` checks type and length as it copies. `np.array` is slower, and reads "1" and null as numbers.
    """
    take_memory(n_rows * (17 * width + 130))
    try:
        packed = bytearray().join(starmap(struct.Struct(f"{width}d").pack, rows))
    except (struct.error, TypeError):
        return None
    matrix = np.frombuffer(packed).reshape(-1, width)
    return matrix if np.isfinite(matrix).all() else None
