"""A fitted scikit-learn SVM and its scalers as LIBSVM's files, so that no pickle need go to the server."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np

from kernelsvm.client.files import file_bytes, zipped
from kernelsvm.client.values import to_json
from kernelsvm.errors import Invalid

_FORMULATIONS = {
    "SVC": "c_svc",
    "NuSVC": "nu_svc",
    "SVR": "epsilon_svr",
    "NuSVR": "nu_svr",
    "OneClassSVM": "one_class",
}
_KERNELS = {"linear": "linear", "poly": "polynomial", "rbf": "rbf", "sigmoid": "sigmoid"}
_SCALERS = ("StandardScaler", "MinMaxScaler", "MaxAbsScaler", "RobustScaler")


def model_bytes(model: Any, scaler: Any = None) -> bytes:
    """A file, with svm-scale's range file as `scaler`; or an estimator, with a fitted scaler."""
    if scaler is None and (archive := getattr(model, "portable_archive", lambda: None)()):
        return bytes(archive)
    if not _is_estimator(model):
        if _is_estimator(scaler):
            raise _refusal("A scikit-learn scaler goes with a scikit-learn model, and this is a file.")
        data = file_bytes(model)
        if not isinstance(data, bytes | bytearray | memoryview):
            raise _refusal(f"A model must be a file or a fitted estimator, got a {type(model).__name__}.")
        return data if scaler is None else zipped({"svm.model": data, "svm.range": file_bytes(scaler)})
    *scalers, svm = steps = [*_steps(scaler), *_steps(model)]
    for step, known in zip(steps, [_SCALERS] * len(scalers) + [_FORMULATIONS], strict=True):
        kind = type(step)
        if kind.__name__ not in known or not kind.__module__.startswith("sklearn."):
            raise _refusal(f"{kind.__name__} cannot be converted: in its place only {', '.join(known)} can.")
        if not hasattr(step, "n_features_in_"):
            raise _refusal(f"The {kind.__name__} is not fitted.")
        if step.n_features_in_ != steps[0].n_features_in_:
            raise _refusal("The scaler and the model were fitted to different numbers of columns.")
    members = {"svm.model": _text(_model_lines(svm)), "key.json": to_json(_key(steps))}
    return zipped(members | ({"svm.range": _text(_range_lines(scalers))} if scalers else {}))


def _refusal(message: str) -> Invalid:
    return Invalid(message, code="not_convertible")


def _is_estimator(value: Any) -> bool:
    return hasattr(value, "get_params")


def _steps(estimator: Any) -> list[Any]:
    """Of a pipeline, or of a search's best one."""
    estimator = getattr(estimator, "best_estimator_", estimator)
    if type(estimator).__name__ == "Pipeline":
        return [step for _, part in estimator.steps for step in _steps(part)]
    return (
        []
        if estimator is None or (isinstance(estimator, str) and estimator == "passthrough")
        else [estimator]
    )


def _text(lines: Iterator[list[Any]]) -> bytes:
    return "".join(" ".join(map(str, words)) + "\n" for words in lines).encode()


def _model_lines(svm: Any) -> Iterator[list[Any]]:
    from scipy import sparse

    if not isinstance(svm.kernel, str) or svm.kernel not in _KERNELS:
        raise _refusal(f"The model's kernel must be one of {', '.join(_KERNELS)}.")
    vectors, n_classes = sparse.csr_array(svm.support_vectors_), len(getattr(svm, "classes_", ()))
    sign = -1.0 if n_classes == 2 else 1.0  # scikit-learn turns LIBSVM's signs round for two classes.
    yield ["svm_type", _FORMULATIONS[type(svm).__name__]]
    yield ["kernel_type", _KERNELS[svm.kernel]]
    # The number that gamma "scale" came to has no public name.
    yield from (["gamma", float(svm._gamma)], ["degree", svm.degree], ["coef0", float(svm.coef0)])
    yield from (["nr_class", n_classes or 2], ["total_sv", vectors.shape[0]])
    yield ["rho", *(-sign * svm.intercept_).tolist()]
    if n_classes:
        yield from (["label", *range(n_classes)], ["nr_sv", *svm.n_support_.tolist()])
        if len(svm._probA):
            yield from (["probA", *svm._probA.tolist()], ["probB", *svm._probB.tolist()])
    yield ["SV"]
    coefficients = sign * sparse.csr_array(svm.dual_coef_).toarray().T
    for own, (start, stop) in zip(coefficients.tolist(), pairwise(vectors.indptr.tolist()), strict=True):
        indices, values = (vectors.indices[start:stop] + 1).tolist(), vectors.data[start:stop].tolist()
        yield [*own, *map("{}:{}".format, indices, values)]


def _range_lines(scalers: list[Any]) -> Iterator[list[Any]]:
    """svm-scale maps each range onto -1 to 1, which is (x - centre) / spread."""
    centre, spread = np.zeros(scalers[0].n_features_in_), np.ones(scalers[0].n_features_in_)
    for scaler in scalers:
        if getattr(scaler, "clip", False):
            raise _refusal(f"A {type(scaler).__name__} with clip=True cannot be converted.")
        own_centre, own_spread = _centre_and_spread(scaler)
        centre, spread = centre + own_centre * spread, spread * own_spread
    yield from (["x"], [-1, 1])
    yield from map(
        list,
        zip(range(1, len(centre) + 1), (centre - spread).tolist(), (centre + spread).tolist(), strict=True),
    )


def _centre_and_spread(scaler: Any) -> tuple[Any, Any]:
    if type(scaler).__name__ == "MinMaxScaler":
        return -scaler.min_ / scaler.scale_, 1 / scaler.scale_
    centre = scaler.mean_ if getattr(scaler, "with_mean", False) else getattr(scaler, "center_", None)
    return 0.0 if centre is None else centre, 1.0 if scaler.scale_ is None else scaler.scale_


def _key(steps: list[Any]) -> dict[str, Any]:
    first, svm = steps[0], steps[-1]
    names = getattr(first, "feature_names_in_", [None] * first.n_features_in_)
    return {
        "labels": [{"libsvm": at, "label": label} for at, label in enumerate(getattr(svm, "classes_", ()))],
        "features": [{"name": name} for name in names],
        "break_ties": bool(getattr(svm, "break_ties", False)),
        "scale": "minmax" if type(first).__name__ in ("MinMaxScaler", "MaxAbsScaler") else "standard",
    }
