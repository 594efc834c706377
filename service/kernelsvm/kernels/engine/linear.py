"""A kernel that is one dot product needs no kernel values: a weighted sum of rows is one vector, w."""

from typing import Any

import numpy as np

from kernelsvm.compiling import cached, compiled
from kernelsvm.kernels.engine.codes import Packed
from kernelsvm.kernels.engine.lanes import item


@compiled
def collapse(plain: Any, rows: Any, coefficients: Any, w: Any) -> None:
    """w[t] += the sum over i of coefficients[i, t] * row rows[i]. The coefficients are CSR."""
    side = Packed(*plain)
    starts, targets, weights = coefficients
    for position, row in enumerate(rows):
        for at in range(starts[position], starts[position + 1]):
            line, weight = w[targets[at]], weights[at]
            if len(side.starts):
                for each in range(side.starts[0, row], side.starts[0, row + 1]):
                    line[side.indices[each]] += weight * side.values[each]
            else:
                for feature in range(len(line)):
                    line[feature] += weight * side.dense[row, feature]


@cached(nogil=True, fastmath={"reassoc", "contract"})
def project(plain: Any, rows: Any, w: Any) -> Any:
    """Row rows[i] . w[t]; (len(rows), len(w))."""
    side, width = Packed(*plain), w.shape[1]
    out = np.empty((len(rows), len(w)))
    for position, row in enumerate(rows):
        for target in range(len(w)):
            total = 0.0
            if len(side.starts):
                for each in range(side.starts[0, row], side.starts[0, row + 1]):
                    total += item(side.values, each) * item(w, target * width + item(side.indices, each))
            else:
                for feature in range(width):
                    total += item(side.dense, row * width + feature) * item(w, target * width + feature)
            out[position, target] = total
    return out
