"""The whole graph: inputs, the kernel expansion, and decisions."""

import numpy as np
import onnx
import orjson
from onnx import TensorProto, helper

from kernelsvm import __version__
from kernelsvm.exports.files import Exported, Subject, against_each_class, not_exportable
from kernelsvm.exports.onnx_graph.builder import DOUBLE, Builder
from kernelsvm.exports.onnx_graph.decisions import decided
from kernelsvm.exports.onnx_graph.inputs import CATEGORIES, NUMBERS, Inputs
from kernelsvm.exports.onnx_graph.similarities import Similarities, read
from kernelsvm.exports.onnx_graph.terms import lowered
from kernelsvm.exports.onnx_graph.views import Views
from kernelsvm.kernels.catalogue import KERNELS
from kernelsvm.kernels.engine import codes
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.labels import label_array
from kernelsvm.learning.tasks.voting import class_pairs

# The first in which Equal compares strings, and the file format of its day.
_OPSET, _IR_VERSION = 19, 9


def write_onnx(subject: Subject) -> Exported:
    model, inputs = subject.model, Inputs.of(subject.encoding)
    _refuse_foreign_parts(model)
    op = Builder(NUMBERS if inputs.numbers else CATEGORIES)
    sums = _sums(op, model, inputs.features(op, model.medians))
    outputs = decided(op, model, op("Add", sums, model.expansion.bias))
    for name, value in outputs.items():
        op.name(value, name)
    graph = op.graph(subject.name, inputs.described(), [_output(model, name) for name in outputs])
    differences = tuple(inputs.differences())
    file = helper.make_model(
        graph,
        opset_imports=[helper.make_opsetid("", _OPSET)],
        ir_version=_IR_VERSION,
        producer_name="kernelsvm",
        producer_version=__version__,
        model_version=subject.version,
        doc_string=" ".join(notice.message for notice in differences),
    )
    about = {
        NUMBERS: [each.describe() for each in inputs.numbers],
        CATEGORIES: [each.describe() for each in inputs.categories],
        "classes": model.classes,
    }
    helper.set_model_props(file, {name: orjson.dumps(value).decode() for name, value in about.items()})
    return Exported(file.SerializeToString(), "application/octet-stream", "onnx", differences)


def _refuse_foreign_parts(model: Model) -> None:
    for part in model.space.kernel.walk():
        if part.type not in KERNELS:
            raise not_exportable(f"The kernel {part.type} is a plugin, and ONNX cannot run its Python code.")
        if part.family == "string":
            raise not_exportable(
                f"The kernel {part.type} compares strings, and ONNX has no operator for that."
            )


def _output(model: Model, name: str) -> onnx.ValueInfoProto:
    n_classes = len(model.classes)
    if name != "predictions":
        by_class = name == "probabilities" or n_classes > 2
        return helper.make_tensor_value_info(name, DOUBLE, ["n", n_classes] if by_class else ["n"])
    kind = TensorProto.INT64 if model.task == "novelty" else DOUBLE
    if n_classes:
        kind = helper.np_dtype_to_tensor_dtype(label_array(model.classes).dtype)
    return helper.make_tensor_value_info(name, kind, ["n"])


def _sums(op: Builder, model: Model, features: str) -> str:
    """The expansion without its bias; (n, n_functions)."""
    expansion, scope = model.expansion, model.space.scope()
    views = Views(op, features, scope)
    if not len(model.support):
        return views.zeros()
    if model.space.kernel.precomputed:
        return _weighted(op, model, op("Gather", features, expansion.training_rows, axis=1))
    nodes = lowered(model.space.kernel, scope)
    last = nodes[max(nodes)]
    if last.operation == codes.METRIC and last.source.kind == codes.DOT:  # It all comes to one w.
        weights = read(last.source.left, model.support).T @ expansion.coefficients
        return op.product(views(last.source.right), expansion.of_functions(op.filled(weights)))
    similarities = Similarities(op, nodes, views, model.support).value()
    if not any(node.operation == codes.METRIC for node in nodes.values()):  # It may lack either axis.
        similarities = op("Add", op("Add", similarities, views.zeros()), np.zeros(len(model.support)))
    return _weighted(op, model, similarities)


def _weighted(op: Builder, model: Model, similarities: str) -> str:
    n_classes = len(model.classes)
    if n_classes <= 2:
        return op.product(similarities, model.expansion.coefficients)
    if model.expansion.by_class:
        sums = op.product(similarities, model.expansion.coefficients)
        return op("Sub", *(op("Gather", sums, side, axis=1) for side in class_pairs(n_classes)[::-1]))
    # Class by class: one matrix for all pairs would be k / 2 times as large, and nearly all zeros.
    table, blocks = against_each_class(model), []
    for code in range(n_classes):
        own = np.flatnonzero(model.support_targets == code)
        # A class with no support vector borrows one at weight 0, as not every runtime takes an empty product.
        own, weights = (own, table[own]) if len(own) else (np.zeros(1, np.int64), np.zeros((1, n_classes)))
        blocks.append(op.product(op("Gather", similarities, own, axis=1), weights))
    sums, (first, second) = op("Concat", *blocks, axis=1), class_pairs(n_classes)
    halves = (op("Gather", sums, a * n_classes + b, axis=1) for a, b in ((first, second), (second, first)))
    return op("Add", *halves)
