"""Mercer's conditions (symmetry, and no negative eigenvalue), on given rows or on seeded ones."""

from typing import NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels.alignment import Supervision, affordable_rows, drawn_rows
from kernelsvm.kernels.analysis.samples import SPREADS, sample_layout, sample_rows
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.diagnosis import ROUNDING, asymmetric_pair, least_eigenvalue
from kernelsvm.kernels.space import FeatureSpace, finite_gram, require_square

# Trying each row's removal takes one decomposition a row.
_MAX_PRUNED = 64


class Witness(NamedTuple):
    indices: Array
    coefficients: Array  # The largest is 1.
    quadratic_form: float


def find_witness(gram: Array) -> Witness:
    """For a symmetric matrix that has a negative eigenvalue beyond rounding."""
    size = float(abs(gram).max())
    gram = gram / size
    chosen = np.sort(_pruned(gram, _suspects(gram)))
    own = gram[np.ix_(chosen, chosen)]
    direction = np.linalg.eigh(own)[1][:, 0]
    direction /= direction[abs(direction).argmax()]
    return Witness(chosen, direction, float(direction @ own @ direction) * size)


def _refutes(gram: Array, chosen: Array) -> bool:
    return len(chosen) > 0 and least_eigenvalue(gram[np.ix_(chosen, chosen)])[0] < -ROUNDING


def _suspects(gram: Array) -> Array:
    """One row or two if that is enough; else those that weigh most in the least eigenvector, most first."""
    own = gram.diagonal()
    if own.min() < -ROUNDING:
        return np.array([own.argmin()])
    pairs = (own[:, None] + own) / 2 - np.hypot((own[:, None] - own) / 2, gram)
    if pairs.min() < -ROUNDING:
        return np.array(np.unravel_index(pairs.argmin(), pairs.shape))
    order, count = np.argsort(-abs(np.linalg.eigh(gram)[1][:, 0])), 4
    while count < len(order) and not _refutes(gram, order[:count]):
        count *= 2
    return order[:count]


def _pruned(gram: Array, chosen: Array) -> Array:
    for row in chosen[::-1] if len(chosen) <= _MAX_PRUNED else ():
        if _refutes(gram, rest := chosen[chosen != row]):
            chosen = rest
    return chosen


_MAX_ROWS = 1000
_SAMPLE_ROWS = 100
_OPERATIONS = 2e9
_BYTES_A_PAIR = 64  # The matrix, its symmetric part, and what finding eigenvectors takes.


class Findings(NamedTuple):
    """What one Gram matrix showed: that of `rows` at `tested`. Indices count `rows`."""

    space: FeatureSpace
    rows: Rows
    tested: Array
    gram: Array
    min_eigenvalue: float  # Of the symmetric part, which is all that a quadratic form sees.
    asymmetry: Array | None  # Two indices.
    witness: Witness | None
    warnings: tuple[Notice, ...] = ()

    @property
    def refuted(self) -> bool:
        return self.witness is not None or self.asymmetry is not None

    @property
    def proved(self) -> bool:
        """A plugin's word gives way to a counterexample."""
        return self.space.positive_semidefinite and not self.refuted


def examine_rows(
    space: FeatureSpace, rows: Rows, labels: Supervision | None, seed: int, operations: float = _OPERATIONS
) -> Findings:
    pair = None
    if space.kernel.precomputed:
        require_square(rows)
        pair = asymmetric_pair(rows.numbers)
    basis = space.basis(rows)
    cost = space.work(rows, rows, (_MAX_ROWS, _MAX_ROWS)) / _MAX_ROWS**2 if rows.texts else 0
    count = affordable_rows(_MAX_ROWS, max(basis.cost, cost), operations)
    tested = drawn_rows(len(rows), count, labels, seed)
    tested = np.union1d(tested, pair) if pair else tested
    spend(space.work(rows, rows, (len(tested), len(tested))))
    take_memory(_BYTES_A_PAIR * len(tested) ** 2)
    gram = finite_gram(basis, tested)
    symmetric = gram / 2 + gram.T / 2
    least, is_negative = least_eigenvalue(symmetric)
    witness = find_witness(symmetric) if is_negative else None
    if not np.isfinite([least, witness.quadratic_form if witness else 0]).all():
        message = "The kernel's eigenvalues are beyond float64. Scale the rows or lower its parameters."
        raise Invalid(message, code="kernel_not_finite", field="kernel")
    pair = asymmetric_pair(gram)
    asymmetry = tested[list(pair)] if pair else None
    witness = witness and witness._replace(indices=tested[witness.indices])
    return Findings(space, rows, tested, gram, least, asymmetry, witness)


def examine_samples(kernel: Kernel, seed: int) -> Findings:
    """The first sample that refutes the kernel, or else the first that it takes."""
    if kernel.precomputed:
        raise Invalid("A precomputed kernel is its matrix: send that as X.", field="X")
    layout = sample_layout(kernel)
    space = FeatureSpace.unfitted(kernel, layout, sample_rows(layout, _SAMPLE_ROWS, 1.0, seed)[0])
    passed: list[Findings] = []
    refusals: list[Invalid] = []
    for spread in SPREADS:
        for rows in sample_rows(layout, _SAMPLE_ROWS, spread, seed):
            try:
                found = examine_rows(space, rows, None, seed, _OPERATIONS / len(SPREADS))
            except Invalid as refusal:
                refusals.append(refusal)
                continue
            if found.refuted or found.proved:
                return found
            passed.append(found)
            break
    if not passed:
        message = f"No seeded sample suits this kernel, so send rows of your own. {refusals[0].message}"
        raise Invalid(message, code=refusals[0].code, field="X")
    if all(refusal.code == "negative_input" for refusal in refusals):
        return passed[0]
    message = (
        "The kernel is not finite on some samples, such as negative or large numbers. "
        "It was tested on the others. Send X to test it on rows like yours."
    )
    return passed[0]._replace(warnings=(Notice("samples_skipped", message),))
