"""A kernel's graph of terms, as operators."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from kernelsvm.exports.onnx_graph.builder import Builder
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.program import needed_nodes
from kernelsvm.kernels.engine.terms import FUNCTIONS, Metric, Node
from kernelsvm.kernels.scope import Scope

# A formula's name for each function -> ONNX's.
OPERATORS = {"+": "Add", "-": "Sub", "*": "Mul", "/": "Div", "**": "Pow"} | {
    name: name.title() for name in ("neg", "min", "max", *FUNCTIONS)
}
# The interpreter's instruction -> ONNX's operator.
INSTRUCTIONS = {code: OPERATORS[name] for name, (code, _) in FUNCTIONS.items()} | {
    codes.ADD: "Add",
    codes.SUBTRACT: "Sub",
    codes.MULTIPLY: "Mul",
    codes.DIVIDE: "Div",
    codes.MINIMUM: "Min",
    codes.MAXIMUM: "Max",
    codes.IDENTITY: "Identity",
    codes.RECIPROCAL: "Reciprocal",
}
_NEWTON_STEPS = 4


def apply(op: Builder, operator: str, *operands: Any) -> str:
    return _acos(op, *operands) if operator == "Acos" else op(operator, *operands)


def _acos(op: Builder, x: str) -> str:
    """ONNX Runtime has only float32's. Newton's method solves sin(acos(|x|) / 2) = sqrt((1 - |x|) / 2)."""
    half = sine = op("Sqrt", op("Mul", op("Sub", 1.0, op("Abs", x)), 0.5))
    for _ in range(_NEWTON_STEPS):
        half = op("Sub", half, op("Div", op("Sub", op("Sin", half), sine), op("Cos", half)))
    angle = op("Add", half, half)
    return op("Where", op("Less", x, 0.0), op("Sub", math.pi, angle), angle)


def lowered(kernel: Kernel, scope: Scope) -> dict[int, Node]:
    """The nodes that the kernel needs, by position. The last is its value."""
    result = kernel.lower(scope).settled()
    nodes = list(scope.graph.nodes)
    return {at: nodes[at] for at in needed_nodes(nodes, result)}


def evaluated(op: Builder, nodes: dict[int, Node], source: Callable[[int, Node], str]) -> str:
    """`source` gives the value of each node that reads rows."""
    values: dict[int, str] = {}
    for at, node in nodes.items():
        operands = [values[each] for each in node.inputs]
        if node.operation == codes.CONSTANT:
            values[at] = op.constant(float(node.shift))
        elif not operands:
            values[at] = source(at, node)
        else:
            if node.scale != 1:
                operands = [op("Mul", operands[0], float(node.scale))]
            if node.shift != 0:
                operands = [op("Add", operands[0], float(node.shift))]
            values[at] = apply(op, INSTRUCTIONS[node.operation], *operands)
    return values[max(nodes)]


def summed(op: Builder, a: str, b: str, metric: Metric, *, keep: bool = True) -> str:
    """A metric over the last axis of two values that broadcast."""
    if metric.kind in (codes.DOT, codes.OVERLAP):
        return op.total(op("Mul" if metric.kind == codes.DOT else "Min", a, b), -1, keep=keep)
    gap = op("Sub", a, b)
    parts = op("Abs", gap) if metric.kind in (codes.L1, codes.WEIGHTED_L1) else op("Mul", gap, gap)
    if metric.kind == codes.CHI2:
        both = op("Add", a, b)
        parts = op("Div", parts, op("Where", op("Greater", both, 0.0), both, 1.0))
    return op.total(
        op("Mul", parts, np.frombuffer(metric.weights)) if metric.weights else parts, -1, keep=keep
    )
