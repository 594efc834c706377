"""Conformal prediction (Vovk, Gammerman and Shafer, 2005), from the answers that held-out rows got.

An answer's *miss* says how far it is from the truth. A new row's miss is as likely to take any rank among the
held-out rows' as any other, so a quantile of theirs covers it with a known probability.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid
from kernelsvm.learning.calibration import Calibration
from kernelsvm.learning.tasks.voting import pair_numbers

_MOST_MISSES = 20_000
_MOST_BANDS, _ROWS_A_BAND = 8, 200
_LEAST_SPREAD = 0.05  # Of the mean error.


class Misses(NamedTuple):
    """For a class, a miss is its strongest rival's lead. For a quantity, it is the error over the usual one.

    The usual error depends on the prediction: it is `spreads` at the `knots`, and straight in between.
    """

    rising: Array  # (n,)
    knots: Array  # (n_bands,) Empty for classes.
    spreads: Array  # (n_bands,)

    @classmethod
    def of_quantities(cls, truth: Array, predicted: Array) -> "Misses":
        errors = abs(truth - predicted)
        n_bands = min(max(len(errors) // _ROWS_A_BAND, 1), _MOST_BANDS)
        bands = np.array_split(np.argsort(predicted, kind="stable"), n_bands)
        # Wild targets would make one band's intervals wide, and so the others' too narrow.
        usual = np.minimum(errors, np.quantile(errors, 0.99))
        knots, firsts = np.unique([np.median(predicted[band]) for band in bands], return_index=True)
        spreads = np.array([usual[band].mean() for band in bands])[firsts]
        spreads = np.maximum(spreads, _LEAST_SPREAD * usual.mean() or 1.0)
        return cls(_thinned(errors / np.interp(predicted, knots, spreads)), knots, spreads)

    @classmethod
    def of_classes(cls, codes: Array, against: Array, calibration: Calibration | None) -> "Misses":
        """`against` is each row's `own_pairs`; (n, k)."""
        misses = _rival_leads(_on_one_scale(against, calibration), codes)
        return cls(_thinned(misses), np.zeros(0), np.zeros(0))

    @classmethod
    def from_state(cls, state: Mapping[str, Any]) -> "Misses":
        return cls(*(np.asarray(state[name]) for name in cls._fields))

    def limit(self, coverage: float) -> float:
        """The miss that a new row stays within, with this probability."""
        rank = max(math.ceil((len(self.rising) + 1) * coverage - 1e-9), 1)
        if rank > len(self.rising):
            needed = math.ceil(coverage / (1 - coverage) - 1e-9)
            raise Invalid(
                f"coverage {coverage:g} needs {needed:,} held-out rows, and this model has "
                f"{len(self.rising):,}. Lower it, or train again with cv, which holds out every row.",
                code="too_few_held_out_rows",
                field="coverage",
            )
        return float(self.rising[rank - 1])

    def intervals(self, predicted: Array, coverage: float) -> Array:
        """(n,) -> (n, 2)."""
        reach = self.limit(coverage) * np.interp(predicted, self.knots, self.spreads)
        return np.column_stack([predicted - reach, predicted + reach])


def class_misses(pair_values: Array, n_classes: int, calibration: Calibration | None) -> Array:
    """What each row's miss would be, were it of each class; (n, pairs) -> (n, k)."""
    values, numbers = _on_one_scale(pair_values, calibration), pair_numbers(n_classes)
    codes = np.ones(len(values), np.intp)
    return np.column_stack([_rival_leads(values[:, own], at * codes) for at, own in enumerate(numbers)])


def _on_one_scale(values: Array, calibration: Calibration | None) -> Array:
    """Two classes go by their log-odds. More have too few rows for each pair's sigmoid to be trusted here."""
    if calibration is None or len(calibration.slopes) > 1:
        return values
    return calibration.slopes * values + calibration.intercepts


def _rival_leads(against: Array, codes: Array) -> Array:
    """A pair's value is positive for its second class."""
    rivals = np.arange(against.shape[1]) - codes[:, None]
    return np.where(rivals == 0, -np.inf, against * np.sign(rivals)).max(axis=1)


def _thinned(misses: Array) -> Array:
    if len(misses) > _MOST_MISSES:
        misses = np.random.default_rng(0).choice(misses, _MOST_MISSES, replace=False)
    return np.sort(np.minimum(misses, np.finfo(float).max))
