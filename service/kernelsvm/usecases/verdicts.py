"""What a comparison's `labels` and `values` say about each row: its most similar class, and an estimate."""

from typing import Any

import numpy as np

from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels.averages import ClassMeans, WeightedMeans
from kernelsvm.kernels.rows import Array
from kernelsvm.kernels.sweep import Reader
from kernelsvm.learning.labels import Labels, label_array
from kernelsvm.tables.cells import Cells
from kernelsvm.usecases.reply_size import text_cells


class Verdicts:
    """Checks what was sent. `fields` and `warnings` are ready once `readers` have seen the matrix."""

    def __init__(
        self, shape: tuple[int, int], each: str, labels: list[Any] | None, values: list[Any] | None
    ) -> None:
        """`each` is what a column of the matrix stands for, in words."""
        self._n_rows, n_columns = shape
        self._labels = (
            None if labels is None else Labels.of(_cells(labels, "labels", n_columns, each).labels())
        )
        self._values = None if values is None else _cells(values, "values", n_columns, each).numbers()
        self._by_class: ClassMeans | None = None
        self._weighted: WeightedMeans | None = None

    @property
    def width(self) -> int:
        """How many values they add to each row of the reply."""
        classes = self._labels.classes if self._labels else []
        prediction = max((1 + text_cells([label]) for label in classes), default=0)
        return len(classes) + prediction + (self._values is not None)

    def readers(self) -> list[Reader]:
        """Made only now, because they take as much room as the reply, which may be refused."""
        if self._labels:
            self._by_class = ClassMeans(self._n_rows, self._labels.codes)
        if self._values is not None:
            self._weighted = WeightedMeans(self._n_rows, self._values)
        return [reader for reader in (self._by_class, self._weighted) if reader]

    def fields(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        if self._labels and self._by_class:
            classes, means = self._labels.classes, self._by_class.means
            predictions = label_array(classes)[means.argmax(axis=1)]
            found = {"classes": classes, "class_similarity": means, "predictions": predictions}
        if self._weighted:
            found["estimates"] = [
                None if np.isnan(each) else each for each in self._weighted.estimates.tolist()
            ]
        return found

    def warnings(self) -> tuple[Notice, ...]:
        notices = []
        if self._by_class and self._by_class.means.shape[1] > 1:
            message = "Every class is equally similar, so the first is given. Try a wider kernel."
            notices += _where(np.ptp(self._by_class.means, axis=1) == 0, "tied_classes", message)
        if self._weighted:
            message = "Some similarities are negative, so the estimate is no true mean. Try the rbf kernel."
            notices += _where(self._weighted.has_negative_weights, "negative_weights", message)
        return tuple(notices)


def _cells(given: list[Any], field: str, count: int, each: str) -> Cells:
    if not count:
        raise Invalid(f"There is no {each} for {field} to describe. Leave it out.", field=field)
    if len(given) != count:
        message = f"{field} must have one value per {each} ({count}), got {len(given)}."
        raise Invalid(message, code="wrong_length", field=field)
    return Cells.listed(given, field)


def _where(rows: Array, code: str, message: str) -> list[Notice]:
    more = f" and {rows.sum() - 1} more" if rows.sum() > 1 else ""
    return [Notice(code, f"X row {rows.argmax()}{more}: {message}")] if rows.any() else []
