"""The string kernels as values, and the way that their numbers enter the interpreter."""

import operator
from abc import abstractmethod
from dataclasses import dataclass
from functools import reduce
from itertools import compress
from typing import Any, ClassVar, NamedTuple

import numpy as np

from kernelsvm.arrays import Array, Layout, Rows
from kernelsvm.errors import Invalid, OverLimit, shown
from kernelsvm.kernels import parameters as rules
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.builtin.algebra import Sum, inverse_roots
from kernelsvm.kernels.engine.compression import frozen
from kernelsvm.kernels.engine.terms import Side, Term
from kernelsvm.kernels.parameters import parameter
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.strings.measures import AlignedSubstrings, Measure, Subsequences, Substrings
from kernelsvm.kernels.strings.packing import Letters

_LEAST_PAIR_WORK = 150


def _boolean(value: Any) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise rules.must("true or false", value)
    return bool(value)


def _decay(value: Any) -> float:
    if not 0 < rules.number(value) <= 1:
        raise rules.must("above 0 and at most 1", value)
    return float(value)


@dataclass(frozen=True, kw_only=True)
class StringKernel(Kernel):
    """Over several columns it is the sum of theirs; normalised, the mean."""

    family = "string"
    cost: ClassVar[float]  # Of one value, on texts of about a line.
    max_length: ClassVar[int] = 1_000_000

    normalize: bool = parameter(
        _boolean, "Divide by sqrt(k(x, x) * k(y, y)), so length does not count.", True
    )
    ignore_case: bool | None = parameter(
        _boolean, "Fold letter case, and read any run of spaces as one.", None
    )
    pad: bool | None = parameter(
        _boolean, "Put a space at each end, so that words and short texts match.", None
    )

    @property
    @abstractmethod
    def measure(self) -> Measure: ...

    @property
    def factor(self) -> float:
        """What `measure` leaves out of every value."""
        return 1.0

    def normalised(self, texts: Array) -> Array:
        """The texts as they are compared."""
        if self.ignore_case:
            # Through capitals, since folding alone keeps the Turkish dotless i apart from I.
            texts = np.array([" ".join(text.upper().casefold().split()) for text in texts], object)
        return np.array([f" {text} " if text else "" for text in texts], object) if self.pad else texts

    def term(self, scope: Scope) -> Term:
        layout = scope.layout
        texts = layout.text_positions
        terms = [
            scope.graph.lookup(_TextLookup(self, texts.index(at), layout.label(at), self.cost))
            for at in self._positions(scope, texts)
        ]
        return reduce(operator.add, terms) * (1 / len(terms) if self.normalize else self.factor)

    def _positions(self, scope: Scope, texts: list[int]) -> list[int]:
        found, place = [at for at in scope.positions if at in texts], f"{scope.path}.columns"
        if self.columns is not None and len(found) < len(scope.positions):
            other = next(at for at in scope.positions if at not in texts)
            message = f"{place} names {scope.layout.label(other)}, which holds no text."
            raise Invalid(message, code="no_text", field=place)
        if not found:
            message = f"{scope.path} has no column of text to read: {self.type} compares strings."
            raise Invalid(message, code="no_text", field=scope.path)
        if self.columns is None and len(found) > 1:
            first, second = map(scope.layout.label, found[:2])
            message = f"{scope.path} could read {first} or {second}. Say which in {place}."
            raise Invalid(message, code="ambiguous_text", field=place)
        return found


@dataclass(frozen=True, kw_only=True)
class Spectrum(StringKernel):
    type = "spectrum"
    definition = "sum over strings u of length k of count(u in x) * count(u in y)"
    cost = 200.0

    k: int = parameter(rules.whole_number(32), "The length of the substrings, up to 32.", 3)

    @property
    def measure(self) -> Measure:
        return Substrings(self.k)


@dataclass(frozen=True, kw_only=True)
class WeightedDegree(StringKernel):
    type = "weighted_degree"
    definition = (
        "sum over d up to degree of 2 (degree - d + 1) / (degree (degree + 1)) "
        "* the places where x and y have the same d letters"
    )
    cost = 400.0

    degree: int = parameter(rules.whole_number(100), "The length of the longest substrings, up to 100.", 3)

    @property
    def measure(self) -> Measure:
        return AlignedSubstrings(self.degree)


@dataclass(frozen=True, kw_only=True)
class Subsequence(StringKernel):
    type = "subsequence"
    definition = "sum over common subsequences of length k of decay^(span in x + span in y)"
    cost = 50_000.0
    max_length = 2_000  # A pair takes k * len(x) * len(y) steps.

    k: int = parameter(rules.whole_number(20), "The length of the subsequences, up to 20.", 3)
    decay: float = parameter(_decay, "The weight of each letter spanned: above 0, at most 1.", 0.5)

    @property
    def measure(self) -> Measure:
        return Subsequences(self.k, self.decay)

    @property
    def factor(self) -> float:
        return self.decay ** (2 * self.k)


class _Prepared(NamedTuple):
    strings: Any
    inverse_norms: Array | None  # None unless the kernel is normalised.


@dataclass(unsafe_hash=True)  # Equal parts of a composition are then computed once.
class _TextLookup:
    """One kernel on `Rows.texts[text]`, which messages call `label`."""

    kernel: StringKernel
    text: int
    label: str
    cost: float

    def read(self, rows: Rows, basis_state: _Prepared | None) -> _Prepared:
        texts, kernel, measure = rows.texts[self.text], self.kernel, self.kernel.measure
        if len(longest := max(texts, key=len, default="")) > kernel.max_length:
            raise OverLimit(
                f"The {kernel.type} kernel reads texts of up to {kernel.max_length:,} characters, but "
                f"{self.label} holds one of {len(longest):,}: {shown(longest)}. Shorten it"
                + (", or use spectrum." if len(longest) <= Spectrum.max_length else "."),
                code="text_too_long",
                field="X",
            )
        strings = measure.prepare(Letters.of(kernel.normalised(texts)), basis_state and basis_state.strings)
        return _Prepared(strings, inverse_roots(measure.with_itself(strings)) if kernel.normalize else None)

    def row_work(self, rows: Rows) -> float:
        return self.kernel.measure.row_work(*rows.text_lengths[self.text])

    def pair_work(self, rows: Rows, others: Rows) -> float:
        lengths = rows.text_lengths[self.text][0], others.text_lengths[self.text][0]
        return _LEAST_PAIR_WORK + self.kernel.measure.pair_work(*lengths)

    def block(self, left: Side, right: Side) -> Array:
        if len(left.positions) > len(right.positions):
            return self.block(right, left).T
        index, other = frozen(left.positions, np.int64), frozen(right.positions, np.int64)
        values = self.kernel.measure.between(left.state.strings, index, right.state.strings, other)
        if self.kernel.normalize:
            values *= left.state.inverse_norms[index, None]
            values *= right.state.inverse_norms[other]
        return values

    def diagonal(self, side: Side) -> Array:
        if self.kernel.normalize:
            return (side.state.inverse_norms[side.positions] > 0).astype(np.float64)
        return self.kernel.measure.with_itself(side.state.strings)[side.positions]


STRING_KERNELS: tuple[type[StringKernel], ...] = (Spectrum, WeightedDegree, Subsequence)


def with_text(numeric: Kernel, layout: Layout, training: Rows | None = None) -> Kernel:
    """The default kernel: `numeric` for the numbers and categories, plus a spectrum for any text.

    Sequences of one length in the `training` rows are also compared place by place. Without such rows the
    parts are averaged, so that a row's similarity to itself is 1.
    """
    texts = [layout.columns[at].name or at for at in layout.text_positions]
    if not texts:
        return numeric
    parts: list[Kernel] = [numeric] if layout.n_features else []
    parts.append(
        Spectrum(ignore_case=True, pad=True, columns=tuple(texts) if len(layout.columns) > 1 else None)
    )
    if training and (aligned := tuple(compress(texts, map(are_aligned, training.texts)))):
        parts.append(WeightedDegree(ignore_case=True, columns=aligned))
    return Sum(kernels=tuple(parts), weights=None if training else (0.5, 0.5)) if len(parts) > 1 else parts[0]


def are_aligned(texts: Array) -> bool:
    return len(set(map(len, texts)) - {0}) == 1 and not any(" " in text for text in texts)


def warm_up_strings() -> None:
    """Compile the loops, or load them from Numba's cache."""
    letters, index = Letters.of(np.array(["abc"], object)), frozen([0], np.int64)
    for kind in STRING_KERNELS:
        measure = kind().measure
        strings = measure.prepare(letters, None)
        measure.between(strings, index, strings, index)
        measure.with_itself(strings)
