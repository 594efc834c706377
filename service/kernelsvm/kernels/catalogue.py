"""Every kernel by name: read from JSON, and described for `GET /kernels`."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any

from kernelsvm.errors import shown, suggestion
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.builtin import algebra, distance, histograms, products
from kernelsvm.kernels.builtin.precomputed import Precomputed
from kernelsvm.kernels.formula.kernels import FeatureMap, Formula
from kernelsvm.kernels.learned.kernel import Learned
from kernelsvm.kernels.parameters import BadParameter, checked, is_list, list_of, must
from kernelsvm.kernels.plugins.discovery import Plugins, discover
from kernelsvm.kernels.strings.kernels import STRING_KERNELS

MAX_DEPTH = 8
_IN_A_FORMULA = re.compile(r"[(\[*+^]")

_BUILT_IN: tuple[type[Kernel], ...] = (
    distance.RBF,
    distance.Laplacian,
    distance.Matern,
    distance.RationalQuadratic,
    distance.Periodic,
    products.Linear,
    products.Polynomial,
    products.Sigmoid,
    products.Cosine,
    histograms.Chi2,
    histograms.Intersection,
    histograms.Tanimoto,
    *STRING_KERNELS,
    algebra.Sum,
    algebra.Product,
    algebra.Power,
    algebra.Exp,
    algebra.Normalized,
    Formula,
    FeatureMap,
    Learned,
    Precomputed,
)
KERNELS = {kernel.type: kernel for kernel in _BUILT_IN}


def plugins() -> Plugins:
    return discover(frozenset(KERNELS))


def all_kernels() -> dict[str, type[Kernel]]:
    return {**KERNELS, **plugins().kernels}


def parse_kernel(value: Any, field: str = "kernel") -> Kernel:
    """A kernel from its name or its JSON object. Errors give their path from `field` down."""
    return checked(lambda value: _parse(value, 1), value, field)


def as_object(value: str | Mapping[str, Any]) -> dict[str, Any]:
    """A text is a kernel's name, or else a formula."""
    if isinstance(value, str):
        value = {"formula": value} if _IN_A_FORMULA.search(value) else {"type": value}
    return {"type": "formula", **value} if "formula" in value else dict(value)


def _parse(value: Any, depth: int) -> Kernel:
    if isinstance(value, Kernel):
        return value
    if depth > MAX_DEPTH:
        raise BadParameter("", f"is nested too deeply: the limit is {MAX_DEPTH} levels of kernels.")
    if not isinstance(value, str | Mapping):
        raise must('a name such as "rbf", or an object with a type', value)
    given = as_object(value)
    kind = _kind(given.pop("type", None), "" if isinstance(value, str) else "type")
    if kind.is_learned and depth > 1:
        raise BadParameter(
            "", "cannot be learned inside another kernel. Alone, it weighs every column and text."
        )
    given = _known_parameters(kind, given)
    if "kernel" in given:
        given["kernel"] = checked(lambda part: _parse(part, depth + 1), given["kernel"], "kernel")
    if is_list(given.get("kernels")):
        parts = list_of(lambda part: _parse(part, depth + 1), algebra.MAX_PARTS)
        given["kernels"] = checked(parts, given["kernels"], "kernels")
    kernel = kind(**given)
    if (count := sum(1 for _ in kernel.walk()) - 1) > algebra.MAX_PARTS:
        raise BadParameter("", f"has {count} parts, and the limit is {algebra.MAX_PARTS}.")
    return kernel


def _kind(name: Any, path: str) -> type[Kernel]:
    if isinstance(name, str) and name in KERNELS:
        return KERNELS[name]
    if isinstance(name, str) and name in plugins().kernels:
        return plugins().kernels[name]
    if isinstance(name, str) and name in plugins().broken:
        complaint = f"names the plugin {shown(name)}, which failed to load. The log has the cause."
        raise BadParameter(path, complaint, "unknown_kernel")
    hint = suggestion(name, all_kernels()) if isinstance(name, str) else ""
    complaint = "is required." if name is None else f"must name a kernel, got {shown(name)}.{hint}"
    own = 'For your own, send a formula in x and y, such as "exp(-sqdist(x, y))".'
    raise BadParameter(path, f"{complaint} GET /kernels lists them. {own}", "unknown_kernel")


def _known_parameters(kind: type[Kernel], given: dict[str, Any]) -> dict[str, Any]:
    """The parameters that are set (null means unset), after refusing unknown and missing ones."""
    known = {field.name: field for field in fields(kind)}
    for name in map(str, given):
        if name not in known:
            hint = suggestion(name, known) or f" It takes {', '.join(known)}."
            raise BadParameter(name[:60], f"is not a parameter of the {kind.type} kernel.{hint}")
    for name, field in known.items():
        if field.default is MISSING and given.get(name) is None:
            raise BadParameter(name, f"is required for the {kind.type} kernel.")
    return {name: value for name, value in given.items() if value is not None}


def describe_kernels() -> list[dict[str, Any]]:
    return [
        {
            "type": kind.type,
            "family": kind.family,
            "formula": kind.definition,
            "parameters": [
                {
                    "name": field.name,
                    "required": field.default is MISSING,
                    "default": None if field.default is MISSING else field.default,
                    "description": field.metadata["description"],
                }
                for field in sorted(fields(kind), key=lambda field: field.name == "columns")
                if not kind.precomputed
            ],
        }
        for kind in all_kernels().values()
    ]
