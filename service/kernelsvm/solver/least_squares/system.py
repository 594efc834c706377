"""Squared loss is the one quadratic program with no bounds, and 1 / cost on the diagonal:

    (K + diag(1 / costs)) coefficients + bias = targets,  and the coefficients add up to 0.

Each column of `targets` is a machine of its own, and all share the matrix.
"""

from typing import NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.solver.formulations import Machine
from kernelsvm.solver.problem import StopReason


class System(NamedTuple):
    rows: Array  # (n,) They index the kernel.
    targets: Array  # (n, n_machines)
    costs: Array  # (n,) Finite, and above 0.

    def machines(
        self, coefficients: Array, sums: Array, iterations: int, reason: StopReason, *, is_exact: bool
    ) -> list[Machine]:
        """`sums` is K @ coefficients, in float64. The bias is the one that leaves the least squared error."""
        shares = self.costs / self.costs.sum()
        biases = shares @ (self.targets - sums)
        errors = self.targets - sums - biases
        residuals = errors - coefficients / self.costs[:, None]
        primal = ((coefficients * sums).sum(axis=0) + self.costs @ errors**2) / 2
        gaps = self.costs @ residuals**2 / 2 if is_exact else np.zeros(len(biases))
        return [
            Machine(
                np.ascontiguousarray(coefficients[:, at]),
                float(biases[at]),
                reason == "converged",
                reason,
                0 if at else iterations,
                float(np.ptp(residuals[:, at])) if is_exact else None,
                float(gaps[at] - primal[at]),
                float(gaps[at]) if is_exact else None,
                None,
                sums[:, at] + biases[at],
                np.zeros(len(self.rows), bool),
            )
            for at in range(len(biases))
        ]
