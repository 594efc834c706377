"""The columns that a kernel asks for by name, by position or as text. These are never left out on a guess."""

from collections.abc import Iterator

from kernelsvm.kernels import Kernel
from kernelsvm.kernels.formula.kernels import FeatureMap, Formula
from kernelsvm.kernels.rows import ColumnRef
from kernelsvm.kernels.strings.kernels import StringKernel
from kernelsvm.tables.inference import TextNeed


def named_columns(kernel: Kernel) -> Iterator[ColumnRef | TextNeed]:
    yield from _references(kernel)
    yield from _text_needs(kernel, TextNeed(()))


def _text_needs(kernel: Kernel, outer: TextNeed) -> Iterator[TextNeed]:
    need = TextNeed((*outer.selections, kernel.columns))
    if isinstance(kernel, StringKernel):
        yield need
    for part in kernel.parts:
        yield from _text_needs(part, need)


def _references(kernel: Kernel) -> Iterator[ColumnRef]:
    if kernel.columns is not None:
        yield from kernel.columns  # What is inside can only choose among these.
    elif isinstance(kernel, Formula | FeatureMap):
        for text in (kernel.formula,) if isinstance(kernel, Formula) else kernel.features:
            yield from (node.value for node in kernel.tree(text, ("x", "y")).walk() if node.kind == "item")
    else:
        for part in kernel.parts:
            yield from _references(part)
