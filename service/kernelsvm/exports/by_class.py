"""A classifier's coefficients in LIBSVM's compact form: a row meets only its own class's pairs."""

import numpy as np

from kernelsvm.kernels.budget import hold
from kernelsvm.kernels.rows import Array
from kernelsvm.learning import Model
from kernelsvm.learning.voting import class_pairs


def against_each_class(model: Model) -> Array:
    """Each support vector's coefficient in the pair of its own class and each other; (n_support, k)."""
    shape = len(model.support), len(model.classes)
    hold(shape[0] * shape[1], "The table of coefficients", 'Ask for the format "portable".')
    used, table = model.expansion.coefficients.tocoo(), np.zeros(shape)
    others = class_pairs(shape[1]).sum(axis=0)[used.col] - model.support_targets[used.row]
    table[used.row, others] = used.data
    return table
