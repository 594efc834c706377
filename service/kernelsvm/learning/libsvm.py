"""scikit-learn's solver (LIBSVM) on our kernels, judged by the same float64 check as our own solver."""

import warnings
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, OverLimit
from kernelsvm.kernels import Basis, FeatureSpace, Rows
from kernelsvm.kernels.engine.views import dense
from kernelsvm.learning.tasks.subproblems import Subproblem
from kernelsvm.solver import Control, Machine, fit_machine, measure_machine

# A kernel that scikit-learn lacks must reach it as a whole Gram matrix: 800 MB at this many rows.
MAX_GRAM_ROWS = 10_000
CACHE_MEGABYTES = 500
# LIBSVM's own limit, which scikit-learn lifts by default. Without one, some problems never end.
MAX_ITERATIONS = 10_000_000


class LibsvmSolver:
    """Fits machines on subsets of the rows that `basis` was made from."""

    def __init__(self, space: FeatureSpace, rows: Rows, basis: Basis) -> None:
        self._basis = basis
        self._matrix, self._kernel = _problem(space, rows, basis)

    def __call__(self, part: Subproblem, control: Control, start: Machine | None = None) -> Machine:
        """LIBSVM cannot use `start`."""
        if part.hard_margin:
            # LIBSVM cannot tell that classes overlap: it only climbs for ever. Ours raises `not_separable`.
            fit_machine(self._basis, part.formulation(), control)
        machine = self._fit(part, control, control.tol)
        if not machine.converged and machine.iterations < MAX_ITERATIONS:
            # It keeps kernel values in float32, so the true gap can lie a little above the one it stops at.
            # A nu classifier's lies far above: LIBSVM measures it before dividing by the margin.
            excess = max((machine.kkt_gap or 0.0) / control.tol, 1.0) if part.nu else 1.0
            machine = self._fit(part, control, control.tol / 10 / excess)
        return machine

    def _fit(self, part: Subproblem, control: Control, tol: float) -> Machine:
        from sklearn.exceptions import ConvergenceWarning

        svm = _estimator(part).set_params(
            tol=tol, cache_size=CACHE_MEGABYTES, max_iter=MAX_ITERATIONS, **self._kernel
        )
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)
            try:
                weights = None if part.hard_margin else part.costs
                svm.fit(self._subset(part.rows), part.targets, sample_weight=weights)
            except ValueError as error:
                message = f'solver "libsvm" failed: {error} Try scale "standard", or solver "block".'
                raise Invalid(message, code="solver_failed", field="solver") from error
        coefficients = np.zeros(len(part.rows))
        coefficients[svm.support_] = dense(svm.dual_coef_).ravel()
        iterations = int(np.sum(svm.n_iter_))
        return measure_machine(self._basis, part.formulation(), coefficients, iterations, control)

    def _subset(self, index: Array) -> Matrix:
        if np.array_equal(index, np.arange(self._matrix.shape[0])):
            return self._matrix
        gram = self._kernel["kernel"] == "precomputed"
        return self._matrix[np.ix_(index, index) if gram else index]


def _estimator(part: Subproblem) -> Any:
    """C is 1, because the costs go in as sample weights."""
    # Imported here because it takes a second, and only this solver needs it.
    from sklearn import svm

    if part.task == "novelty":
        return svm.OneClassSVM(nu=part.nu)
    if part.task == "regression":
        return svm.NuSVR(nu=part.nu) if part.nu else svm.SVR(epsilon=part.epsilon)
    return svm.NuSVC(nu=part.nu) if part.nu else svm.SVC(C=np.inf if part.hard_margin else 1.0)


def _problem(space: FeatureSpace, rows: Rows, basis: Basis) -> tuple[Matrix, dict[str, Any]]:
    """What to hand to `SVC.fit`, and the kernel arguments that go with it."""
    native = space.libsvm_form(rows)
    if native is not None:
        return _with_narrow_indices(native[0]), native[1]
    features = space.features(rows)
    if features is not None:
        return _with_narrow_indices(features), {"kernel": "linear"}
    if len(rows) > MAX_GRAM_ROWS:
        raise OverLimit(
            f'solver "libsvm" needs the whole Gram matrix of this kernel, so it takes at most '
            f'{MAX_GRAM_ROWS} rows, got {len(rows)}. Use solver "block", which has no such limit.',
            field="solver",
        )
    return basis.similarity(), {"kernel": "precomputed"}


def _with_narrow_indices(matrix: Matrix) -> Matrix:
    """LIBSVM reads only 32-bit sparse indices."""
    if not sparse.issparse(matrix):
        return matrix
    parts = (matrix.data.copy(), matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32))
    return sparse.csr_array(parts, shape=matrix.shape)
