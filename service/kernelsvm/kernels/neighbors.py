"""Each row's most similar rows of a basis, without ever holding the whole matrix."""

import numpy as np

from kernelsvm.kernels.basis import Basis
from kernelsvm.kernels.rows import Array, Rows

_BATCH_CELLS = 2**23


def nearest(basis: Basis, rows: Rows, count: int, normalize: bool = False) -> tuple[Array, Array]:
    """Indices and similarities, each (n_rows, count), best first. Of equals, the earlier row comes first."""
    count, step = min(count, len(basis)), max(_BATCH_CELLS // len(basis), 1)
    indices, values = np.empty((len(rows), count), np.int64), np.empty((len(rows), count))
    for start in range(0, len(rows), step):
        for at, line in enumerate(basis.similarity(rows.take(slice(start, start + step)), normalize), start):
            best = np.flatnonzero(line >= np.partition(line, -count)[-count])
            indices[at] = best[np.argsort(-line[best], kind="stable")[:count]]
            values[at] = line[indices[at]]
    return indices, values
