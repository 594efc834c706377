"""One dual problem and its solver, which sees only blocks of the kernel and its diagonal."""

import numpy as np

from kernelsvm import kernels
from kernelsvm.solver import selection, smo
from kernelsvm.solver.batch import Classifiers, fit_classifiers
from kernelsvm.solver.columns import add_rows, copy_columns
from kernelsvm.solver.fitting import fit_machine, measure_machine
from kernelsvm.solver.formulations import (
    Classification,
    Formulation,
    Machine,
    Novelty,
    NuClassification,
    NuRegression,
    Regression,
    filled,
)
from kernelsvm.solver.machines import Machines
from kernelsvm.solver.nystrom import fit_nystrom
from kernelsvm.solver.problem import Control, Gram


def warm_up() -> None:
    """Compile every loop of a fit, or load it from Numba's cache. Starts no thread, so a fork may follow."""
    kernels.warm_up()
    rows = kernels.Rows(np.eye(2))
    basis = kernels.FeatureSpace.unfitted(kernels.parse_kernel("rbf"), kernels.Layout(2), rows).basis(rows)
    fit_machine(basis, Classification(np.arange(2), np.array([-1.0, 1.0]), np.ones(2)), Control())
    classifiers = Classifiers(np.array([0, 2]), np.arange(2), np.array([-1, 1]), np.ones(2), None)
    fit_classifiers(
        basis, classifiers, np.arange(1), Machines.unfitted(classifiers.starts), Control(), lambda _: None
    )
    # What only larger problems reach.
    zeros, index = np.zeros(smo.WIDTH), np.arange(smo.WIDTH)
    state = (zeros, zeros, zeros, zeros, zeros.astype(np.int8))
    ends = np.zeros((2, 2))
    selection.renumbered(index, selection.unsettled(state, ends, 0.0), smo.WIDTH)
    selection.by_group(
        selection.working_set(state, ends, index, selection.set_size(zeros, smo.WIDTH), 1), state[4], index
    )
    filled(zeros, 0.0)
    for dtype in (np.float64, np.float32):
        block = np.eye(smo.WIDTH, dtype=dtype)
        smo.improve(block, state, index, smo.WIDTH, 1.0, 1)
        add_rows(block, index, block[0], block[1])
        copy_columns(block, index, index, block, index)
