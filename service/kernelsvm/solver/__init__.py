"""One dual problem and its solver, which sees only blocks of the kernel and its diagonal."""

import numpy as np

from kernelsvm import kernels
from kernelsvm.solver import selection, smo
from kernelsvm.solver.formulations import Machine, fit_classifier, measure_classifier
from kernelsvm.solver.problem import Control

__all__ = ["Control", "Machine", "fit_classifier", "measure_classifier", "warm_up"]


def warm_up() -> None:
    """Compile every loop of a fit, or load it from Numba's cache. Starts no thread, so a fork may follow."""
    kernels.warm_up()
    zeros = np.zeros(smo.WIDTH)
    state = (zeros, zeros, zeros, zeros, zeros.astype(np.int8))
    ends = selection.extremes(*state)
    selection.worst_violators(*state, ends, np.arange(0), 1)
    selection.unsettled(*state, ends, 0.0)
    for dtype in (np.float64, np.float32):
        smo.optimise(np.eye(smo.WIDTH, dtype=dtype), zeros, zeros, zeros, zeros, smo.WIDTH, 1.0, 1)
