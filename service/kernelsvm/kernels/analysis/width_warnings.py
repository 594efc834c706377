"""Warns of a kernel so narrow that all rows look unrelated, or so wide that all look alike."""

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Notice
from kernelsvm.kernels.alignment import affordable_rows
from kernelsvm.kernels.basis import Basis
from kernelsvm.kernels.space import FeatureSpace
from kernelsvm.kernels.widths import spaced

_PROBES = 32
_PROBE_OPERATIONS = 1e7
_BLOCK_ROWS = 8192
# A cosine in feature space this near to 0 is no likeness, and this near to 1 no difference.
_FAINT = 1e-3
_LONELY_SHARE = 0.9
_LENGTH_KERNELS = ("matern", "rational_quadratic", "periodic")


def reach_notices(space: FeatureSpace, basis: Basis, counted: Array) -> list[Notice]:
    """`counted` are the rows of `basis` that take part. A usual kernel is cleared by one small block."""
    probes = counted[spaced(len(counted), affordable_rows(_PROBES, basis.cost, _PROBE_OPERATIONS))]
    gram = basis.block(probes, probes)
    own, first_equal = gram.diagonal(), basis.first_equal[probes]
    if (
        basis.indefinite
        or not (np.isfinite(gram).all() and own.min() > 0)
        or (first_equal == first_equal[0]).all()
    ):
        return []
    # Large values that differ little, as a linear kernel's do far from the origin, still tell rows apart.
    if np.ptp(gram) < _FAINT * min(own.min(), 1.0) and _are_all_alike(basis, probes[0], counted):
        message = (
            f"The kernel is so wide that every row looks alike: its values stay within {_FAINT:.1%} of each "
            f"other, so the model is nearly constant unless C is huge. Try {_remedy(space, narrow=False)}."
        )
        return [Notice("kernel_too_wide", message)]
    if _are_lonely(basis, probes, counted):
        message = (
            "The kernel is so narrow that every row looks unrelated: nearly all have a similarity under "
            f"{_FAINT:g} to every other, so the model memorises its rows and gives new ones the same score. "
            f"Try {_remedy(space, narrow=True)}."
        )
        return [Notice("kernel_too_narrow", message)]
    return []


def _are_all_alike(basis: Basis, row: int, counted: Array) -> bool:
    """The probes may have missed a rare class that lies far from the rest."""
    values = basis.block(np.array([row]), counted)
    return bool(np.ptp(values) < _FAINT * min(basis.diagonal[row], 1.0))


def _are_lonely(basis: Basis, probes: Array, counted: Array) -> bool:
    """Among many rows a narrow kernel still finds neighbours, so the probes meet all rows if need be."""
    lonely, lengths = probes, np.sqrt(abs(basis.diagonal))
    for others in (probes, *np.split(counted, range(_BLOCK_ROWS, len(counted), _BLOCK_ROWS))):
        related = abs(basis.block(lonely, others)) > _FAINT * np.outer(lengths[lonely], lengths[others])
        related &= basis.first_equal[lonely, None] != basis.first_equal[others]
        lonely = lonely[~related.any(axis=1)]
        if len(lonely) < _LONELY_SHARE * len(probes):
            return False
    return True


def _remedy(space: FeatureSpace, *, narrow: bool) -> str:
    less, more = ("smaller", "larger") if narrow else ("larger", "smaller")
    parts = list(space.kernel.walk())
    types = {part.type for part in parts}
    options = {
        f"a {less} gamma": any(hasattr(part, "gamma") for part in parts),
        f"a {more} sigma": any(getattr(part, "sigma", None) for part in parts),
        'gamma "median"': bool(types & {"rbf", "laplacian"}),
        f"a {more} length_scale": bool(types.intersection(_LENGTH_KERNELS)),
        f"a {less} k": any(part.family == "string" and hasattr(part, "k") for part in parts),
        'scale "standard"': space.scale == "none" and any(part.invariance.isotropic for part in parts),
    }
    fitting = [remedy for remedy, applies in options.items() if applies]
    return ", or ".join(fitting) or f"a {'wider' if narrow else 'narrower'} kernel, or rbf with its defaults"
