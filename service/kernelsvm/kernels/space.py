"""A kernel bound to columns and their scaling: the one implementation behind every route."""

from dataclasses import asdict, astuple, replace
from typing import Any

import numpy as np

from kernelsvm.arrays import Array, Column, Layout, Matrix, Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import diagnosis
from kernelsvm.kernels.alignment import Supervision
from kernelsvm.kernels.base import Kernel, Sample
from kernelsvm.kernels.basis import Basis, Tiles, not_finite
from kernelsvm.kernels.builtin.algebra import Normalized
from kernelsvm.kernels.catalogue import parse_kernel
from kernelsvm.kernels.engine.compression import compressed
from kernelsvm.kernels.engine.logarithm import log_tiles
from kernelsvm.kernels.engine.program import Program
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.extremes import without_wild
from kernelsvm.kernels.learned.kernel import Fitted, Metric
from kernelsvm.kernels.scaling import Scaling
from kernelsvm.kernels.scope import Scope
from kernelsvm.kernels.widths import spaced

# Sparse products beat dense ones up to about this share of non-zero cells, once rows are this wide.
_SPARSE_DENSITY = 0.3
_SPARSE_WIDTH = 32
_CHECKED_ROWS = 200
_LEAST_ROWS_TO_TELL = 16


def is_mostly_zero(rows: Rows) -> bool:
    n_rows, width = rows.numbers.shape
    if width < _SPARSE_WIDTH:
        return False
    if rows.is_sparse:
        return bool(rows.numbers.nnz <= _SPARSE_DENSITY * n_rows * width)
    some = rows.numbers[spaced(n_rows, 1000)]
    return bool(np.count_nonzero(some) <= _SPARSE_DENSITY * some.size)


def far_from_zero(rows: Rows) -> tuple[int, ...]:
    """The features whose usual values lie several times their spread from 0, such as a year or a latitude."""
    if len(rows) < _LEAST_ROWS_TO_TELL:
        return ()
    some = rows.numbers[spaced(len(rows), _CHECKED_ROWS)]
    filled = np.flatnonzero(np.asarray((some != 0).sum(axis=0)).ravel() > 0.75 * some.shape[0])
    values = np.sort(dense(some[:, filled]), axis=0)
    low, high = values[len(values) // 4], values[3 * len(values) // 4]
    return tuple(filled[np.minimum(abs(low), abs(high)) / 4 > high / 2 - low / 2].tolist())


def require_square(rows: Rows) -> None:
    if rows.numbers.shape[1] != len(rows):
        message = f"A precomputed X must be square, got {len(rows)} x {rows.numbers.shape[1]}."
        raise Invalid(message, code="not_square", field="X")


def finite_gram(basis: Basis, some: Array) -> Array:
    gram = basis.block(some, some)
    if not np.isfinite(gram).all():
        i, j = np.argwhere(~np.isfinite(gram))[0]
        raise not_finite(f"X rows {some[i]} and {some[j]}", gram[i, j])
    return gram


class FeatureSpace:
    """Takes rows in their original units. `kernel` has every parameter resolved."""

    def __init__(
        self,
        kernel: Kernel,
        layout: Layout,
        scaling: Scaling | None = None,
        *,
        method: str = "standard",
        mostly_zero: bool = False,
        warnings: tuple[Notice, ...] = (),
    ) -> None:
        self.kernel = kernel
        self.layout = layout
        self.warnings = warnings
        self._method = method
        self._scope = Scope(layout, scaling, mostly_zero)
        self._program = Program(kernel.lower(self._scope))

    @classmethod
    def fit(
        cls,
        kernel: Kernel,
        layout: Layout,
        rows: Rows,
        scale: str = "auto",
        labels: Supervision | None = None,
        *,
        novelty: bool = False,
    ) -> "FeatureSpace":
        """Fit the scaling and the kernel's open parameters to training rows, and check the kernel."""
        space = cls._scaled(kernel, layout, rows, scale, labels, novelty=novelty)
        space.warnings = space._diagnose(rows)
        return space

    @classmethod
    def for_search(cls, kernel: Kernel, layout: Layout, rows: Rows, scale: str) -> "FeatureSpace":
        """A search needs neither symmetry nor Mercer's conditions. With scale "none" it is `unfitted`."""
        is_raw = scale == "none"
        space = (
            cls.unfitted(kernel, layout, rows) if is_raw else cls._scaled(kernel, layout, rows, scale, None)
        )
        space.warnings = tuple(filter(None, [space._ranges_notice(rows)]))
        return space

    @classmethod
    def _scaled(
        cls,
        kernel: Kernel,
        layout: Layout,
        rows: Rows,
        scale: str,
        labels: Supervision | None,
        novelty: bool = False,
    ) -> "FeatureSpace":
        if scale == "auto" and not kernel.precomputed:
            scaling = Scaling.automatic(
                rows.numbers, layout, labels, extrapolates=kernel.extrapolates, novelty=novelty
            )
        else:
            scaling = None if kernel.precomputed else Scaling.fit(scale, rows.numbers, layout)
        mostly_zero = is_mostly_zero(rows)
        usual = rows
        if scaling and scaling.bounds is not None:
            usual = Rows(without_wild(rows.numbers, scaling.bounds), rows.texts)
        kernel = kernel.resolve(
            Scope(layout, scaling, mostly_zero), Sample(usual, training=True, labels=labels)
        )
        scaling = scaling.for_novelty(layout) if scaling and novelty else scaling
        method = "minmax" if scale == "minmax" else "standard"
        return cls(kernel, layout, scaling, method=method, mostly_zero=mostly_zero)

    @classmethod
    def unfitted(
        cls, kernel: Kernel, layout: Layout, rows: Rows, labels: Supervision | None = None
    ) -> "FeatureSpace":
        """Nothing scaled, and no parameter taken from `rows` unless it asks for that by name."""
        mostly_zero = is_mostly_zero(rows)
        kernel = kernel.resolve(Scope(layout, None, mostly_zero), Sample(rows, training=False, labels=labels))
        return cls(kernel, layout, mostly_zero=mostly_zero)

    def _ranges_notice(self, rows: Rows) -> Notice | None:
        raw = {features.tobytes(): features for features in self._scope.reads.raw}.values()
        ranges = (diagnosis.ranges_notice(rows.numbers, features, self.layout) for features in raw)
        return next(filter(None, ranges), None)

    def _diagnose(self, rows: Rows) -> tuple[Notice, ...]:
        notices = [self._ranges_notice(rows)]
        if not self.kernel.positive_semidefinite:
            notices.append(diagnosis.indefinite_notice(self._symmetric_sample(rows)))
        return tuple(filter(None, notices))

    def _symmetric_sample(self, rows: Rows) -> Array:
        some = spaced(len(rows), _CHECKED_ROWS)
        if self.kernel.precomputed:
            require_square(rows)
            diagnosis.refuse_asymmetry(rows.numbers, np.arange(len(rows)))
        gram = finite_gram(self.basis(rows), some)
        diagnosis.refuse_asymmetry(gram, some)
        return gram

    @property
    def scale(self) -> str:
        """standard, minmax or none; mixed if some parts of the kernel read scaled numbers and others raw."""
        reads = self._scope.reads
        return "none" if not reads.scaled else "mixed" if reads.raw else self._method

    @property
    def positive_semidefinite(self) -> bool:
        return self.kernel.positive_semidefinite

    def scope(self) -> Scope:
        """The columns and their scaling, with an empty graph, for lowering the kernel anew."""
        return Scope(self.layout, self._scope.scaling, self._scope.mostly_zero)

    def widened(self, n_more: int) -> "FeatureSpace":
        """As if the training rows had ended in so many more columns, all 0. For unnamed numbers."""
        scaling = self._scope.scaling and self._scope.scaling.widened(n_more)
        layout, mostly_zero = (
            Layout(self.layout.n_features + n_more),
            self._scope.mostly_zero or n_more >= _SPARSE_WIDTH,
        )
        return FeatureSpace(
            self.kernel, layout, scaling, method=self._method, mostly_zero=mostly_zero, warnings=self.warnings
        )

    def basis(self, rows: Rows, field: str = "X", *, suited: bool = True) -> Basis:
        """Its arithmetic is `suited` to these rows. Otherwise no value's rounding depends on other rows."""
        indefinite, program = (
            any(notice.code == "indefinite_kernel" for notice in self.warnings),
            self._program,
        )
        if (
            suited
            and self._scope.mostly_zero
            and not self.kernel.precomputed
            and (far := far_from_zero(rows))
        ):
            program = Program(self.kernel.lower(replace(self.scope(), far_from_zero=far)))
        return Basis(program, rows, field, indefinite=indefinite)

    def log_tiles(self, rows: Rows, others: Rows, *, normalize: bool) -> Tiles | None:
        """The logarithms of `basis(others).tiles(rows)`, if they can tell more than those do."""
        return log_tiles(
            (Normalized(kernel=self.kernel) if normalize else self.kernel).lower(self.scope()), rows, others
        )

    def work(self, rows: Rows, others: Rows, shape: tuple[int, int]) -> float:
        """The operations for a block of this shape between such rows, once they have been read."""
        return self._program.work(rows, others, shape)

    @property
    def weighs_columns(self) -> bool:
        """Whether a score is w . x + b, in the rows' own features."""
        features = self.kernel.feature_map(self._scope.select(self.kernel.columns))
        return features is not None and features.are_columns

    def features(self, rows: Rows) -> Matrix | None:
        """phi(rows), for a kernel whose feature map is explicit."""
        features = self.kernel.feature_map(self._scope.select(self.kernel.columns))
        return None if features is None else features.view.read(rows)

    def weights(self, rows: Rows, coefficients: Matrix) -> tuple[Array, Array] | None:
        """w (t, p) and b (t,) of the scores w . phi(x) + b. For `linear`, phi(x) is x, unscaled."""
        scope = self._scope.select(self.kernel.columns)
        features = self.kernel.feature_map(scope)
        if features is None:
            return None
        weights = dense(coefficients.T @ features.view.read(rows))
        bias = np.zeros(len(weights))
        if features.are_columns and scope.scaling:
            weights = weights / scope.scaling.spread[scope.features]
            bias = -weights @ scope.scaling.centre[scope.features]
        return weights, bias

    def libsvm_form(self, rows: Rows) -> tuple[Matrix, dict[str, Any]] | None:
        """The scaled rows and scikit-learn's parameters, if LIBSVM has this kernel built in."""
        given = self.kernel.to_json()
        if given["type"] not in ("rbf", "linear", "poly", "sigmoid") or isinstance(given.get("gamma"), list):
            return None
        parameters: dict[str, Any] = {
            name: given[name] for name in ("gamma", "degree", "coef0") if name in given
        }
        return self._scope.select(self.kernel.columns).vector().read(rows), {
            "kernel": given["type"],
            **parameters,
        }

    def to_state(self) -> dict[str, Any]:
        scaling, kernel = self._scope.scaling, self.kernel
        fitted = {}
        if isinstance(kernel, Fitted):
            fitted = {"metric": kernel.metric.arrays(), "others": kernel.others and kernel.others.to_json()}
        return {
            "kernel": kernel.to_json(),
            **fitted,
            "n_features": self.layout.n_features,
            "columns": [list(astuple(column)) for column in self.layout.columns],
            "scaling": scaling and asdict(scaling),
            "method": self._method,
            "mostly_zero": self._scope.mostly_zero,
            "warnings": [list(notice) for notice in self.warnings],
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "FeatureSpace":
        scaling = state["scaling"] and {
            name: value if isinstance(value, bool | None) else np.asarray(value)
            for name, value in state["scaling"].items()
        }
        kernel = parse_kernel(state["kernel"])
        if "metric" in state:
            metric = Metric.of({name: np.asarray(each) for name, each in state["metric"].items()})
            kernel = Fitted.of(kernel, metric, state["others"] and parse_kernel(state["others"]))
        return cls(
            kernel,
            Layout(state["n_features"], tuple(Column(*column) for column in state["columns"])),
            Scaling(**scaling) if scaling else None,
            method=state["method"],
            mostly_zero=state["mostly_zero"],
            warnings=tuple(Notice(*notice) for notice in state["warnings"]),
        )

    def __reduce__(self) -> Any:
        return FeatureSpace.from_state, (self.to_state(),)


def warm_up() -> None:
    """Compile the interpreter, or load it from Numba's cache. Starts no thread, so a fork may follow."""
    rows, index = Rows(np.eye(2)), np.arange(2)
    basis = FeatureSpace.unfitted(parse_kernel("linear"), Layout(2), rows).basis(rows)
    for dtype in (np.float64, np.float32):
        basis.block(index, index, dtype)
    compressed(rows.numbers)
    basis.product(index, np.ones(2), index)
