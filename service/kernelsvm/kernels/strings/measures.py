"""How each string kernel prepares strings, and compares some with others before any normalising."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import numpy as np

from kernelsvm.arrays import Array, Matrix
from kernelsvm.kernels.budget import reserve
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.strings import loops
from kernelsvm.kernels.strings.packing import Grams, Letters
from kernelsvm.threads import run_all, thread_count

# Waking a thread pays for about this many steps of a loop.
_WORTH_A_THREAD = 300_000
_PARTS_A_THREAD = 4


class Measure(Protocol):
    def prepare(self, letters: Letters, basis: Any) -> Any: ...

    def between(self, few: Any, index: Array, many: Any, other: Array) -> Array:
        """(len(index), len(other)). Fastest when `index` is the shorter."""

    def with_itself(self, strings: Any) -> Array: ...

    def row_work(self, length: float, squared_length: float) -> float:
        """The operations of `prepare` and `with_itself` for one string. The arguments are means."""

    def pair_work(self, length: float, other_length: float) -> float: ...


def _n_parts(steps: float) -> int:
    most = 1 if thread_count() == 1 else _PARTS_A_THREAD * thread_count()
    return max(1, min(int(steps / _WORTH_A_THREAD), most))


def _stretches(length: int, steps: float, multiple: int = 1) -> list[slice]:
    size = multiple * max(1, -(-length // (multiple * _n_parts(steps))))
    return [slice(start, start + size) for start in range(0, length, size)]


def _arrays(matrix: Matrix) -> tuple[Array, Array, Array]:
    return frozen(matrix.indptr, np.int64), frozen(matrix.indices, np.int64), frozen(matrix.data, np.float64)


@dataclass(frozen=True)
class Substrings:
    k: int

    def row_work(self, length: float, squared_length: float) -> float:
        return length * (1500 + 200 * self.k)

    def pair_work(self, length: float, other_length: float) -> float:
        return 4 * min(length, other_length)

    def prepare(self, letters: Letters, basis: Grams | None) -> Grams:
        reserve(
            len(letters.points) * (3 + self.k // 3), "Counting the substrings", "Send less text at a time."
        )
        return Grams.of(letters, self.k, None if basis is None else basis.vocabulary)

    def between(self, few: Grams, index: Array, many: Grams, other: Array) -> Array:
        """Through an index from substring to strings, so a pair costs only what it has in common."""
        by_row, by_gram = _arrays(many.counts), _arrays(few.counts[index].tocsc())
        out = np.zeros((len(other), len(index)))
        parts = _stretches(len(other), 10 * out.size)
        run_all([partial(loops.shared_grams, by_row, other[part], by_gram, out[part]) for part in parts])
        return out.T

    def with_itself(self, strings: Grams) -> Array:
        return strings.counts.power(2).sum(axis=1)


def _in_lanes(
    loop: Callable[..., None], x: Letters, index: Array, y: Letters, other: Array, steps: float
) -> Array:
    """Strings that share the lanes all take as long as the longest, so they go in order of length."""
    lengths = y.lengths(other)
    order = np.argsort(-lengths)
    out = np.empty((len(index), len(other)))
    tasks = [
        partial(
            loop, tuple(x), index, tuple(y), other[order[part]], order[part], lengths[order[part.start]], out
        )
        for part in _stretches(len(other), steps / loops.LANES, loops.LANES)
    ]
    run_all(tasks)
    return out


@dataclass(frozen=True)
class AlignedSubstrings:
    degree: int

    def row_work(self, length: float, squared_length: float) -> float:
        return 20 * length + 50 * self.degree

    def pair_work(self, length: float, other_length: float) -> float:
        return 2 * min(length, other_length)

    def prepare(self, letters: Letters, basis: Letters | None) -> Letters:
        return letters

    def between(self, few: Letters, index: Array, many: Letters, other: Array) -> Array:
        steps = few.lengths(index).sum() * len(other)
        return _in_lanes(partial(loops.aligned_runs, degree=self.degree), few, index, many, other, steps)

    def with_itself(self, strings: Letters) -> Array:
        lengths, degree = np.diff(strings.starts), self.degree
        total = sum((degree - shorter) * np.maximum(lengths - shorter, 0) for shorter in range(degree))
        return np.asarray(2 * total / (degree * (degree + 1)))


@dataclass(frozen=True)
class Subsequences:
    k: int
    decay: float

    def row_work(self, length: float, squared_length: float) -> float:
        return 50_000 + loops.LANES * 2 * self.k * squared_length

    def pair_work(self, length: float, other_length: float) -> float:
        return 2 * self.k * length * other_length

    def prepare(self, letters: Letters, basis: Letters | None) -> Letters:
        return letters

    def between(self, few: Letters, index: Array, many: Letters, other: Array) -> Array:
        steps = self.k * float(few.lengths(index).sum()) * many.lengths(other).sum()
        return _in_lanes(
            partial(loops.gapped_matches, k=self.k, decay=self.decay), few, index, many, other, steps
        )

    def with_itself(self, strings: Letters) -> Array:
        lengths = np.diff(strings.starts)
        rows, first, plain = frozen(np.arange(len(lengths)), np.int64), np.zeros(1, np.int64), tuple(strings)
        out = np.empty((len(rows), 1))

        def measure(part: slice) -> None:
            for row in rows[part]:
                one = slice(row, row + 1)
                pair = plain, rows[one], plain, np.array([row]), first
                loops.gapped_matches(*pair, lengths[row], out[one], self.k, self.decay)

        run_all([partial(measure, part) for part in _stretches(len(rows), self.k * (lengths**2).sum())])
        return out[:, 0]
