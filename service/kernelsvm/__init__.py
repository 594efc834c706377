"""Kernel SVMs over HTTP and in scikit-learn. Only the names in `__all__` are public, and no submodule is."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kernelsvm.learning.estimators import KernelOneClassSVM, KernelSVC, KernelSVMWarning, KernelSVR

__version__ = "0.1.0"
__all__ = ["KernelOneClassSVM", "KernelSVC", "KernelSVMWarning", "KernelSVR", "__version__"]


def __getattr__(name: str) -> Any:
    # The estimators load Numba and scikit-learn, which takes seconds that the command line should not pay.
    if name in __all__:
        return getattr(import_module("kernelsvm.learning.estimators"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
