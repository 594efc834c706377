"""Compare rows by a kernel: one that is given, or a stored model's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array, ColumnRef, Layout, Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import FeatureSpace, Kernel, parse_kernel
from kernelsvm.kernels.basis import Tiles
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.search import ClassMeans, Neighbors, Reader, WeightedMeans, sweep
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.labels import Labels, label_array
from kernelsvm.serving.limits import Budget, check_reply_size, text_cells
from kernelsvm.serving.loaded_model import LoadedModel, load
from kernelsvm.serving.services import Services
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.tables import ColumnOptions, Source
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.columns.kernel_columns import named_columns
from kernelsvm.tables.encoding import report_gaps
from kernelsvm.tables.pairing import read_pair

# The operations that it is worth to check a similarity, rank it and add it to the means.
_READING_WORK = 80


@dataclass(frozen=True)
class CompareRequest:
    X: Source
    Y: Source | None = None  # None: X itself.
    kernel: Kernel | None = None
    model: str | None = None
    normalize: bool = False
    top_k: int | None = None
    against: str | None = None
    labels: list[Any] | None = None
    values: list[Any] | None = None
    ignore: Sequence[ColumnRef] = ()
    column_types: Mapping[ColumnRef, str] | None = None
    date_order: str | None = None


class _Operands(NamedTuple):
    layout: Layout
    rows: Rows
    others: Rows
    warnings: tuple[Notice, ...]
    model: Model | None = None  # The one that fits the rows.


class Comparison(NamedTuple):
    """It has the whole `matrix`, or else `neighbors`. `support_indices` says where Y stood in training."""

    matrix: Array | None
    neighbors: Neighbors | None
    estimates: dict[str, Any]  # What `labels` and `values` add.
    support_indices: Array | None
    kernel: Kernel
    model: LoadedModel | None
    warnings: tuple[Notice, ...]


def compare(services: Services, request: CompareRequest) -> Comparison:
    _refuse_conflicts(request)
    loaded = None if request.model is None else load(services, request.model)
    kernel = loaded.model.space.kernel if loaded else request.kernel or parse_kernel("rbf")
    if kernel.precomputed:
        message = "A precomputed kernel cannot compare rows: its rows are similarities already."
        raise Invalid(message, field="model" if loaded else "kernel")

    layout, rows, others, warnings, model = (
        _by_model(loaded, request) if loaded else _as_sent(kernel, request)
    )
    shape, count = (len(rows), len(others)), min(len(others), request.top_k or len(others))
    each = "support vector" if request.against else f"row of {'Y' if request.Y else 'X'}"
    estimates = Estimates(shape, each, request.labels, request.values)
    remedy = "Lower top_k" if request.top_k else "Ask for each row's best few with top_k"
    width = count * (2 if request.top_k else 1) + estimates.width
    check_reply_size(services.settings, len(rows), width, f"{remedy}, or send fewer rows.")

    with Budget(services.settings):
        space = model.space if model else FeatureSpace.unfitted(kernel, layout, others)
        spend(space.work(rows, others, shape) + _READING_WORK * shape[0] * shape[1])
        field = "Y" if request.Y else "X"
        basis = model.basis if model and request.against else space.basis(others, field)
        tiles = basis.tiles(None if rows is others else rows, request.normalize)
    matrix, neighbors = _read(tiles, shape, count if request.top_k else None, estimates.readers())
    indices = loaded.support_indices if loaded and request.against else None
    warnings += estimates.warnings()
    return Comparison(matrix, neighbors, estimates.fields(), indices, space.kernel, loaded, warnings)


def _refuse_conflicts(request: CompareRequest) -> None:
    if request.model is not None and request.kernel is not None:
        raise Invalid("Give kernel or model, not both: a model brings its own kernel.", field="kernel")
    if request.against and request.model is None:
        raise Invalid("against needs model: name the one whose support vectors are meant.", field="against")
    if request.against and request.Y:
        raise Invalid("Give Y or against, not both: the support vectors take Y's place.", field="against")


def _read(
    tiles: Tiles, shape: tuple[int, int], count: int | None, readers: list[Reader]
) -> tuple[Array | None, Neighbors | None]:
    """The matrix, or each row's best `count`. Either way, `readers` see every value."""
    if count is not None:
        neighbors = Neighbors(shape[0], count)
        sweep(tiles, shape, [neighbors, *readers], count)
        return None, neighbors
    matrix = tiles(slice(None), slice(None))
    if readers:
        sweep(lambda down, across: matrix[down, across], shape, readers)
    return matrix, None


def _by_model(loaded: LoadedModel, request: CompareRequest) -> _Operands:
    for name in ("ignore", "column_types"):
        if getattr(request, name):
            raise Invalid(f"Give {name} or model, not both: a model brings its own columns.", field=name)

    sent = []
    warnings: list[Notice] = []
    for table in map(loaded.read, filter(None, (request.X, request.Y))):
        encoded, more = loaded.encode(table, request.date_order)
        sent.append((table, loaded.model.complete(encoded)))
        warnings += more
    model, rows, unseen = with_unseen_features(loaded, *sent)
    others = model.support if request.against else rows[-1]
    return _Operands(model.space.layout, rows[0], others, tuple(dict.fromkeys((*warnings, *unseen))), model)


def _as_sent(kernel: Kernel, request: CompareRequest) -> _Operands:
    """A gap is refused, because any filling would make a pair's score depend on the other rows."""
    options = ColumnOptions(request.column_types or {}, request.date_order, list(named_columns(kernel)))
    encoding, first, second = read_pair(request.X, request.Y, request.ignore, options)
    encoded = encoding.features(first, encoding.own_positions, request.date_order)
    report_gaps(first, encoded.gaps, "error")
    others, more = encoding.encode(second, request.date_order, "error") if second else (encoded.rows, ())
    return _Operands(encoding.layout, encoded.rows, others, (*first.warnings, *encoding.warnings, *more))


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
