"""What a hard margin adds to the solver: a step along the ray, and a proof that there is no margin."""

import math

import numpy as np

from kernelsvm.errors import Invalid
from kernelsvm.kernels.widths import spaced
from kernelsvm.solver.active import ActiveSet
from kernelsvm.solver.problem import Gram, Problem

MARGIN_FLOOR = 1e-4  # as a share of the rows' spread


def no_optimum() -> Invalid:
    """With an indefinite kernel and no bound, the objective can fall for ever."""
    return Invalid(
        "No hard margin exists with this kernel, which breaks Mercer's conditions on these rows. "
        "Give a finite C, or a kernel such as rbf.",
        code="not_separable",
        field="C",
    )


class HardMargin:
    """For any feasible alpha, w / (sum(alpha) / 2) joins two points of the classes' convex hulls.

    No margin is wider than that, so a short one proves the classes inseparable (Bennett and Bredensteiner,
    ICML 2000).
    """

    def __init__(self, gram: Gram, problem: Problem) -> None:
        self._linear, self._indefinite = problem.linear, gram.indefinite
        some = problem.rows[spaced(len(problem.rows), 500)]
        block = gram.block(some, some)
        # The root mean square distance from the centre, in feature space.
        self._spread = math.sqrt(max(block.diagonal().mean() - block.mean(), 0.0))
        self._rounding = np.finfo(float).eps * abs(gram.diagonal[problem.rows]).max() if self._spread else 0.0

    def advance(self, active: ActiveSet) -> None:
        """Scale alpha to its best multiple. SMO alone grows it by a constant a step, far too slowly."""
        linear = self._linear[active.variables]
        with np.errstate(all="ignore"):
            total = -float(linear @ active.beta)
            squared_norm = float(active.beta @ (active.gradient - linear))
        if self._indefinite and not 0 < squared_norm < math.inf:
            raise no_optimum()
        widest = 2 * math.sqrt(max(squared_norm / total / total + self._rounding, 0.0))
        if widest <= MARGIN_FLOOR * self._spread or not self._spread:
            raise Invalid(
                f"No hard margin separates the classes with this kernel: any margin is under "
                f"{MARGIN_FLOOR:g} of the rows' spread. Give a finite C, or a more flexible kernel.",
                code="not_separable",
                field="C",
            )
        if squared_norm > 0 and (factor := total / squared_norm) > 1.01:
            active.beta *= factor
            active.gradient = factor * (active.gradient - linear) + linear
            active.rescan()
