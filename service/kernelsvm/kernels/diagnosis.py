"""Checks of a kernel on the training rows, made before a fit."""

import numpy as np

from kernelsvm.arrays import Array, Layout, Matrix
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels.scaling import column_ranges, is_constant

# Differences up to this share of the largest value pass for rounding; a matrix may have come from float32.
ROUNDING = 1e-6
_RANGE_RATIO = 100


def asymmetric_pair(gram: Matrix) -> tuple[int, int] | None:
    """Where k(i, j) and k(j, i) differ most, if by more than rounding."""
    difference = abs(gram - gram.T)
    if difference.max() <= ROUNDING * abs(gram).max():
        return None
    i, j = np.unravel_index(difference.argmax(), gram.shape)
    return int(i), int(j)


def least_eigenvalue(gram: Array) -> tuple[float, bool]:
    """Of a symmetric matrix; and whether it is below 0 by more than rounding."""
    size = float(abs(gram).max()) or 1.0
    eigenvalues = np.linalg.eigvalsh(gram / size)
    return float(eigenvalues[0]) * size, bool(eigenvalues[0] < -ROUNDING * abs(eigenvalues).max())


def refuse_asymmetry(gram: Matrix, row_numbers: Array) -> None:
    if pair := asymmetric_pair(gram):
        i, j = pair
        a, b = row_numbers[i], row_numbers[j]
        raise Invalid(
            f"The kernel is not symmetric: k(row {a}, row {b}) is {gram[i, j]:.9g}, but "
            f"k(row {b}, row {a}) is {gram[j, i]:.9g}. An SVM needs k(x, y) = k(y, x).",
            code="asymmetric_kernel",
            field="kernel",
        )


def indefinite_notice(gram: Array) -> Notice | None:
    least, is_negative = least_eigenvalue(gram)
    if not is_negative:
        return None
    return Notice(
        "indefinite_kernel",
        f"The kernel breaks Mercer's conditions: on {len(gram)} of these rows its matrix has the "
        f"eigenvalue {least:.3g}. The fit may end in a local optimum, and has no margin. "
        "Try a kernel that is positive semidefinite, such as rbf. POST /kernel/check shows rows at fault.",
    )


def ranges_notice(numbers: Matrix, features: Array, layout: Layout) -> Notice | None:
    """For features that one part of a kernel reads unscaled."""
    low, high = (bound[features] for bound in column_ranges(numbers))
    varying = ~is_constant(low, high) & layout.scalable[features]
    halves, features = (high / 2 - low / 2)[varying], features[varying]
    if not len(halves) or halves.max() / _RANGE_RATIO <= halves.min():
        return None
    wide, narrow = (
        layout.label(int(layout.owners[features[at]])) for at in (halves.argmax(), halves.argmin())
    )
    return Notice(
        "unscaled_columns",
        "The kernel reads raw columns of very different ranges: "
        f"{wide} spans {2 * float(halves.max()):.3g} and {narrow} spans {2 * float(halves.min()):.3g}, "
        'so the wider one decides. Try scale "standard".',
    )
