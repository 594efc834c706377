"""Compare rows by a kernel: one that is given, or a stored model's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, ColumnRef, Layout, Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import FeatureSpace, Kernel, parse_kernel
from kernelsvm.kernels.basis import Tiles
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.search import Neighbors, Whole, sweep
from kernelsvm.kernels.strings.kernels import with_text
from kernelsvm.learning import Model
from kernelsvm.serving.limits import Budget, check_reply_size
from kernelsvm.serving.loaded_model import LoadedModel, load
from kernelsvm.serving.services import Services
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.tables import ColumnOptions, Source
from kernelsvm.tables.columns.kernel_columns import named_columns
from kernelsvm.tables.pairing import encode_pair, read_pair
from kernelsvm.usecases.estimates import Estimates

# The operations that it is worth to check a similarity, rank it and add it to the means.
_READING_WORK = 80
_BYTES_A_NEIGHBOR = 40  # While its row of the reply is written.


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
        kernel = kernel if request.kernel or model else with_text(kernel, layout)
        space = model.space if model else FeatureSpace.unfitted(kernel, layout, others)
        spend(space.work(rows, others, shape) + _READING_WORK * shape[0] * shape[1])
        field = "Y" if request.Y else "X"
        basis = model.basis if model and request.against else space.basis(others, field)
        take_memory(
            8 * len(rows) * (width - estimates.width) + (_BYTES_A_NEIGHBOR * count if request.top_k else 0)
        )
        kept = Neighbors(len(rows), count) if request.top_k else Whole(shape)
        neighbors, readers = kept if isinstance(kept, Neighbors) else None, [kept, *estimates.readers()]
        for first, block in [(0, None)] if rows is others else basis.blocks(rows):
            tiles = basis.tiles(block, request.normalize, first=first)
            part = len(rows if block is None else block), len(others)
            sweep(tiles, part, readers, count if neighbors else 1, first)

    def logarithms(some: Array) -> Tiles | None:
        return space.log_tiles(rows.take(some), others, normalize=request.normalize)

    if neighbors:
        with Budget(services.settings):
            neighbors.mend_underflow(logarithms, len(others))
    with Budget(services.settings):
        estimates.mend_underflow(logarithms)
    indices = loaded.support_indices if loaded and request.against else None
    warnings += estimates.warnings()
    matrix = kept.matrix if isinstance(kept, Whole) else None
    return Comparison(matrix, neighbors, estimates.fields(), indices, space.kernel, loaded, warnings)


def _refuse_conflicts(request: CompareRequest) -> None:
    if request.model is not None and request.kernel is not None:
        raise Invalid("Give kernel or model, not both: a model brings its own kernel.", field="kernel")
    if request.against and request.model is None:
        raise Invalid("against needs model: name the one whose support vectors are meant.", field="against")
    if request.against and request.Y:
        raise Invalid("Give Y or against, not both: the support vectors take Y's place.", field="against")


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
    needed, finds_text = list(named_columns(kernel)), request.kernel is None
    options = ColumnOptions(request.column_types or {}, request.date_order, needed, finds_text, pairwise=True)
    encoding, first, second = read_pair(request.X, request.Y, request.ignore, options)
    return _Operands(encoding.layout, *encode_pair(encoding, first, second, request.date_order))
