"""The columns that a kernel asks for by name or position. These are never left out on a guess."""

from collections.abc import Iterator

from kernelsvm.kernels import Kernel
from kernelsvm.kernels.formula.kernels import FeatureMap, Formula
from kernelsvm.kernels.rows import ColumnRef


def named_columns(kernel: Kernel) -> Iterator[ColumnRef]:
    if kernel.columns is not None:
        yield from kernel.columns  # What is inside can only choose among these.
    elif isinstance(kernel, Formula | FeatureMap):
        for text in (kernel.formula,) if isinstance(kernel, Formula) else kernel.features:
            yield from (node.value for node in kernel.tree(text, ("x", "y")).walk() if node.kind == "item")
    else:
        for part in kernel.parts:
            yield from named_columns(part)
