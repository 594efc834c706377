"""A stored model as a file."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import NamedTuple

from kernelsvm.allowance import take_memory
from kernelsvm.errors import Invalid
from kernelsvm.exports.files import Exported, Subject
from kernelsvm.exports.libsvm.writing import write_libsvm
from kernelsvm.exports.pickled import write_joblib
from kernelsvm.exports.portable.writing import write_portable
from kernelsvm.serving.activation import as_fitted
from kernelsvm.serving.limits import cell_limit
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.references import resolve
from kernelsvm.serving.services import Services

# The memory that writing takes, in sizes of the stored file.
_COPIES, _TEXT_COPIES = 7, 16


class Export(NamedTuple):
    model: str
    version: int
    file: Exported


def _write_onnx(subject: Subject) -> Exported:
    if find_spec("onnx") is None:
        raise Invalid(
            'This server lacks the package onnx. Install kernelsvm with its extra "onnx" and restart, '
            'or ask for the format "portable".',
            code="onnx_not_installed",
            field="format",
        )
    from kernelsvm.exports.onnx_graph.model import write_onnx

    return write_onnx(subject)


FORMATS: dict[str, Callable[[Subject], Exported]] = {
    "portable": write_portable,
    "onnx": _write_onnx,
    "libsvm": write_libsvm,
    "joblib": write_joblib,
}


def export_model(services: Services, ref: str, kind: str) -> Export:
    version = resolve(services.registry, ref)
    name, number = version.model, version.number
    loaded = load(services, f"{name}:{number}")
    subject = Subject(
        name, number, as_fitted(version.card), loaded.model, loaded.encoding, loaded.dropped_rows
    )
    take_memory(version.artifact.size_bytes * (_TEXT_COPIES if kind == "libsvm" else _COPIES))
    with cell_limit(services.settings):
        return Export(name, number, FORMATS[kind](subject))
