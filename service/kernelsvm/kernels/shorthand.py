"""Parameters that are given beside a kernel, as scikit-learn and LIBSVM take them, and not inside it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from kernelsvm.errors import Invalid
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.catalogue import MAX_DEPTH, all_kernels, as_object, parse_kernel
from kernelsvm.kernels.parameters import BadParameter


def kernel_with(value: Any, beside: Mapping[str, Any]) -> Kernel:
    """Each parameter goes to every part that takes it, and to every formula that names it."""
    if not beside or not isinstance(value, str | Mapping):
        return parse_kernel(value)
    whole, taken = as_object(value), set()
    for part in _parts(whole, MAX_DEPTH):
        for name, number in beside.items():
            if (place := _place_for(name, part)) is not None:
                if place.get(name) not in (None, number):
                    message = (
                        f"{name} is given beside the kernel and in it, with different values. Give it once."
                    )
                    raise Invalid(message, code="conflicting_option", field=name)
                place[name] = number
                taken.add(name)
    try:
        kernel = parse_kernel(whole)
    except BadParameter as error:
        path = error.path.rpartition(".")[2]
        raise BadParameter(path if path in taken else error.path, error.complaint, error.code) from None
    for name in sorted(beside.keys() - taken):
        message = f"{name} is not a parameter of this {kernel.type} kernel. Leave it out."
        raise Invalid(message, code=BadParameter.code, field=name)
    return kernel


def _parts(kernel: dict[str, Any], depth: int) -> Iterator[dict[str, Any]]:
    """The kernel and those inside it, as copies that may be changed. Parsing reports what is malformed."""

    def copied(part: Any) -> Any:
        return as_object(part) if isinstance(part, str | Mapping) else part

    yield kernel
    inner = []
    if "kernel" in kernel:
        [kernel["kernel"]] = inner = [copied(kernel["kernel"])]
    if isinstance(kernel.get("kernels"), list):
        kernel["kernels"] = inner = list(map(copied, kernel["kernels"]))
    for part in inner if depth else ():
        yield from _parts(part, depth - 1) if isinstance(part, dict) else ()


def _place_for(name: str, part: dict[str, Any]) -> dict[str, Any] | None:
    kind = all_kernels().get(str(part.get("type")))
    known = {field.name for field in fields(kind)} if kind else set()
    if name in known:
        return part
    text, params = f"{part.get('formula')} {part.get('features')}", part.get("params") or {}
    if "params" not in known or not isinstance(params, Mapping) or not re.search(rf"\b{name}\b", text):
        return None
    part["params"] = own = dict(params)
    return own
