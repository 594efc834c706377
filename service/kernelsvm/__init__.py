"""Kernel SVMs over HTTP and in scikit-learn. Only the names in `__all__` are public, and no submodule is."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kernelsvm.kernels.plugins.conformance import check_kernel_plugin
    from kernelsvm.kernels.plugins.interface import KernelParameter, KernelPlugin
    from kernelsvm.learning.estimators import KernelOneClassSVM, KernelSVC, KernelSVMWarning, KernelSVR

__version__ = "0.1.0"
__all__ = [
    "KernelOneClassSVM",
    "KernelParameter",
    "KernelPlugin",
    "KernelSVC",
    "KernelSVMWarning",
    "KernelSVR",
    "__version__",
    "check_kernel_plugin",
]
_HOMES = {
    "kernels.plugins.conformance": ("check_kernel_plugin",),
    "kernels.plugins.interface": ("KernelParameter", "KernelPlugin"),
    "learning.estimators": ("KernelOneClassSVM", "KernelSVC", "KernelSVMWarning", "KernelSVR"),
}


def __getattr__(name: str) -> Any:
    # These load Numba and scikit-learn, which takes seconds that the command line should not pay.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"kernelsvm.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
