"""Strings as arrays: their code points, and their counts of substrings."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.kernels.engine.compression import frozen


class Letters(NamedTuple):
    """String i is points[starts[i]:starts[i + 1]]."""

    points: Array
    starts: Array

    @classmethod
    def of(cls, texts: Array) -> "Letters":
        points = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), "<i4")
        return cls(frozen(points, np.int32), frozen(np.cumsum([0, *map(len, texts)]), np.int64))

    def lengths(self, index: Array) -> Array:
        return self.starts[index + 1] - self.starts[index]


class Grams(NamedTuple):
    """How often each string has each substring of length k. `vocabulary` is its own substrings, sorted."""

    counts: Matrix
    vocabulary: Array

    @classmethod
    def of(cls, letters: Letters, k: int, known: Array | None) -> "Grams":
        """Columns follow the `known` vocabulary, and substrings that it lacks come after those."""
        points, starts = letters
        sizes = np.maximum(np.diff(starts) - k + 1, 0)
        ends = np.cumsum(sizes)
        begins = np.arange(sizes.sum()) + np.repeat(starts[:-1] - ends + sizes, sizes)
        distinct, columns = np.unique(_keys(points, begins, k), return_inverse=True)
        examples = np.empty(len(distinct), np.int64)
        examples[columns] = begins
        # With the high byte first, bytes sort as the keys do.
        spelt = np.column_stack([points[examples + offset] for offset in range(k)]).astype(">i4")
        vocabulary, width = spelt.view(f"S{4 * k}").ravel(), len(distinct)
        if known is not None and len(known):
            places = np.searchsorted(known, vocabulary).clip(max=len(known) - 1)
            columns = np.where(known[places] == vocabulary, places, len(known) + np.arange(width))[columns]
            width += len(known)
        counts = sparse.csr_array((np.ones(len(columns)), columns, np.append(0, ends)), (len(sizes), width))
        counts.sum_duplicates()
        return cls(counts, vocabulary)


def _keys(points: Array, begins: Array, k: int) -> Array:
    """For each substring, a number that only equal ones share, in alphabetical order. Nothing is hashed."""
    radix = int(points.max(initial=0)) + 1
    keys, bound = np.zeros(len(begins), np.int64), 1
    for offset in range(k):
        if bound * radix >= 2**63:  # Their ranks order the prefixes just as well.
            distinct, keys = np.unique(keys, return_inverse=True)
            bound = len(distinct)
        keys, bound = keys * radix + points[begins + offset], bound * radix
    return keys
