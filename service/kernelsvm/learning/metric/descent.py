"""Lowers the held-out loss by Adam (Kingma and Ba, 2015), under priors that count less as rows grow."""

import math

import numpy as np

from kernelsvm.learning.metric.held_out import Batch
from kernelsvm.learning.metric.objective import MOST_LOG_POWERS, Objective, Parameters
from kernelsvm.learning.metric.sample import rarity

_RATE = 0.12
_RATE_FACTORS = {"curves": 0.5, "powers": 0.2, "weights": 0.3, "mixing": 0.2}
# The loss gains this times half a parameter's square, over the rows. Where a class is rare, fewer rows count.
_PRIORS = {"curves": 20.0, "mixing": 200.0, "widths": 2.0, "powers": 50.0, "weights": 10.0}
# And this times each curve's weight, which takes a useless one towards 0. More, if screening doubts it.
_DECAY, _DOUBTED_DECAY = 1.0, 6.0
# Where parameters are many, one whose gradient is faint beside the others' moves slowly.
_MANY = ("columns", "curves", "mixing")
_MEMORY, _SQUARES_MEMORY = 0.8, 0.95


class Descent:
    def __init__(self, objective: Objective) -> None:
        self.objective, self.at = objective, objective.start()
        self._means, self._squares, self._n_steps = objective.start(), objective.start(), 0
        targets = objective.lesson.targets
        self._n_telling = len(targets) / rarity(targets)

    def measure(self, batch: Batch) -> tuple[float, Parameters] | None:
        """None if rounding spoils this batch's matrix."""
        try:
            with np.errstate(all="ignore"):
                loss, gradient = self.objective(self.at, batch)
        except np.linalg.LinAlgError:
            return None
        return (loss, gradient) if all(np.isfinite(each).all() for each in gradient.values()) else None

    def step(self, measured: list[tuple[float, Parameters] | None], pace: float) -> None:
        """`pace` goes from 1 to 0 as learning ends."""
        gradients = [each[1] for each in measured if each]
        if not gradients:
            self.at["ridge"] += 1
            return
        self._n_steps += 1
        priors = self._priors()
        for name, at in self.at.items():
            gradient = sum(each[name] for each in gradients) / len(gradients) + priors[name]
            self._means[name] += (1 - _MEMORY) * (gradient - self._means[name])
            self._squares[name] += (1 - _SQUARES_MEMORY) * (gradient**2 - self._squares[name])
            squares = self._squares[name] / (1 - _SQUARES_MEMORY**self._n_steps)
            squares = squares + squares.mean() if name in _MANY and at.size else squares
            rate = _RATE * pace * _RATE_FACTORS.get(name, 1) / (1 - _MEMORY**self._n_steps)
            rate /= math.sqrt(max(at.shape[0], 1)) if name == "mixing" else 1
            at -= rate * self._means[name] / (np.sqrt(squares) + 1e-9)
        np.minimum(self.at["powers"], MOST_LOG_POWERS, out=self.at["powers"])

    def _priors(self) -> Parameters:
        objective, lesson = self.objective, self.objective.lesson
        priors = {name: _PRIORS.get(name, 0) * at for name, at in self.at.items()}
        decay = (
            (_DECAY + _DOUBTED_DECAY * objective.doubts) * objective.deviations * objective.factors(self.at)
        )
        priors["curves"] += decay
        priors["columns"] += np.bincount(lesson.columns, decay.sum(axis=0))
        return {name: each / self._n_telling for name, each in priors.items()}
