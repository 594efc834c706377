"""One dual problem and its solver, which sees only blocks of the kernel and its diagonal."""

import numpy as np

from kernelsvm import kernels
from kernelsvm.solver import selection, smo
from kernelsvm.solver.columns import add_rows
from kernelsvm.solver.formulations import (
    Classification,
    Formulation,
    Machine,
    Novelty,
    NuClassification,
    NuRegression,
    Regression,
)
from kernelsvm.solver.machines import fit_machine, measure_machine
from kernelsvm.solver.nystrom import fit_nystrom
from kernelsvm.solver.problem import Control, Gram


def warm_up() -> None:
    """Compile every loop of a fit, or load it from Numba's cache. Starts no thread, so a fork may follow."""
    kernels.warm_up()
    rows = kernels.Rows(np.eye(2))
    basis = kernels.FeatureSpace.unfitted(kernels.parse_kernel("rbf"), kernels.Layout(2), rows).basis(rows)
    fit_machine(basis, Classification(np.arange(2), np.array([-1.0, 1.0]), np.ones(2)), Control())
    # What only larger problems reach.
    zeros, index = np.zeros(smo.WIDTH), np.arange(smo.WIDTH)
    state = (zeros, zeros, zeros, zeros, zeros.astype(np.int8))
    selection.unsettled(state, np.zeros((2, 2)), 0.0)
    for dtype in (np.float64, np.float32):
        block = np.eye(smo.WIDTH, dtype=dtype)
        smo.improve(block, state, index, smo.WIDTH, 1.0, 1)
        add_rows(block, index, block[0], block[1])
