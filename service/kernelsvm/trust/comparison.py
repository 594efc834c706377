"""Two models' metrics on the same rows, and how sure each difference is.

The intervals are the jackknife's (Quenouille; Tukey): each share of the rows is left out in turn, for both
models at once. So what makes a row hard for both cancels out.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import Scratch, check_wanted, take_memory
from kernelsvm.kernels.budget import spend
from kernelsvm.learning.scoring.evaluation import Scored
from kernelsvm.learning.scoring.metrics import LOWER_IS_BETTER, METRICS, finite_or_none

CONFIDENCE = 0.95
# On fewer rows, the differences that were seen say too little about those that were not.
_LEAST_ROWS, _MOST_SHARES = 20, 50
_WORK_A_SCORE = 6000


class Difference(NamedTuple):
    """The first model's figure less the second's."""

    metric: str
    value: float
    interval: tuple[float, float] | None

    @property
    def winner(self) -> int | None:
        """0 for the first model, 1 for the second, and None if chance could explain the difference."""
        if self.interval is None or self.interval[0] <= 0 <= self.interval[1]:
            return None
        return int((self.value > 0) == (self.metric in LOWER_IS_BETTER))

    def to_json(self) -> dict[str, Any]:
        return {"value": self.value, "interval": self.interval and list(self.interval)}


def differences(first: Scored, second: Scored) -> list[Difference]:
    """In each metric that these rows define for both. The first is the one to decide by."""
    n_rows, headline = len(first.truth), first.headline()
    names = ["outlier_share"] if first.task == "novelty" else [*METRICS[first.task], "log_loss"]
    names = sorted(names, key=lambda name: name != headline)
    whole = {name: first.measure(name) - second.measure(name) for name in names}
    whole = {name: value for name, value in whole.items() if math.isfinite(value)}
    if n_rows < _LEAST_ROWS:
        return [Difference(name, value, None) for name, value in whole.items()]
    n_shares, n_scores = min(n_rows, _MOST_SHARES), n_rows * max(len(first.classes) - 1, 1)
    spend(_WORK_A_SCORE * n_shares * n_scores)
    shares, without = np.random.default_rng(0).permutation(n_rows) % n_shares, []
    for share in range(n_shares):
        check_wanted()
        with Scratch():
            take_memory(160 * n_scores)
            own, theirs = (each.take(np.flatnonzero(shares != share)) for each in (first, second))
            without.append([own.measure(name) - theirs.measure(name) for name in whole])

    from scipy.special import stdtrit  # Slow to import, and seldom needed.

    with np.errstate(over="ignore", invalid="ignore"):
        errors = np.std(without, axis=0) * math.sqrt(n_shares - 1)
        reaches = map(finite_or_none, stdtrit(n_shares - 1, (1 + CONFIDENCE) / 2) * errors)
    return [
        Difference(name, value, None if reach is None else (value - reach, value + reach))
        for (name, value), reach in zip(whole.items(), reaches, strict=True)
    ]
