"""Writes an ONNX graph as if it were arithmetic. A value is the name of a tensor."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from kernelsvm.arrays import Array, Matrix
from kernelsvm.exports.files import not_exportable
from kernelsvm.kernels.engine.views import dense

DOUBLE = TensorProto.DOUBLE
# An ONNX file is one protobuf message, which ends at 2 GiB, and building it takes several copies.
_MAX_NUMBERS = 2**27


class Builder:
    """An operand that is not a name becomes a constant: floats as float64, whole numbers as int64."""

    def __init__(self, an_input: str, names: Iterator[str] | None = None) -> None:
        self._an_input = an_input
        self._names = names or map("v{}".format, count())
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._n_numbers = 0

    def __call__(self, operator: str, *operands: Any, **attributes: Any) -> str:
        return self.several(1, operator, *operands, **attributes)[0]

    def several(self, n_outputs: int, operator: str, *operands: Any, **attributes: Any) -> list[str]:
        inputs = [each if isinstance(each, str) else self.constant(each) for each in operands]
        outputs = [next(self._names) for _ in range(n_outputs)]
        self._nodes.append(helper.make_node(operator, inputs, outputs, **attributes))
        return outputs

    def constant(self, value: Any) -> str:
        array = self.filled(value) if np.ndim(value) == 2 else np.asarray(value)
        self._n_numbers += array.size
        self._constants.append(numpy_helper.from_array(array, name := next(self._names)))
        if _passes_for_0_or_1(array):
            # What seems to depend on the input is safe from the optimiser.
            return self("Where", self("Less", self("Size", self._an_input), 0), 0.0, name)
        return name

    def filled(self, matrix: Matrix) -> Any:
        """A matrix as a dense array, if the file has room for it."""
        if self._n_numbers + matrix.shape[0] * matrix.shape[1] > _MAX_NUMBERS:
            raise not_exportable(f"As an ONNX graph, this model would hold over {_MAX_NUMBERS:,} numbers.")
        return dense(matrix)

    def product(self, left: Any, right: Any) -> str:
        """Gemm, because ONNX Runtime folds a factor that follows MatMul into it as a float32."""
        return self("Gemm", left, right)

    def total(self, value: str, axis: int, *, keep: bool = True) -> str:
        return self("ReduceSum", value, [axis], keepdims=int(keep))

    def number(self, truth: str) -> str:
        return self("Cast", truth, to=DOUBLE)

    def scan(self, step: Callable[..., str], over: Sequence[Any], state: str | None = None) -> str:
        """`step(builder, [state,] *items)` for each item of `over`. The last state, or all results."""
        body, carried = Builder(self._an_input, self._names), [state] if state else []
        inputs = [next(self._names) for _ in (*carried, *over)]
        result = step(body, *inputs)
        described = [helper.make_tensor_value_info(name, DOUBLE, None) for name in (*inputs, result)]
        graph = body.graph("step", described[:-1], described[-1:])
        return self("Scan", *carried, *over, body=graph, num_scan_inputs=len(over))

    def name(self, value: str, name: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))

    def graph(
        self, title: str, inputs: Sequence[onnx.ValueInfoProto], outputs: Sequence[onnx.ValueInfoProto]
    ) -> onnx.GraphProto:
        return helper.make_graph(self._nodes, title, inputs, outputs, self._constants)


def _passes_for_0_or_1(array: Array) -> bool:
    """ONNX Runtime drops `+ 0` and `* 1`, and tells them in float32: it would drop `* 1.00000001` too."""
    if array.size != 1 or array.dtype != np.float64:
        return False
    return bool(0 < abs(array.item()) < 1e-37 or 0 < abs(array.item() - 1) < 1e-6)
