"""What the client's calls share: paths, queries, and passing on warnings."""

import sys
import warnings
from collections.abc import Mapping
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from kernelsvm.errors import Invalid, KernelSVMWarning, shown

_Warned = TypeVar("_Warned", bound=Mapping[str, Any])


def path_of(*names: str) -> str:
    for name in names:
        # Even percent-encoded, these would lead to another route.
        if "/" in name or not name.strip("."):
            raise Invalid(f"{shown(name)} cannot name a model, an alias, a collection or a job.")
    return "".join("/" + quote(name, safe=":@", errors="replace") for name in names)


def query_of(**options: Any) -> str:
    given = {name: value for name, value in options.items() if value is not None}
    return "?" + urlencode(given, errors="replace") if given else ""


def warn(result: _Warned) -> _Warned:
    """Pass on the server's warnings, as coming from the line that called the client."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    for notice in result.get("warnings", ()):
        warnings.warn(f"{notice['code']}: {notice['message']}", KernelSVMWarning, stacklevel=level)
    return result
