"""What a plugin's author writes against. It is public, so it says nothing of how kernels are run."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class KernelParameter:
    """A number that a request may set, or must if there is no `default`. The service checks the bounds."""

    description: str
    _: KW_ONLY
    default: float | None = None
    above: float | None = None
    at_least: float | None = None
    at_most: float | None = None
    integer: bool = False


class KernelPlugin(ABC):
    """A kernel over numeric rows. One instance is made, with no arguments, and shared between threads."""

    name: ClassVar[str]
    """The kernel's `type` in requests, and the name of its entry point."""

    formula: ClassVar[str]
    """k(x, y) in a line, for `GET /kernels`."""

    parameters: ClassVar[Mapping[str, KernelParameter]] = {}

    raw: ClassVar[bool] = False
    """Whether scale "auto" leaves the rows in their own units, as a kernel of counts needs."""

    @abstractmethod
    def block(self, X: NDArray[np.float64], Y: NDArray[np.float64], *args: Any, **kwargs: Any) -> ArrayLike:
        """k(X[i], Y[j]); (n, d), (m, d) -> (n, m). Each parameter arrives as a keyword.

        Raise ValueError to refuse the rows: the caller gets its message.
        """
