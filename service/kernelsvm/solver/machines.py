"""The machines of one model, in flat arrays that compiled code can fill."""

import math
from typing import NamedTuple, get_args

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.solver.formulations import Machine
from kernelsvm.solver.problem import StopReason

STOP_REASONS = get_args(StopReason)
_MAY_BE_NONE = ("kkt_gap", "duality_gap", "margin", "epsilon")
_FIGURES = np.dtype(
    [(name, float) for name in ("bias", "dual_objective", *_MAY_BE_NONE)]
    + [("iterations", int), ("stop", int)]
)


class Machines(NamedTuple):
    """Many machines, end to end: machine t has entries starts[t] to starts[t + 1] of the next three arrays.

    `figures` has a record for each, with NaN for None, and with `stop` a position in `STOP_REASONS`.
    """

    starts: Array
    coefficients: Array
    scores: Array
    at_bound: Array
    figures: Array

    @classmethod
    def unfitted(cls, starts: Array) -> "Machines":
        """Until it is fitted, each counts as stopped by the deadline."""
        figures, size = np.zeros(len(starts) - 1, _FIGURES), starts[-1]
        figures["stop"] = STOP_REASONS.index("deadline")
        for name in _MAY_BE_NONE:
            figures[name] = np.nan
        return cls(starts, np.zeros(size), np.zeros(size), np.zeros(size, bool), figures)

    def restarted(self) -> "Machines":
        """Unfitted ones that start from these."""
        fresh = Machines.unfitted(self.starts)
        fresh.figures["bias"] = self.figures["bias"]
        return fresh._replace(
            coefficients=self.coefficients.copy(), scores=self.scores.copy(), at_bound=self.at_bound.copy()
        )

    @property
    def converged(self) -> Array:
        return self.figures["stop"] == 0

    def get(self, at: int) -> Machine:
        own = slice(self.starts[at], self.starts[at + 1])
        figures = dict(zip(_FIGURES.names or (), self.figures[at].tolist(), strict=True))
        figures |= {name: None for name in _MAY_BE_NONE if math.isnan(figures[name])}
        reason = STOP_REASONS[figures.pop("stop")]
        arrays = {name: getattr(self, name)[own] for name in ("coefficients", "scores", "at_bound")}
        return Machine(**arrays, **figures, converged=reason == "converged", stop_reason=reason)

    def put(self, at: int, machine: Machine) -> None:
        own = slice(self.starts[at], self.starts[at + 1])
        self.coefficients[own], self.scores[own] = machine.coefficients, machine.scores
        self.at_bound[own] = machine.at_bound
        figures = (getattr(machine, name) for name in (_FIGURES.names or ())[:-1])
        stop = STOP_REASONS.index(machine.stop_reason)
        self.figures[at] = (*(np.nan if each is None else each for each in figures), stop)
