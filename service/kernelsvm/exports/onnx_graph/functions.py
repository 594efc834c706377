"""The element-wise functions of kernels and formulas."""

import math
from typing import Any

from kernelsvm.exports.onnx_graph.builder import Builder
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.terms import FUNCTIONS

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
