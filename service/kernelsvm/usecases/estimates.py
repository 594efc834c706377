"""What `labels` and `values` add to a comparison."""

from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels.basis import Tiles
from kernelsvm.kernels.search import ClassMeans, Logarithms, Peaks, Reader, WeightedMeans, faint_rows, sweep
from kernelsvm.lazy import cached_property
from kernelsvm.learning.tasks.labels import Labels, label_array
from kernelsvm.serving.limits import text_cells
from kernelsvm.tables.cells import Cells

_BYTES_AN_ESTIMATE = 48


class _Readers(NamedTuple):
    by_class: ClassMeans | None
    weighted: WeightedMeans | None
    peaks: Peaks | None


class Estimates:
    """Each row's most similar class, from `labels`, and its weighted mean of `values`.

    Checks what was sent. `fields` and `warnings` are ready once `readers` have seen the matrix.
    """

    def __init__(
        self, shape: tuple[int, int], each: str, labels: list[Any] | None, values: list[Any] | None
    ) -> None:
        """`each` is what a column of the matrix stands for, in words."""
        self._n_rows, n_columns = shape
        self._labels = (
            None if labels is None else Labels.of(_cells(labels, "labels", n_columns, each).labels())
        )
        self._values = None if values is None else _cells(values, "values", n_columns, each).numbers()
        self._n_columns = n_columns
        self._read = self._readers(0)
        self._mended, self._again = np.arange(0), self._readers(0)
        self._own = np.arange(0)

    @property
    def width(self) -> int:
        """How many values they add to each row of the reply."""
        classes = self._labels.classes if self._labels else []
        prediction = max((1 + text_cells([label]) for label in classes), default=0)
        return len(classes) + prediction + (self._values is not None)

    def _readers(self, n_rows: int) -> _Readers:
        return _Readers(
            self._labels and ClassMeans(n_rows, self._labels.codes),
            None if self._values is None else WeightedMeans(n_rows, self._values),
            Peaks(n_rows) if self.width else None,
        )

    def readers(self) -> list[Reader]:
        """Made only now, because they take as much room as the reply, which may be refused."""
        take_memory(_BYTES_AN_ESTIMATE * self._n_rows * self.width)
        self._read = self._readers(self._n_rows)
        return list(filter(None, self._read))

    def read_leaving_out(self, tiles: Tiles, logarithms: Logarithms, own: Array) -> None:
        """Sweep the matrix and mend it, without the column own[i] in row i, unless that is -1."""

        def others(some: Array) -> Tiles | None:
            logs = logarithms(some)
            return logs and _blanked(logs, own[some], -np.inf)

        self._own = own
        sweep(_blanked(tiles, own, 0.0), (self._n_rows, self._n_columns), self.readers())
        self.mend_underflow(others)

    def mend_underflow(self, logarithms: Logarithms) -> None:
        """Estimate again the rows whose similarities are too small to tell apart, from their ratios."""
        faint = faint_rows(self._read.peaks.greatest) if self._read.peaks else np.arange(0)
        if not len(faint) or (logs := logarithms(faint)) is None:
            return
        peaks = Peaks(len(faint))
        sweep(logs, (len(faint), self._n_columns), [peaks])
        usable = np.isfinite(
            peaks.greatest
        )  # Not a row with a negative similarity, nor one that is truly all 0.
        if usable.any() and (own := logs if usable.all() else logarithms(faint[usable])):
            shifts, shape = peaks.greatest[usable, None], (int(usable.sum()), self._n_columns)
            self._mended, self._again = faint[usable], self._readers(shape[0])
            sweep(
                lambda down, across: np.exp(own(down, across) - shifts[down]),
                shape,
                list(filter(None, self._again)),
            )

    def _merged(self, first: Array, again: Array) -> Array:
        merged = first.copy()
        merged[self._mended] = again
        return merged

    @cached_property
    def _merits(self) -> Array | None:
        first, again = self._read.by_class, self._again.by_class
        return self._among_others(self._merged(first.means, again.means)) if first and again else None

    def _among_others(self, means: Array) -> Array:
        """A row that was left out of its own class has added 0 to that class's mean."""
        assert self._labels is not None
        rows, means = np.flatnonzero(self._own >= 0), means.copy() if len(self._own) else means
        codes = self._labels.codes[self._own[rows]]
        sizes = np.bincount(self._labels.codes)[codes]
        means[rows, codes] *= sizes / np.maximum(sizes - 1, 1)
        return means

    def fields(self) -> dict[str, Any]:
        found: dict[str, Any] = {}
        if self._labels and self._read.by_class and self._merits is not None:
            classes, means = self._labels.classes, self._among_others(self._read.by_class.means)
            predictions = label_array(classes)[self._merits.argmax(axis=1)]
            found = {"classes": classes, "class_similarity": means, "predictions": predictions}
        if self._read.weighted and self._again.weighted:
            estimates = self._merged(self._read.weighted.estimates, self._again.weighted.estimates)
            found["estimates"] = [None if np.isnan(each) else each for each in estimates.tolist()]
        return found

    def warnings(self) -> tuple[Notice, ...]:
        notices = []
        if self._merits is not None and self._merits.shape[1] > 1:
            message = "Every class is equally similar, so the first is given. Try a wider kernel."
            notices += _where(np.ptp(self._merits, axis=1) == 0, "tied_classes", message)
        if self._read.weighted:
            message = "Some similarities are negative, so the estimate is no true mean. Try the rbf kernel."
            notices += _where(self._read.weighted.has_negative_weights, "negative_weights", message)
        return tuple(notices)


def _blanked(tiles: Tiles, own: Array, blank: float) -> Tiles:
    def tile(down: slice, across: slice) -> Array:
        values, columns = tiles(down, across), own[down] - across.start
        rows = np.flatnonzero((columns >= 0) & (columns < values.shape[1]))
        values[rows, columns[rows]] = blank
        return values

    return tile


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
