"""The string kernels that the learned kernel weighs against each other, and against its metric."""

from kernelsvm.arrays import Rows
from kernelsvm.kernels import Kernel
from kernelsvm.kernels.builtin.algebra import Power
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.strings.kernels import Spectrum, WeightedDegree, are_aligned

# Beyond so many text columns, they share their kernels.
_MOST_TEXTS = 6


def text_kernels(scope: Scope, rows: Rows) -> list[Kernel]:
    places = scope.layout.text_positions
    texts = {at: text for at, text in zip(places, rows.texts, strict=True) if at in scope.positions}
    found: list[Kernel] = []
    for columns in [(at,) for at in texts] if len(texts) <= _MOST_TEXTS else [tuple(texts)]:
        short, long = (Spectrum(k=k, ignore_case=True, pad=True, columns=columns) for k in (3, 5))
        found += [short, Power(kernel=short, exponent=2), long]
        if all(are_aligned(texts[at]) for at in columns):
            by_place = WeightedDegree(ignore_case=True, columns=columns)
            found += [by_place, Power(kernel=by_place, exponent=3)]
    return found
