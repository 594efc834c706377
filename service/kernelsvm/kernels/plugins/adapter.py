"""Makes a kernel like any other out of a plugin's class."""

import logging
import operator
import re
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, make_dataclass
from typing import Any, ClassVar

import numpy as np

from kernelsvm.arrays import Array, Matrix, Rows
from kernelsvm.errors import Invalid, KernelSVMError, shown
from kernelsvm.kernels.base import Kernel
from kernelsvm.kernels.engine.terms import Side, Term
from kernelsvm.kernels.engine.views import View, dense
from kernelsvm.kernels.parameters import BadParameter, Rule, checked, must, number, parameter
from kernelsvm.kernels.plugins.interface import KernelParameter, KernelPlugin
from kernelsvm.kernels.scope import Scope

log = logging.getLogger(__name__)

# A plugin may broadcast to (n, m, d), so it is shown only this many rows of each side at once.
BLOCK_ROWS = 256
_DIAGONAL_ROWS = 32
_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")


class BrokenPlugin(KernelSVMError):
    code = "plugin_failed"


@dataclass(frozen=True, kw_only=True)
class Plugged(Kernel):
    """Each plugin has a subclass, with a field for each of its parameters."""

    family = "plugin"
    plugin: ClassVar[KernelPlugin]

    def term(self, scope: Scope) -> Term:
        return scope.graph.lookup(_Blocks(self, scope.vector(raw=self.plugin.raw)))

    @property
    def positive_semidefinite(self) -> bool:
        return False

    def call(self, X: Array, Y: Array) -> Array:
        """The plugin's block. Whatever goes wrong in it becomes an error that names the plugin."""
        given = {name: getattr(self, name) for name in self.plugin.parameters}
        try:
            with np.errstate(all="ignore"):
                values = np.asarray(self.plugin.block(X, Y, **given))
        except ValueError as error:
            message = f"The {self.type} kernel refuses these rows: {str(error)[:300]}"
            raise Invalid(message, code="plugin_refused", field="kernel") from error
        except MemoryError:
            raise
        except (Exception, SystemExit) as error:
            log.exception("The kernel plugin %r failed.", self.type)
            message = f"The {self.type} plugin raised {type(error).__name__}. The log has the cause."
            raise BrokenPlugin(message) from error
        if values.shape != (len(X), len(Y)) or values.dtype.kind not in "biuf":
            raise BrokenPlugin(
                f"The {self.type} plugin's block must give real numbers of shape {(len(X), len(Y))}, "
                f"got {values.dtype} of shape {values.shape}."
            )
        return values.astype(np.float64, copy=False)


class _Blocks:
    """The `Lookup` of one plugin kernel."""

    def __init__(self, kernel: Plugged, view: View) -> None:
        self._kernel, self._view = kernel, view
        self.cost = 100.0 + 10 * view.width

    def read(self, rows: Rows, basis_state: Matrix) -> Matrix:
        return self._view.read(rows)

    def row_work(self, rows: Rows) -> float:
        return self._view.work

    def pair_work(self, rows: Rows, others: Rows) -> float:
        return self.cost

    def block(self, left: Side, right: Side) -> Array:
        out = np.empty((len(left.positions), len(right.positions)))
        for across in _steps(right, BLOCK_ROWS):
            for down in _steps(left, BLOCK_ROWS):
                out[down, across] = self._kernel.call(_copied(left, down), _copied(right, across))
        return out

    def diagonal(self, side: Side) -> Array:
        out = np.empty(len(side.positions))
        for some in _steps(side, _DIAGONAL_ROWS):
            out[some] = self._kernel.call(_copied(side, some), _copied(side, some)).diagonal()
        return out


def _steps(side: Side, step: int) -> list[slice]:
    return [slice(start, start + step) for start in range(0, len(side.positions), step)]


def _copied(side: Side, some: slice) -> Array:
    """A plugin that writes to its arguments must not change a model."""
    return np.ascontiguousarray(dense(side.state[side.positions[some]]), np.float64)


def adapt(plugin: Any) -> type[Plugged]:
    """The kernel for a plugin's class, after checking what it declares."""
    if not (isinstance(plugin, type) and issubclass(plugin, KernelPlugin)):
        raise BrokenPlugin(f"A plugin must be a subclass of kernelsvm.KernelPlugin, got {shown(plugin)}.")
    name, formula = getattr(plugin, "name", None), getattr(plugin, "formula", None)
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        raise BrokenPlugin(f"name must match {_NAME.pattern}, got {shown(name)}.")
    if not isinstance(formula, str):
        raise BrokenPlugin(f"formula must be text, got {shown(formula)}.")
    if not isinstance(plugin.parameters, Mapping):
        raise BrokenPlugin(f"parameters must map names to KernelParameter, got {shown(plugin.parameters)}.")
    return make_dataclass(
        plugin.__name__,
        [(key, float, _field(key, declared)) for key, declared in plugin.parameters.items()],
        bases=(Plugged,),
        namespace={"type": name, "definition": formula, "plugin": plugin()},
        frozen=True,
        kw_only=True,
    )


def _field(name: Any, declared: Any) -> Any:
    reserved = {"type", "definition", "plugin", "kernel", "kernels", *dir(Plugged)}
    if not (isinstance(name, str) and name.isidentifier()) or name in reserved:
        raise BrokenPlugin(f"{shown(name)} cannot be a parameter's name. Choose another.")
    if not (isinstance(declared, KernelParameter) and isinstance(declared.description, str)):
        raise BrokenPlugin(f"{name} must be a KernelParameter with a description, got {shown(declared)}.")
    rule = _rule(declared)
    try:
        default = MISSING if declared.default is None else checked(rule, declared.default, name)
    except BadParameter as error:
        raise BrokenPlugin(f"The default of {error.message}") from None
    return parameter(rule, declared.description, default)


def _rule(declared: KernelParameter) -> Rule:
    stated = (
        ("above", operator.gt, declared.above),
        ("at least", operator.ge, declared.at_least),
        ("at most", operator.le, declared.at_most),
    )
    bounds = [(words, holds, float(bound)) for words, holds, bound in stated if bound is not None]

    def rule(value: Any) -> float:
        if not number(value).is_integer() and declared.integer:
            raise must("a whole number", value)
        for words, holds, bound in bounds:
            if not holds(value, bound):
                raise must(f"{words} {bound:g}", value)
        return int(value) if declared.integer else float(value)

    return rule
