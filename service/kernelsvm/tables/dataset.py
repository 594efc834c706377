"""Training data: a table split into features, labels and weights."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels.rows import Array, ColumnRef, Rows
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.encoding import Encoding
from kernelsvm.tables.table import Source, Table


@dataclass(frozen=True)
class Dataset:
    rows: Rows
    y: Array
    sample_weight: Array | None
    encoding: Encoding
    warnings: tuple[Notice, ...] = ()

    @classmethod
    def read(
        cls,
        source: Source,
        *,
        y: list[Any] | None = None,
        target: ColumnRef | None = None,
        sample_weight: list[Any] | ColumnRef | None = None,
        ignore: Sequence[ColumnRef] = (),
    ) -> "Dataset":
        """Labels are `y` or the column `target`. Columns with no other role are the features."""
        labels = _labels_given(y, target)
        table = source.read(n_rows=None if y is None else len(y))
        taken = dict.fromkeys(table.positions(ignore, "ignore"), "ignore")
        values = _column(table, labels, "target" if y is None else "y", taken).labels()
        weights = None
        if sample_weight is not None:
            weights = _column(table, sample_weight, "sample_weight", taken).numbers()
        features = [at for at in range(table.n_columns) if at not in taken]
        if not features:
            message = f"{table.field} has no column left to learn from, beside the target and those left out."
            raise Invalid(message, code="no_features", field=table.field)
        encoding = Encoding.fit(table, features)
        # Its only warning would list the columns that the caller asked to leave out.
        rows, _ = encoding.encode(table)
        return cls(rows, values, weights, encoding)

    def to_state(self) -> dict[str, Any]:
        return {
            "numbers": self.rows.numbers,
            "y": self.y.tolist() if self.y.dtype == object else self.y,
            "sample_weight": self.sample_weight,
            "encoding": self.encoding.to_state(),
            "warnings": [list(notice) for notice in self.warnings],
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Dataset":
        y = state["y"]
        return cls(
            Rows(state["numbers"]),
            np.array(y, dtype=object) if isinstance(y, list) else y,
            state["sample_weight"],
            Encoding.from_state(state["encoding"]),
            tuple(Notice(*notice) for notice in state["warnings"]),
        )


def _labels_given(y: list[Any] | None, target: ColumnRef | None) -> list[Any] | ColumnRef:
    if y is not None and target is not None:
        raise Invalid("Give the labels as y or as the column target, not both.", field="target")
    labels = target if y is None else y
    if labels is None:
        message = "Training needs labels: give y, one label a row, or target, the column that holds them."
        raise Invalid(message, code="no_labels", field="y")
    return labels


def _column(table: Table, given: list[Any] | ColumnRef, field: str, taken: dict[int, str]) -> Cells:
    """One value a row: a list, or a column of the table, which is then noted in `taken`."""
    if isinstance(given, list):
        if len(given) != table.n_rows:
            message = (
                f"{field} must have one value per row of {table.field} ({table.n_rows}), got {len(given)}."
            )
            raise Invalid(message, code="wrong_length", field=field)
        return Cells.listed(given, field)
    [position] = table.positions([given], field)
    if taken.setdefault(position, field) != field:
        raise Invalid(f"{field} and {taken[position]} both name column {table.label(position)}.", field=field)
    return table.cells(position)
