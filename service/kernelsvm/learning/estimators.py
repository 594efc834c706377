"""The service's own fit and model, behind scikit-learn's estimator interface."""

import warnings
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse
from sklearn.base import BaseEstimator, ClassifierMixin, OutlierMixin, RegressorMixin
from sklearn.exceptions import ConvergenceWarning, NotFittedError
from sklearn.utils import Tags, check_array, check_random_state
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import KernelSVMWarning, Notice
from kernelsvm.kernels import Column, Kernel, Layout, Rows, parse_kernel
from kernelsvm.kernels.catalogue import all_kernels
from kernelsvm.kernels.strings.kernels import StringKernel
from kernelsvm.learning.model import Model, Prediction
from kernelsvm.learning.options import FitOptions
from kernelsvm.learning.preprocessing.text_rows import as_cells, has_text, text_layout, text_rows
from kernelsvm.learning.training import fit

KernelValue = str | Mapping[str, Any]
Gamma = float | str | ArrayLike | None


class _NotConverged(KernelSVMWarning, ConvergenceWarning):
    """Answers to a filter on either class."""


class _KernelMachine(BaseEstimator):
    """A subclass's parameters are `gamma`, `random_state` and options of `FitOptions`."""

    _task: ClassVar[str]
    _model: Model
    kernel: KernelValue
    gamma: Gamma

    def _fit(self, X: Matrix, y: Array | None, sample_weight: ArrayLike | None) -> Self:
        options, notices = self._options()
        names = getattr(self, "feature_names_in_", None)
        layout = Layout(X.shape[1]) if names is None else Layout.of([Column(name) for name in names])
        if X.dtype == object:
            layout = text_layout(X, names)
        weights = None
        if sample_weight is not None:
            weights = check_array(sample_weight, dtype=float, ensure_2d=False, input_name="sample_weight")
        self._model = fit(_rows(X, options.kernel, layout), layout, y, options, weights)
        self.support_ = self._model.expansion.training_rows
        for notice in (*notices, *self._model.warnings):
            category = _NotConverged if notice.code == "not_converged" else KernelSVMWarning
            warnings.warn(f"{notice.code}: {notice.message}", category, stacklevel=3)
        return self

    def _options(self) -> tuple[FitOptions, list[Notice]]:
        # A grid holds NumPy scalars, and the model's state is plain JSON.
        given = {name: _plain(value) for name, value in self.get_params(deep=False).items()}
        kernel, gamma, notices = parse_kernel(given.pop("kernel")), given.pop("gamma"), []
        if gamma is not None:
            if not any(_has_gamma(part.type) for part in kernel.walk()):
                notices.append(Notice("gamma_ignored", f"The {kernel.type} kernel has no gamma to set."))
            kernel = parse_kernel(_with_gamma(kernel.to_json(), gamma))
        if "random_state" in given:
            seed = given.pop("random_state")
            given["seed"] = seed if isinstance(seed, int) else int(check_random_state(seed).randint(2**31))
        return FitOptions(kernel=kernel, task=self._task, **given), notices

    def _validated(self, X: Matrix, y: Any = "no_validation", **rules: Any) -> Any:
        kernel = parse_kernel(_plain(self.kernel)) if rules.get("reset", True) else self._model.space.kernel
        if kernel.is_learned:
            reads_text = has_text(X) if rules.get("reset", True) else bool(self._model.support.texts)
        else:
            reads_text = any(isinstance(part, StringKernel) for part in kernel.walk())
        if reads_text:
            return validate_data(self, as_cells(X), y, dtype=object, ensure_all_finite=False, **rules)
        finite = "allow-nan" if self.__sklearn_tags__().input_tags.allow_nan else True
        return validate_data(
            self, X, y, accept_sparse="csr", dtype=np.float64, order="C", ensure_all_finite=finite, **rules
        )

    def _predict(self, X: Matrix) -> Prediction:
        check_is_fitted(self)
        space = self._model.space
        return self._model.predict(_rows(self._validated(X, reset=False), space.kernel, space.layout))

    @property
    def card_(self) -> dict[str, Any]:
        """The model card's account of the fit: the resolved kernel, metrics, solver figures and warnings."""
        check_is_fitted(self)
        return self._model.summary()

    @property
    def coef_(self) -> Array:
        """w of a linear or feature-map kernel, in the units of X; (n_functions, n_features)."""
        check_is_fitted(self)
        if (explicit := self._model.expansion.weights()) is None:
            raise AttributeError("coef_ exists only for the linear and feature_map kernels.")
        return explicit[0]

    @property
    def feature_importances_(self) -> Array:
        """The card's `importances` for the learned kernel, in the order of the columns of X."""
        check_is_fitted(self)
        if self._model.importances is None:
            raise AttributeError("feature_importances_ exists only for the learned kernel.")
        layout = self._model.space.layout
        shares = {each["column"]: each["share"] for each in self._model.importances}
        names = [column.name for column in layout.columns] or [None] * layout.n_features
        return np.array([shares.get(at if name is None else name, 0.0) for at, name in enumerate(names)])

    @property
    def intercept_(self) -> Array:
        """The bias of each function; beside `coef_`, the b of w . x + b."""
        check_is_fitted(self)
        explicit = self._model.expansion.weights()
        return self._model.expansion.bias.copy() if explicit is None else explicit[1]

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_model")

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        name = self.kernel.get("type") if isinstance(self.kernel, Mapping) else self.kernel
        precomputed = isinstance(name, str) and name == "precomputed"
        tags.input_tags.pairwise = precomputed
        tags.input_tags.allow_nan = not precomputed
        tags.input_tags.sparse = True
        return tags

    def __getstate__(self) -> dict[str, Any]:
        """The model travels as the plain data that the store keeps, without its prepared kernel."""
        state = dict(super().__getstate__())
        return state | {"_model": state["_model"].to_state()} if "_model" in state else state

    def __setstate__(self, state: dict[str, Any]) -> None:
        restored = {"_model": Model.from_state(state["_model"])} if "_model" in state else {}
        super().__setstate__(state | restored)


@dataclass(repr=False, eq=False)
class KernelSVC(ClassifierMixin, _KernelMachine):
    """Support vector classification, one against one, with any of the service's kernels.

    Unset, `C` is 1 and `loss` "hinge", but the learned kernel chooses both.
    `nu` selects the nu formulation in place of `C`, and `C=math.inf` a hard margin. `probability` adds
    `predict_proba`, calibrated on folds that `random_state` draws.
    """

    _task = "classification"

    kernel: KernelValue = "rbf"
    _: KW_ONLY
    gamma: Gamma = None
    C: float | None = None
    loss: str | None = None
    nu: float | None = None
    class_weight: str | Mapping[Any, float] | None = None
    probability: bool = False
    scale: str = "auto"
    solver: str = "auto"
    tol: float = 1e-3
    random_state: int | np.random.RandomState | None = 0

    def fit(self, X: Matrix, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        X, labels = self._validated(X, y)
        check_classification_targets(labels)
        self._fit(X, labels.astype(object) if labels.dtype.kind in "UT" else labels, sample_weight)
        self.classes_ = np.array(self._model.classes, labels.dtype)
        return self

    def predict(self, X: Matrix) -> Array:
        return self._predict(X).predictions.astype(self.classes_.dtype)

    def decision_function(self, X: Matrix) -> Array:
        """(n,), positive for `classes_[1]`; with more classes (n, k), as SVC's "ovr" shape."""
        return np.asarray(self._predict(X).scores)

    @available_if(lambda self: self.probability)
    def predict_proba(self, X: Matrix) -> Array:
        """(n, k), in `classes_` order. `predict` is the argmax of class weight times probability."""
        if (probabilities := self._predict(X).probabilities) is None:
            raise NotFittedError("This model was fitted with probability=False. Fit it again.")
        return probabilities


@dataclass(repr=False, eq=False)
class KernelSVR(RegressorMixin, _KernelMachine):
    """Support vector regression with any of the service's kernels.

    Unset, `C` is 1 and `loss` "hinge", but the learned kernel chooses both.
    `epsilon` is in the target's units, and 0.1 standard deviations if unset. `nu` finds it instead.
    """

    _task = "regression"

    kernel: KernelValue = "rbf"
    _: KW_ONLY
    gamma: Gamma = None
    C: float | None = None
    loss: str | None = None
    epsilon: float | None = None
    nu: float | None = None
    scale: str = "auto"
    solver: str = "auto"
    tol: float = 1e-3

    def fit(self, X: Matrix, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        X, targets = self._validated(X, y, y_numeric=True)
        return self._fit(X, targets.astype(np.float64), sample_weight)

    def predict(self, X: Matrix) -> Array:
        return self._predict(X).predictions


@dataclass(repr=False, eq=False)
class KernelOneClassSVM(OutlierMixin, _KernelMachine):
    """Novelty detection with any of the service's kernels. About `nu` of the training rows fall outside."""

    _task = "novelty"

    kernel: KernelValue = "rbf"
    _: KW_ONLY
    gamma: Gamma = None
    nu: float = 0.1
    scale: str = "auto"
    solver: str = "auto"
    tol: float = 1e-3

    def fit(self, X: Matrix, y: None = None, sample_weight: ArrayLike | None = None) -> Self:
        self._fit(self._validated(X), None, sample_weight)
        self.offset_ = -float(self._model.expansion.bias[0])
        return self

    def predict(self, X: Matrix) -> Array:
        """1 for a row like the training rows, -1 for an outlier."""
        return self._predict(X).predictions

    def decision_function(self, X: Matrix) -> Array:
        """(n,), negative for an outlier."""
        return np.asarray(self._predict(X).scores)

    def score_samples(self, X: Matrix) -> Array:
        """`decision_function` before `offset_` is taken off."""
        return self.decision_function(X) + self.offset_


def _rows(X: Matrix, kernel: Kernel, layout: Layout) -> Rows:
    if X.dtype == object:
        return text_rows(X, layout)
    if not sparse.issparse(X):
        return Rows(X)
    if kernel.precomputed:
        return Rows(X.toarray())
    # The kernels rely on sorted, distinct indices, and the caller's matrix must stay as it is.
    matrix = sparse.csr_array(X, copy=not X.has_canonical_format)
    matrix.sum_duplicates()
    return Rows(matrix)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {_plain(key): _plain(entry) for key, entry in value.items()}
    return value.tolist() if isinstance(value, np.generic | np.ndarray) else value


def _has_gamma(name: str) -> bool:
    return any(field.name == "gamma" for field in fields(all_kernels()[name]))


def _with_gamma(kernel: dict[str, Any], gamma: Gamma) -> dict[str, Any]:
    """`gamma` in every part that takes one, in place of the width that it had."""
    if "kernel" in kernel:
        return kernel | {"kernel": _with_gamma(kernel["kernel"], gamma)}
    if "kernels" in kernel:
        return kernel | {"kernels": [_with_gamma(part, gamma) for part in kernel["kernels"]]}
    if not _has_gamma(kernel["type"]):
        return kernel
    return {name: value for name, value in kernel.items() if name != "sigma"} | {"gamma": gamma}
