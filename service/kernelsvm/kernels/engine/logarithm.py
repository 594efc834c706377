"""log k(x, y), which still ranks rows where k itself is too small for float64."""

import math
from collections.abc import Callable

import numpy as np

from kernelsvm.arrays import Array, Rows
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.engine import codes
from kernelsvm.kernels.engine.operands import Operand
from kernelsvm.kernels.engine.program import Program
from kernelsvm.kernels.engine.terms import Node, Term

# Each step holds a tile. A kernel of more is taken at its value.
_MOST_STEPS = 100
# What an operation does to logarithms.
_OF_ONE: dict[int, Callable[..., Array]] = {
    codes.IDENTITY: np.positive,
    codes.RECIPROCAL: np.negative,
    codes.SQRT: lambda logs: logs / 2,
}
_OF_TWO: dict[int, Callable[..., Array]] = {
    codes.ADD: np.logaddexp,
    codes.MULTIPLY: np.add,
    codes.DIVIDE: np.subtract,
}


def log_tiles(kernel: Term, rows: Rows, others: Rows) -> Callable[[slice, slice], Array] | None:
    """Parts of the matrix of logarithms: NaN for a negative value. None if the kernel has no exp to undo."""
    result, graph = kernel.settled(), kernel.graph
    nodes, sides = list(graph.nodes), {}
    steps = _steps(nodes, result)
    if len(steps) > _MOST_STEPS or not any(nodes[at].operation == codes.EXP for at in steps):
        return None
    for at in (at for at, inputs in steps.items() if not inputs):
        node = nodes[at]
        is_exp = node.operation == codes.EXP
        program = Program(Term(graph, node.inputs[0], node.scale, node.shift) if is_exp else Term(graph, at))
        spend(2 * program.work(rows, others, (len(rows), len(others))))
        basis = Operand(program, others)
        sides[at] = Operand(program, rows, basis), basis

    def tile(down: slice, across: slice) -> Array:
        logs: dict[int, Array] = {}
        with np.errstate(all="ignore"):
            for at, inputs in steps.items():
                operation = nodes[at].operation
                if not inputs:
                    left, right = sides[at]
                    values = left.block(left.everything[down], right, right.everything[across])
                    logs[at] = values if operation == codes.EXP else np.log(values)
                elif len(inputs) == 1:
                    scaled = logs[inputs[0]] + math.log(nodes[at].scale)
                    logs[at] = _OF_ONE[operation](scaled)
                else:
                    logs[at] = _OF_TWO[operation](*(logs[each] for each in inputs))
        return logs[result]

    return tile


def _steps(nodes: list[Node], result: int) -> dict[int, tuple[int, ...]]:
    """The sums, products and quotients that the result is made of, each after its inputs; a leaf has ()."""
    steps, needed = {}, {result}
    for at in range(result, -1, -1):
        if at in needed:
            node = nodes[at]
            is_factor = node.operation in _OF_ONE and node.scale > 0 and not node.shift
            steps[at] = node.inputs if is_factor or node.operation in _OF_TWO else ()
            needed.update(steps[at])
    return dict(reversed(steps.items()))
