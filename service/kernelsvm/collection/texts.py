"""A column of strings as three arrays, which can be memory-mapped and searched without being decoded."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.compiling import compiled, inlined
from kernelsvm.kernels.engine.compression import frozen

_BYTES_A_STRING = 200


class Texts(NamedTuple):
    """The distinct strings in rising order, as UTF-8: the i-th is data[starts[i]:starts[i + 1]].

    Row j holds the one numbered codes[j].
    """

    data: Array
    starts: Array
    codes: Array

    @classmethod
    def of(cls, strings: Sequence[str] | Array) -> "Texts":
        distinct = sorted(set(strings))  # By code point, which is the order of their bytes too.
        take_memory(_BYTES_A_STRING * len(distinct) + 8 * sum(map(len, distinct)) + 12 * len(strings))
        numbers = dict(zip(distinct, range(len(distinct)), strict=True))
        return cls(*_packed(distinct), np.fromiter(map(numbers.__getitem__, strings), np.int32, len(strings)))

    @property
    def n_distinct(self) -> int:
        return len(self.starts) - 1

    def at(self, rows: Array | slice) -> Array:
        """The strings of these rows, as objects."""
        codes = self.codes[rows]
        if len(codes) < self.n_distinct:
            ends = zip(self.starts[codes].tolist(), self.starts[codes + 1].tolist(), strict=True)
            return self._decoded(list(ends))
        return self.distinct()[codes]

    def distinct(self) -> Array:
        return self._decoded(list(pairwise(self.starts.tolist())))

    def _decoded(self, ends: list[tuple[int, int]]) -> Array:
        take_memory(len(ends) * (_BYTES_A_STRING + 2 * len(self.data) / max(self.n_distinct, 1)))
        data = self.data.data
        return np.array([str(data[start:end], "utf-8", "surrogatepass") for start, end in ends], object)

    def codes_of(self, wanted: "Texts") -> Array:
        """For each row of `wanted`, its string's number here, or -1."""
        arrays = (
            frozen(each, dtype) for own in (self, wanted) for each, dtype in zip(own, _TYPES, strict=False)
        )
        return _find(*arrays)[wanted.codes]

    def among(self, wanted: "Texts") -> Array:
        """For each row, whether its string is one of those."""
        is_wanted = np.zeros(self.n_distinct + 1, bool)
        is_wanted[self.codes_of(wanted)] = True
        return is_wanted[self.codes]


_TYPES = (np.uint8, np.int64)


def _packed(strings: Sequence[str]) -> tuple[Array, Array]:
    encoded = [text.encode("utf-8", "surrogatepass") for text in strings]
    return np.frombuffer(b"".join(encoded), np.uint8), np.cumsum([0, *map(len, encoded)], dtype=np.int64)


@inlined
def _order(a: Any, b: Any) -> int:
    """Below 0 if a comes first, and 0 if they are equal."""
    for at in range(min(len(a), len(b))):
        if a[at] != b[at]:
            return -1 if a[at] < b[at] else 1
    return len(a) - len(b)


@compiled
def _find(data: Any, starts: Any, wanted: Any, wanted_starts: Any) -> Any:
    found, low = np.full(len(wanted_starts) - 1, -1), 0
    for at in range(len(found)):
        text, high = wanted[wanted_starts[at] : wanted_starts[at + 1]], len(starts) - 1
        while low < high:  # Both lists rise, so `low` need never go back.
            middle = (low + high) // 2
            order = _order(data[starts[middle] : starts[middle + 1]], text)
            if order == 0:
                found[at] = middle
            low, high = (middle + 1, high) if order < 0 else (low, middle)
    return found


def warm_up_texts() -> None:
    Texts.of(["a"]).codes_of(Texts.of(["a"]))
