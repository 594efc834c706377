"""Seeded folds. Each fits its imputation, scaling and kernel parameters to its own training rows."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.kernels import Layout, Rows
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.prepared import Examples, Prepared
from kernelsvm.learning.preprocessing.imputation import impute
from kernelsvm.learning.scoring.metrics import measure
from kernelsvm.learning.tasks.subproblems import SubproblemFit
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.solver import Control, Gram


class Split(NamedTuple):
    """Positions in the training rows, in rising order."""

    train: Array
    held_out: Array


def testable_rows(targets: Targets) -> Array:
    """The rows that can be held out: those that count, unless they are the only row of their class."""
    counted = targets.counted
    if not targets.classes:
        return counted
    codes = targets.values[counted]
    return counted[np.bincount(codes)[codes] > 1]


def split_rows(targets: Targets, n_folds: int, seed: int, field: str = "cv") -> list[Split]:
    """Shuffled, with each class dealt evenly, so that every fold trains on every class."""
    order = np.random.default_rng(seed).permutation(testable_rows(targets))
    if len(order) < n_folds:
        raise Invalid(
            f"{field} needs a row to hold out for each of its {n_folds} folds, but there are {len(order)}. "
            "Use fewer folds, or more rows.",
            code="too_few_rows",
            field=field,
        )
    if targets.classes:
        order = order[np.argsort(targets.values[order], kind="stable")]
    held_out, counted = (np.sort(order[at::n_folds]) for at in range(n_folds)), targets.counted
    return [Split(np.setdiff1d(counted, rows, assume_unique=True), rows) for rows in held_out]


class Fold(NamedTuple):
    prepared: Prepared
    held_out_rows: Rows  # Nothing is missing.
    held_out_targets: Targets

    @classmethod
    def of(cls, examples: Examples, split: Split, options: FitOptions) -> "Fold":
        rows, layout, targets = examples
        if options.kernel.precomputed:
            # A Gram matrix has a column for each row, and a fold may see only those of its own.
            train, held_out = (Rows(rows.numbers[np.ix_(some, split.train)]) for some in split)
            layout = Layout(len(split.train))
        else:
            train, held_out = rows.take(split.train), rows.take(split.held_out)
        prepared = Prepared.of(Examples(train, layout, targets.take(split.train)), options)
        return cls(prepared, impute(held_out, prepared.medians), targets.take(split.held_out))

    def solve(
        self,
        options: FitOptions,
        control: Control,
        start: Sequence[SubproblemFit] | None = None,
        gram: Gram | None = None,
    ) -> list[SubproblemFit]:
        """As `Prepared.solve`. A nu that all the rows allow may be a little too large for a fold's."""
        if options.nu is not None:
            options = replace(options, nu=min(options.nu, self.prepared.targets.largest_nu))
        return self.prepared.solve(options, control, start, gram)

    def score(self, options: FitOptions, fits: Sequence[SubproblemFit], metric: str) -> float | None:
        """One of `METRICS[task]` on the held-out rows; None where these rows leave it undefined."""
        outcome = self.prepared.model(options, fits).outcome(self.held_out_rows)
        return measure(metric, self.held_out_targets.values, outcome)
