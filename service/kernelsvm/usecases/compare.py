"""Compare rows by a kernel: one that is given, or a stored model's."""

from dataclasses import dataclass
from typing import NamedTuple

from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import FeatureSpace, Kernel, parse_kernel
from kernelsvm.kernels.neighbors import nearest
from kernelsvm.kernels.rows import Array
from kernelsvm.tables import Encoding, Source
from kernelsvm.usecases.loaded import LoadedModel, load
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

    table = request.X.read(n_columns=len(loaded.encoding.columns) if loaded else None)
    encoding = loaded.encoding if loaded else Encoding.fit(table)
    rows, warnings = encoding.encode(table)
    others, more = (
        encoding.encode(request.Y.read(n_columns=len(encoding.columns))) if request.Y else (rows, ())
    )

    remedy = "Ask for each row's best few with top_k, or send fewer rows."
    check_reply_size(services.settings, len(rows), min(len(others), request.top_k or len(others)), remedy)
    space = loaded.model.space if loaded else FeatureSpace.unfitted(kernel, encoding.layout, others)
    basis = space.basis(others, "Y" if request.Y else "X")
    if request.top_k is None:
        indices, values = None, basis.similarity(rows if request.Y else None, request.normalize)
    else:
        indices, values = nearest(basis, rows, request.top_k, request.normalize)
    return Comparison(values, indices, space.kernel, loaded, warnings + more)
