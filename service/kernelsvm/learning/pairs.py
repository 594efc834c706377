"""Fitting one machine for each pair of classes, and joining them into one expansion."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np
from scipy import sparse

from kernelsvm.errors import Invalid
from kernelsvm.kernels import FeatureSpace, Rows
from kernelsvm.kernels.rows import Array
from kernelsvm.kernels.threads import run_all, thread_count
from kernelsvm.learning.expansion import Expansion, support_rows
from kernelsvm.learning.labels import Labels, show_label
from kernelsvm.learning.voting import class_pairs
from kernelsvm.solver import Control, Machine

# (rows of the training basis, signs, costs, control) -> machine
Solve: TypeAlias = Callable[[Array, Array, Array, Control], Machine]
Progress: TypeAlias = Callable[[float], None]


class PairFit(NamedTuple):
    """A machine, the training rows that its entries stand for, and their signs."""

    rows: Array
    signs: Array
    machine: Machine


def fit_pairs(
    solve: Solve, labels: Labels, costs: Array, tol: float, progress: Progress | None, parallel: bool
) -> list[PairFit]:
    """One fit a pair, in `class_pairs` order. `parallel` says whether `solve` may run on several threads."""
    members = [np.flatnonzero((labels.codes == code) & (costs > 0)) for code in range(len(labels.classes))]
    pairs = class_pairs(len(members)).T.tolist()
    tally = _Tally([len(members[first]) + len(members[second]) for first, second in pairs], progress)

    def fit_pair(at: int, first: int, second: int) -> PairFit:
        index = np.sort(np.concatenate([members[first], members[second]]))
        signs = np.where(labels.codes[index] == second, 1.0, -1.0)
        try:
            machine = solve(index, signs, costs[index], Control(tol=tol, progress=partial(tally.advance, at)))
        except Invalid as error:
            if error.code != "not_separable" or len(pairs) == 1:
                raise
            names = f"Classes {show_label(labels.classes[first])} and {show_label(labels.classes[second])}"
            raise Invalid(f"{names}: {error.message}", code=error.code, errors=error.errors) from error
        tally.advance(at, 1.0)
        return PairFit(index, signs, machine)

    fits = [partial(fit_pair, at, *pair) for at, pair in enumerate(pairs)]
    # A pair fitted on the pool gets one thread. With few pairs, that would leave cores idle.
    if parallel and len(fits) >= 2 * thread_count():
        return list(run_all(fits))
    return [fit() for fit in fits]


def join_pairs(space: FeatureSpace, rows: Rows, costs: Array, fits: Sequence[PairFit]) -> Expansion:
    """Each row that supports any pair is kept once."""
    used = [np.flatnonzero(fit.machine.coefficients) for fit in fits]
    origins = np.concatenate([fit.rows[at] for fit, at in zip(fits, used, strict=True)])
    values = np.concatenate([fit.machine.coefficients[at] for fit, at in zip(fits, used, strict=True)])
    functions = np.repeat(np.arange(len(fits)), [len(at) for at in used])
    training_rows, positions = np.unique(origins, return_inverse=True)
    if not len(training_rows):
        message = 'The solver could not take a single step on these numbers. Try scale "standard".'
        raise Invalid(message, code="solver_failed", field="scale")
    at_bound = np.zeros(len(training_rows), bool)
    at_bound[positions[np.abs(values) >= costs[origins] * (1 - 1e-12)]] = True
    return Expansion(
        space,
        support_rows(space, rows, training_rows),
        training_rows,
        at_bound,
        sparse.csr_array((values, (positions, functions)), shape=(len(training_rows), len(fits))),
        np.array([fit.machine.bias for fit in fits], np.float64),
    )


class _Tally:
    """Turns the progress of pairs that run side by side into one figure that never falls."""

    def __init__(self, sizes: list[int], report: Progress | None) -> None:
        self._sizes, self._total, self._report = sizes, sum(sizes), report
        self._fractions = [0.0] * len(sizes)
        self._done = 0.0
        self._lock = threading.Lock()

    def advance(self, at: int, fraction: float) -> None:
        with self._lock:
            if self._report is None or fraction <= self._fractions[at]:
                return
            self._done += (fraction - self._fractions[at]) * self._sizes[at]
            self._fractions[at] = fraction
            self._report(min(1.0, self._done / self._total))
