"""A model for LIBSVM's svm-predict, its scaling for svm-scale, and a key to its features and labels."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.client.files import zipped
from kernelsvm.errors import Notice
from kernelsvm.exports.files import (
    ZIP,
    Exported,
    Subject,
    against_each_class,
    json_file,
    not_exportable,
)
from kernelsvm.exports.libsvm import KEY, MODEL, RANGES
from kernelsvm.kernels.extremes import are_bounded
from kernelsvm.kernels.scope import Scope
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.tables import Encoding
from kernelsvm.tables.columns.column_types import CategoryColumn, VectorColumn

_TRY_ONNX = 'The format "onnx" holds more models. '


def write_libsvm(subject: Subject) -> Exported:
    model, space = subject.model, subject.model.space
    if model.calibration and np.ptp(model.calibration.class_weights):
        reason = "This model weighs its probabilities by class_weight to choose a class, and LIBSVM cannot."
        raise not_exportable(reason, _TRY_ONNX)
    if model.expansion.by_class:
        reason = (
            "Under squared loss each row counts in every pair of classes, and LIBSVM has no place for that."
        )
        raise not_exportable(reason, _TRY_ONNX)
    vectors, parameters = _kernel(model)
    scope, labels = space.scope().select(space.kernel.columns), _labels(model)
    members = {MODEL: _text(_model_lines(model, vectors, parameters, labels))}
    if scope.scaling:
        members[RANGES] = _text(_range_lines(scope))
    differences = tuple(_differences(subject, scope, labels))
    key = {
        "model": subject.name,
        "version": subject.version,
        "scaled": scope.scaling is not None,
        "probability": model.goes_by_probability,
        "labels": [
            {"libsvm": ours, "label": label} for ours, label in zip(labels, model.classes, strict=True)
        ],
        "features": _features(subject.encoding, scope, model.medians),
        "differences": [notice._asdict() for notice in differences],
    }
    return Exported(zipped(members | {KEY: json_file(key)}), ZIP, "libsvm.zip", differences)


def _text(lines: Iterator[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


def _line(*words: Any) -> str:
    """Python writes a float with the fewest digits that give it back exactly."""
    return " ".join(map(str, words))


def _kernel(model: Model) -> tuple[Matrix | None, dict[str, Any]]:
    """The support vectors as the kernel reads them, unless it is precomputed; and its lines of the header."""
    kernel = model.space.kernel
    if kernel.precomputed:
        return None, {"kernel_type": "precomputed"}
    if (form := model.space.libsvm_form(model.support)) is None:
        has = f"{kernel.type} with a gamma for each column" if kernel.type == "rbf" else kernel.type
        reason = (
            f"LIBSVM has the kernels linear, poly, rbf, sigmoid and precomputed, and this model has {has}."
        )
        raise not_exportable(reason, _TRY_ONNX)
    vectors, parameters = form
    name = parameters.pop("kernel")
    return vectors, {"kernel_type": "polynomial" if name == "poly" else name, **parameters}


def _labels(model: Model) -> list[int]:
    """LIBSVM's labels are C ints. Where the classes are not, their positions stand in."""
    whole = [int(c) for c in model.classes if not isinstance(c, str) and c == int(c) and abs(c) < 2**31]
    return whole if len(whole) == len(model.classes) else list(range(len(model.classes)))


def _formulation(model: Model) -> str:
    with_nu = model.options.nu is not None
    if model.task == "classification":
        return "nu_svc" if with_nu else "c_svc"
    return "one_class" if model.task == "novelty" else "nu_svr" if with_nu else "epsilon_svr"


def _model_lines(
    model: Model, vectors: Matrix | None, parameters: dict[str, Any], labels: list[int]
) -> Iterator[str]:
    yield _line("svm_type", _formulation(model))
    yield from (_line(name, value) for name, value in parameters.items())
    yield _line("nr_class", len(labels) or 2)
    yield _line("total_sv", len(model.support))
    if labels:
        yield from _class_lines(model, labels)
        others = np.arange(len(labels))[::-1] != model.support_targets[:, None]
        coefficients = against_each_class(model)[:, ::-1][others].reshape(-1, len(labels) - 1)
        order = np.argsort(-model.support_targets, kind="stable")
    else:
        rho = -model.expansion.bias[0]
        # A score of exactly 0 is an outlier to LIBSVM, and not to us.
        yield _line("rho", np.nextafter(rho, -np.inf) if model.task == "novelty" else rho)
        coefficients, order = model.expansion.coefficients.toarray(), np.arange(len(model.support))
    yield "SV"
    rows = None if vectors is None else sparse.csr_array(vectors).sorted_indices()
    for at in order.tolist():
        cells = [f"0:{model.expansion.training_rows[at] + 1}"] if rows is None else _cells(rows, at)
        yield _line(*coefficients[at].tolist(), *cells)


def _class_lines(model: Model, labels: list[int]) -> Iterator[str]:
    """Backwards, as LIBSVM gives a value above 0 to a pair's first class, and we to its second."""
    first, second = class_pairs(len(labels))
    pairs = np.lexsort((-first, -second))
    yield _line("rho", *-model.expansion.bias[pairs])
    yield _line("label", *labels[::-1])
    if model.calibration:
        yield _line("probA", *-model.calibration.slopes[pairs])
        yield _line("probB", *-model.calibration.intercepts[pairs])
    yield _line("nr_sv", *np.bincount(model.support_targets, minlength=len(labels))[::-1])


def _cells(rows: Matrix, at: int) -> list[str]:
    stored = slice(*rows.indptr[at : at + 2])
    return list(map("{}:{}".format, (rows.indices[stored] + 1).tolist(), rows.data[stored].tolist()))


def _range_lines(scope: Scope) -> Iterator[str]:
    """svm-scale maps a range onto -1 to 1, and does not clip. Here that is (x - centre) / spread."""
    assert scope.scaling is not None
    centre, spread = scope.scaling.centre[scope.features], scope.scaling.spread[scope.features]
    with np.errstate(over="ignore"):
        low, high = centre - spread, centre + spread
        is_exact = np.isclose(high - low, 2 * spread, rtol=1e-6, atol=0) & np.isfinite(high - low)
    fixed = scope.scaling.fixed[scope.features]
    if not (is_exact := is_exact | fixed).all():
        column = scope.layout.label(int(scope.layout.owners[scope.features[is_exact.argmin()]]))
        reason = f"The values of {column} are too large beside their spread for svm-scale's range file."
        raise not_exportable(reason, _TRY_ONNX)
    low[fixed] = high[fixed] = centre[fixed]  # svm-scale drops a feature whose range is empty.
    yield from ("x", "-1 1")
    yield from map(_line, range(1, len(low) + 1), low.tolist(), high.tolist())


def _tails(scope: Scope) -> dict[int, list[float]]:
    """By feature, the bounds that svm-scale cannot apply."""
    if scope.scaling is None or (bounds := scope.scaling.bounds) is None:
        return {}
    has_tails = are_bounded(bounds) & ~scope.scaling.fixed
    return {at: bounds[:, at].tolist() for at in scope.features[has_tails[scope.features]].tolist()}


def _features(encoding: Encoding, scope: Scope, medians: Array | None) -> list[dict[str, Any]]:
    """What LIBSVM's index 1, 2, ... stands for."""
    every: list[dict[str, Any]] = []
    for column in encoding.columns:
        place = {"name": column.name, "position": column.position}
        if isinstance(column, CategoryColumn):
            every += [place | {"category": category} for category in column.categories]
        elif isinstance(column, VectorColumn):
            every += [place | {"element": at} for at in range(column.size)]
        elif parts := column.describe().get("features"):
            every += [place | {"feature": part} for part in parts]
        else:
            every += [place] * column.column.width
    tails = _tails(scope)
    return [
        {"index": index, **every[at]}
        | ({"bounds": tails[at]} if at in tails else {})
        | ({} if medians is None or "category" in every[at] else {"median": float(medians[at])})
        for index, at in enumerate(scope.features.tolist(), 1)
    ]


def _differences(subject: Subject, scope: Scope, labels: list[int]) -> Iterator[Notice]:
    model, columns = subject.model, subject.encoding.columns
    if scope.chosen is not None or any(each.type not in ("number", "boolean") for each in columns):
        message = "LIBSVM's features are not the table's columns. Build them as `features` in key.json says."
        yield Notice("features_differ", message)
    if labels != model.classes:
        message = "LIBSVM answers with a class's position, from 0. `labels` in key.json has the classes."
        yield Notice("labels_differ", message)
    if _tails(scope):
        message = (
            "The model bounds extreme values, and svm-scale cannot. First apply `bounds` in key.json to the "
            'features that have them, or train with scale "standard".'
        )
        yield Notice("needs_bounds", message)
    if scope.scaling:
        message = "Pass the rows through svm-scale -r svm.range first. It rounds to six digits."
        yield Notice("needs_scaling", message)
    if model.goes_by_probability:
        message = "Run svm-predict with -b 1, since this model predicts its most probable class."
        coupling = " LIBSVM couples the pairs by iteration, so probabilities differ by up to about 0.005."
        yield Notice("needs_probabilities", message + coupling * (len(labels) > 2))
    elif len(labels) > 2:
        message = "Where votes tie, LIBSVM takes the last of those classes, and the service may take another."
        yield Notice("ties_differ", message)
