"""Kernels as values, and their evaluation. Knows only arrays."""

from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.basis import Basis
from kernelsvm.kernels.catalogue import describe_kernels, parse_kernel
from kernelsvm.kernels.engine.operands import Coefficients
from kernelsvm.kernels.rows import Column, Layout, Rows
from kernelsvm.kernels.space import FeatureSpace, warm_up

__all__ = [
    "Basis",
    "Coefficients",
    "Column",
    "FeatureSpace",
    "Kernel",
    "Layout",
    "Rows",
    "describe_kernels",
    "parse_kernel",
    "warm_up",
]
