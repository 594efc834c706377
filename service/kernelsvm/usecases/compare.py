"""Compare rows by a kernel: one that is given, or a stored model's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import FeatureSpace, Kernel, parse_kernel
from kernelsvm.kernels.neighbors import nearest
from kernelsvm.kernels.rows import Array, ColumnRef, Layout, Rows
from kernelsvm.tables import ColumnOptions, Source
from kernelsvm.tables.encoding import report_gaps
from kernelsvm.usecases.loaded import LoadedModel, load
from kernelsvm.usecases.named_columns import named_columns
from kernelsvm.usecases.pairing import read_pair
from kernelsvm.usecases.reply_size import check_reply_size
from kernelsvm.usecases.services import Services


@dataclass(frozen=True)
class CompareRequest:
    X: Source
    Y: Source | None = None  # None: X itself.
    kernel: Kernel | None = None
    model: str | None = None
    normalize: bool = False
    top_k: int | None = None
    ignore: Sequence[ColumnRef] = ()
    column_types: Mapping[ColumnRef, str] | None = None
    date_order: str | None = None


class _Operands(NamedTuple):
    layout: Layout
    rows: Rows
    others: Rows
    warnings: tuple[Notice, ...]


class Comparison(NamedTuple):
    """`values` is the whole matrix; or, with `indices`, each row's greatest values, best first."""

    values: Array
    indices: Array | None
    kernel: Kernel
    model: LoadedModel | None
    warnings: tuple[Notice, ...]


def compare(services: Services, request: CompareRequest) -> Comparison:
    if request.model is not None and request.kernel is not None:
        raise Invalid("Give kernel or model, not both: a model brings its own kernel.", field="kernel")
    loaded = None if request.model is None else load(services, request.model)
    kernel = loaded.model.space.kernel if loaded else request.kernel or parse_kernel("rbf")
    if kernel.precomputed:
        message = "A precomputed kernel cannot compare rows: its rows are similarities already."
        raise Invalid(message, field="model" if loaded else "kernel")

    layout, rows, others, warnings = _by_model(loaded, request) if loaded else _as_sent(kernel, request)
    remedy = "Ask for each row's best few with top_k, or send fewer rows."
    check_reply_size(services.settings, len(rows), min(len(others), request.top_k or len(others)), remedy)
    space = loaded.model.space if loaded else FeatureSpace.unfitted(kernel, layout, others)
    basis = space.basis(others, "Y" if request.Y else "X")
    if request.top_k is None:
        indices, values = None, basis.similarity(rows if request.Y else None, request.normalize)
    else:
        indices, values = nearest(basis, rows, request.top_k, request.normalize)
    return Comparison(values, indices, space.kernel, loaded, warnings)


def _by_model(loaded: LoadedModel, request: CompareRequest) -> _Operands:
    for name in ("ignore", "column_types"):
        if getattr(request, name):
            raise Invalid(f"Give {name} or model, not both: a model brings its own columns.", field=name)

    def read(source: Source) -> tuple[Rows, tuple[Notice, ...]]:
        rows, warnings = loaded.encode(loaded.encoding.read(source), request.date_order)
        return loaded.model.complete(rows), warnings

    rows, warnings = read(request.X)
    others, more = read(request.Y) if request.Y else (rows, ())
    return _Operands(loaded.encoding.layout, rows, others, warnings + more)


def _as_sent(kernel: Kernel, request: CompareRequest) -> _Operands:
    """A gap is refused, because any filling would make a pair's score depend on the other rows."""
    options = ColumnOptions(request.column_types or {}, request.date_order, list(named_columns(kernel)))
    encoding, first, second = read_pair(request.X, request.Y, request.ignore, options)
    encoded = encoding.features(first, encoding.own_positions, request.date_order)
    report_gaps(first, encoded.gaps, "error")
    others, more = encoding.encode(second, request.date_order, "error") if second else (encoded.rows, ())
    return _Operands(encoding.layout, encoded.rows, others, (*first.warnings, *encoding.warnings, *more))
