"""Kernels as values, and their evaluation. Knows only arrays."""

from kernelsvm.arrays import Column, Layout, Rows
from kernelsvm.kernels import space
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.basis import Basis
from kernelsvm.kernels.catalogue import describe_kernels, parse_kernel
from kernelsvm.kernels.engine.operands import Coefficients
from kernelsvm.kernels.learned.curves import warm_up_curves
from kernelsvm.kernels.mixed.kernel import warm_up_mixed
from kernelsvm.kernels.screening.screen import warm_up_screening
from kernelsvm.kernels.space import FeatureSpace
from kernelsvm.kernels.strings.kernels import warm_up_strings


def warm_up() -> None:
    """Have every compiled loop ready, so that no request waits for one."""
    space.warm_up()
    warm_up_strings()
    warm_up_curves()
    warm_up_screening()
    warm_up_mixed()
