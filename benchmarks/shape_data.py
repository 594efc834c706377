"""Made-up tables of any shape, as the files that a user would send to `/train`."""

import io
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from scipy import sparse
from sklearn.datasets import dump_svmlight_file

_HIDDEN = 8  # The labels depend on so many directions.
_LEVELS = 8  # Of a category.


@dataclass(frozen=True)
class Shape:
    rows: int = 8000
    columns: int = 20  # A category counts once for each of its levels.
    classes: int = 2  # 0 for a regression, 1 for novelty.
    uneven: bool = False  # Each class is half as common as the one before.
    zeros: float = 0.0  # The share of the numbers that are 0.
    one_hot: float = 0.0  # The share of the columns that stand for categories.
    offset: float = 0.0  # Added to three columns, in units of their deviation.
    noise: float = 0.3  # Added to what decides the labels, in units of its deviation.
    duplicates: float = 0.0  # The share of the rows that repeat others.
    format: str = "parquet"  # Or svmlight, which stays sparse; or text.
    options: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        usual = Shape()
        own = {each.name: getattr(self, each.name) for each in fields(self)[2:-1]}
        own = {name: value for name, value in own.items() if value != getattr(usual, name)} | self.options
        said = [f"{name} {value}" for name, value in own.items() if name != "classes" or value > 1]
        task = {0: ["regression"]}.get(self.classes, [])
        return ", ".join([f"{self.rows:,} x {self.columns:,}", *task, *said])

    def file(self) -> bytes:
        """The labels are in the column `y`."""
        random = np.random.default_rng(0)
        n_categories = int(self.columns * self.one_hot) // _LEVELS
        hidden = random.normal(size=(self.rows, _HIDDEN))
        y = self._labels(hidden, random)
        seen = self._seen(hidden, self.columns - (_LEVELS - 1) * n_categories, random)
        order = np.arange(self.rows)
        n_copies = int(self.duplicates * self.rows)
        order[:n_copies] = random.integers(n_copies, self.rows, n_copies)
        seen, y, file = seen[order], y[order], io.BytesIO()
        numbers = self._numbers(seen[:, n_categories:])
        if self.format == "svmlight":
            dump_svmlight_file(sparse.csr_matrix(numbers), y, file, zero_based=False)
            return file.getvalue()
        letters = np.array(list("abcdefgh"))[np.clip(2 * seen + _LEVELS / 2, 0, _LEVELS - 1).astype(int)]
        if self.format == "text":
            table = {"text": ["".join(row) for row in letters]}
        else:
            table = {f"c{at}": letters[:, at] for at in range(n_categories)}
            table |= {f"x{at}": column for at, column in enumerate(numbers.T)}
        pq.write_table(pa.table(table | {"y": y}), file)
        return file.getvalue()

    def _labels(self, hidden: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """More than two classes are clusters, so their rows of `hidden` are moved."""
        if self.classes > 2:
            shares = 0.5 ** np.arange(self.classes)
            y = np.arange(self.rows) % self.classes
            y = random.choice(self.classes, self.rows, p=shares / shares.sum()) if self.uneven else y
            hidden *= 2 * self.noise
            hidden += random.normal(size=(self.classes, _HIDDEN))[y]
            return y
        signal = np.sin(2 * hidden[:, 0]) + hidden[:, 1] * hidden[:, 2] + hidden[:, 3]
        signal += self.noise * signal.std() * random.normal(size=self.rows)
        return signal if self.classes == 0 else (signal > (3 if self.uneven else 0)).astype(int)

    def _seen(self, hidden: np.ndarray, width: int, random: np.random.Generator) -> np.ndarray:
        seen = hidden @ random.normal(size=(_HIDDEN, width)) + 0.5 * random.normal(size=(self.rows, width))
        return seen / seen.std(axis=0)

    def _numbers(self, seen: np.ndarray) -> np.ndarray:
        numbers = seen.copy()
        if self.zeros:
            numbers = np.maximum(seen - np.quantile(seen, self.zeros), 0)
        if self.offset:
            numbers[:, :3] = seen[:, :3] + self.offset
        return numbers
