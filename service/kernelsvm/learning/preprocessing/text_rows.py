"""What the estimators take for a string kernel: a list of strings, or a table with strings among numbers."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, shown
from kernelsvm.kernels import Column, Layout, Rows


def as_cells(X: Any) -> Any:
    """X with two dimensions. Objects, because NumPy's own strings drop a final NUL and pad to the longest."""
    if sparse.issparse(X) or hasattr(X, "columns"):
        return X
    cells = np.array(X, dtype=object)
    return cells[:, None] if cells.ndim == 1 else cells


def has_text(X: Any) -> bool:
    return (
        not sparse.issparse(X)
        and np.asarray(X).dtype.kind in "OUT"
        and any(isinstance(cell, str) for cell in np.asarray(X, object).flat)
    )


def text_layout(cells: Array, names: Sequence[str | None] | None) -> Layout:
    """A column with any string in it is text."""
    names = [None] * cells.shape[1] if names is None else names
    return Layout.of(
        [
            Column(name, "text", 0) if any(isinstance(cell, str) for cell in column) else Column(name)
            for name, column in zip(names, cells.T, strict=True)
        ]
    )


def text_rows(cells: Array, layout: Layout) -> Rows:
    is_text = np.array([column.kind == "text" for column in layout.columns])
    numbers = np.ascontiguousarray(cells[:, ~is_text], np.float64)
    if np.isinf(numbers).any():
        raise Invalid("X must hold finite numbers, got infinity.", field="X")
    return Rows(
        numbers, tuple(_texts(cells[:, at], layout.label(at)) for at in np.flatnonzero(is_text).tolist())
    )


def _texts(column: Array, label: str) -> Array:
    """None and NaN are missing, and read as empty."""
    for row, cell in enumerate(column):
        if not isinstance(cell, str | None) and not (isinstance(cell, float) and np.isnan(cell)):
            raise Invalid(f"X row {row}, {label} must be a string, got {shown(cell)}.", field="X")
    return np.array([str(cell) if isinstance(cell, str) else "" for cell in column], object)
