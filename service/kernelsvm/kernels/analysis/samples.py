"""Seeded rows for a kernel that came without any: the columns that it asks for, and values that it takes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from kernelsvm.arrays import Array, Column, ColumnRef, Layout, Rows
from kernelsvm.errors import Invalid
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.scope import Scope

# Rows are drawn at each of these spreads, because a kernel may misbehave only near or far from its own width.
SPREADS = (1.0, 0.1, 10.0, 0.01, 100.0, 0.001, 1000.0)
# Some kernels are positive semidefinite on a line or a plane, and nowhere else.
_USUAL_WIDTH = 4
_MAX_WIDTH = 10_000
_LETTERS = list("acgt")
_TEXT_LENGTH = 24


def sample_layout(kernel: Kernel) -> Layout:
    """Columns that are asked for by position come first, and then those asked for by name."""
    names = list(dict.fromkeys(ref for part in kernel.walk() for ref in _refs(part) if isinstance(ref, str)))
    outermost = list(_outermost(kernel))
    positions = [ref for part in outermost for ref in _refs(part) if isinstance(ref, int)]
    needed = len(names) + max((at + 1 if at >= 0 else -at for at in positions), default=0)
    exact = next((len(part.per_column) for part in outermost if part.per_column and not part.columns), None)
    reads_text_alone = all(part.family == "string" for part in kernel.walk() if not part.parts)
    width = exact or max(needed, 1 if names or reads_text_alone else _USUAL_WIDTH)
    if width > _MAX_WIDTH:
        message = f"The kernel reads {width:,} columns, and samples have at most {_MAX_WIDTH:,}. Send X."
        raise Invalid(message, field="X")
    spare = [f"column {at}" if names else None for at in range(width - len(names))]
    layout = Layout.of([Column(name) for name in (*spare, *names)])
    texts = set(_text_positions(kernel, Scope(layout, None, False)))
    return Layout.of([replace(c, kind="text") if at in texts else c for at, c in enumerate(layout.columns)])


def _refs(kernel: Kernel) -> tuple[ColumnRef, ...]:
    """Inside `columns`, a position counts that selection and not the rows' own columns."""
    if kernel.columns is None:
        return kernel.subscripts
    return (*kernel.columns, *(ref for ref in kernel.subscripts if isinstance(ref, str)))


def _outermost(kernel: Kernel) -> Iterator[Kernel]:
    """The parts that are handed whole rows."""
    yield kernel
    for part in kernel.parts if kernel.columns is None else ():
        yield from _outermost(part)


def _text_positions(kernel: Kernel, scope: Scope) -> Iterator[int]:
    scope = scope.select(kernel.columns)
    if kernel.family == "string":
        yield from scope.positions if kernel.columns else scope.positions[-1:]
    for at, part in enumerate(kernel.parts):
        yield from _text_positions(
            part, scope.inside(f"kernels[{at}]" if hasattr(kernel, "kernels") else "kernel")
        )


def sample_rows(layout: Layout, count: int, spread: float, seed: int) -> tuple[Rows, Rows]:
    """Normal numbers and short texts; and the same without signs, for a kernel that takes no others."""
    rng = np.random.default_rng(seed)
    # Few digits keep a witness easy to read and to type.
    digits = 3 - round(np.log10(spread))
    numbers = (rng.normal(size=(count, layout.n_features)) * spread).round(digits)
    texts = tuple(_texts(rng, count) for column in layout.columns if column.kind == "text")
    return Rows(numbers, texts), Rows(abs(numbers) + 10.0**-digits, texts)


def _texts(rng: np.random.Generator, count: int) -> Array:
    return np.array(["".join(letters) for letters in rng.choice(_LETTERS, (count, _TEXT_LENGTH))], object)
