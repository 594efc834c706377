"""Kernel matrices that a fold's trials share."""

import threading
from dataclasses import replace
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.kernels import FeatureSpace, parse_kernel
from kernelsvm.kernels.builtin.distance import RBF
from kernelsvm.learning.prepared import Prepared
from kernelsvm.solver import Gram
from kernelsvm.solver.cached_gram import CachedGram, is_worth_caching

_SQUARED_DISTANCE = parse_kernel({"type": "formula", "formula": "sqdist(x, y)"})


class FoldGrams:
    """For one fold. A matrix serves every C, and an RBF kernel's distances serve every gamma."""

    def __init__(self) -> None:
        self._distances: dict[Any, Array] = {}
        self._lock = threading.Lock()

    def of(self, prepared: Prepared, n_fits: int) -> Gram:
        basis, kernel = prepared.basis, prepared.space.kernel
        if n_fits < 2 or not is_worth_caching(basis):
            return basis
        if not isinstance(kernel, RBF) or isinstance(kernel.gamma, tuple):
            return CachedGram.of(basis)
        matrix = self._squared_distances(prepared) * -kernel.gamma
        return CachedGram(basis, np.exp(matrix, out=matrix))

    def _squared_distances(self, prepared: Prepared) -> Array:
        columns, rows = prepared.space.kernel.columns, prepared.rows
        with self._lock:
            if columns not in self._distances:
                kernel = replace(_SQUARED_DISTANCE, columns=columns)
                scope = prepared.space.scope()
                space = FeatureSpace(kernel, scope.layout, scope.scaling, mostly_zero=scope.mostly_zero)
                self._distances = {columns: space.basis(rows).square(np.arange(len(rows)))}
            return self._distances[columns]
