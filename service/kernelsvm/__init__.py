"""Kernel SVMs over HTTP and in scikit-learn. Only the names in `__all__` are public, and no submodule is."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kernelsvm.client.calls import Client
    from kernelsvm.client.collection import Collection
    from kernelsvm.client.error import ClientError
    from kernelsvm.client.results import Job, ModelCard
    from kernelsvm.errors import KernelSVMWarning
    from kernelsvm.kernels.analysis.plugin_check import check_kernel_plugin
    from kernelsvm.kernels.plugins.interface import KernelParameter, KernelPlugin
    from kernelsvm.learning.estimators import KernelOneClassSVM, KernelSVC, KernelSVR
    from kernelsvm.loading import load

__version__ = "0.1.0"
__all__ = [
    "Client",
    "ClientError",
    "Collection",
    "Job",
    "KernelOneClassSVM",
    "KernelParameter",
    "KernelPlugin",
    "KernelSVC",
    "KernelSVMWarning",
    "KernelSVR",
    "ModelCard",
    "__version__",
    "check_kernel_plugin",
    "load",
]
_HOMES = {
    "client.calls": ("Client",),
    "client.collection": ("Collection",),
    "client.error": ("ClientError",),
    "client.results": ("Job", "ModelCard"),
    "errors": ("KernelSVMWarning",),
    "kernels.analysis.plugin_check": ("check_kernel_plugin",),
    "kernels.plugins.interface": ("KernelParameter", "KernelPlugin"),
    "learning.estimators": ("KernelOneClassSVM", "KernelSVC", "KernelSVR"),
    "loading": ("load",),
}


def __getattr__(name: str) -> Any:
    # The estimators load Numba and scikit-learn: seconds that the client and the commands should not pay.
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"kernelsvm.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
