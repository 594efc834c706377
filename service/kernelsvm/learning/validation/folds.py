"""A fold fits its categories, imputation, scaling and kernel parameters to its own training rows."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels import Rows
from kernelsvm.learning.examples import Examples
from kernelsvm.learning.model import Model
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.prepared import Prepared
from kernelsvm.learning.preprocessing.imputation import impute
from kernelsvm.learning.scoring.metrics import Outcome, measure
from kernelsvm.learning.splits import Split
from kernelsvm.learning.tasks.fits import Fits
from kernelsvm.learning.tasks.targets import Targets
from kernelsvm.solver import Control, Gram


@dataclass(frozen=True)
class Trial:
    """A fold's model, and the rows that it has not seen."""

    model: Model
    rows: Rows
    held_out: Array
    converged: bool
    class_weights: Array

    @cached_property
    def outcome(self) -> Outcome:
        return self.model.outcome(self.rows)


class Fold(NamedTuple):
    prepared: Prepared
    held_out_rows: Rows  # Nothing is missing.
    held_out_targets: Targets

    @classmethod
    def of(cls, examples: Examples, split: Split, options: FitOptions, seconds: float = math.inf) -> "Fold":
        gram = options.kernel.precomputed
        train = examples.take(split.train, gram=gram)
        if gram:
            held_out = Rows(examples.rows.numbers[np.ix_(split.held_out, split.train)])
        else:
            held_out = _with_known_categories(examples.rows.take(split.held_out), train)
        prepared = Prepared.of(train, options, seconds)
        return cls(prepared, impute(held_out, prepared.medians), examples.targets.take(split.held_out))

    @classmethod
    def within(cls, whole: Prepared, split: Split) -> "Fold":
        """With the kernel and the imputation of `whole`."""
        own = replace(whole, rows=whole.rows.take(split.train), targets=whole.targets.take(split.train))
        return cls(own, whole.rows.take(split.held_out), whole.targets.take(split.held_out))

    def trial(self, options: FitOptions, control: Control, held_out: Array) -> Trial:
        fits = self.solve(options, control)
        converged, model = bool(fits.machines.converged.all()), self.prepared.model(options, fits)
        rows = model.expansion.against_support(self.held_out_rows)
        return Trial(model, rows, held_out, converged, self.prepared.targets.class_weights)

    def solve(
        self,
        options: FitOptions,
        control: Control,
        start: Fits | None = None,
        gram: Gram | None = None,
    ) -> Fits:
        """As `Prepared.solve`. A nu that all the rows allow may be a little too large for a fold's."""
        if options.nu is not None:
            options = replace(options, nu=min(options.nu, self.prepared.targets.largest_nu))
        return self.prepared.solve(options, control, start, gram)

    def score(self, options: FitOptions, fits: Fits, metric: str) -> float | None:
        """One of `METRICS[task]` on the held-out rows; None where these rows leave it undefined."""
        outcome = self.prepared.model(options, fits).outcome(self.held_out_rows)
        return measure(metric, self.held_out_targets.values, outcome, self.held_out_targets.positive)


def _with_known_categories(rows: Rows, train: Examples) -> Rows:
    """A category that the fold never saw sets no indicator, as for a model's new rows."""
    if rows.is_sparse or not (indicators := train.layout.is_kind("indicator")).any():
        return rows
    unseen = indicators & ~np.any(train.rows.numbers[train.targets.counted], axis=0)
    return Rows(np.where(unseen, 0.0, rows.numbers), rows.texts)
