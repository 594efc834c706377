"""A model that predicts as LIBSVM does with the same files: svm-predict, after svm-scale if it has ranges."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from scipy import sparse

from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, Notice
from kernelsvm.exports.files import Subject, check_class_count
from kernelsvm.exports.libsvm import KEY, MODEL, RANGES
from kernelsvm.exports.libsvm.parsing import Key, ModelFile, Ranges, invalid, parse_key, parse_ranges
from kernelsvm.kernels import FeatureSpace, Kernel, Rows, parse_kernel
from kernelsvm.kernels.budget import spend
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.extremes import CEILING, FLOOR, no_bounds
from kernelsvm.kernels.scaling import Scaling
from kernelsvm.kernels.space import is_mostly_zero
from kernelsvm.learning import FitOptions, Model
from kernelsvm.learning.calibration import Calibration
from kernelsvm.learning.expansion import Expansion
from kernelsvm.learning.model import FOREIGN_SOLVER, Report
from kernelsvm.learning.tasks.labels import Label, Labels, label_array
from kernelsvm.learning.tasks.voting import class_pairs, pair_numbers
from kernelsvm.options.training import DEFAULT_MODEL
from kernelsvm.settings import Settings
from kernelsvm.tables import Encoding, Limits
from kernelsvm.tables.columns.column_types import NumberColumn

_TASKS = (
    dict.fromkeys(("c_svc", "nu_svc"), "classification")
    | dict.fromkeys(("epsilon_svr", "nu_svr"), "regression")
    | {"one_class": "novelty"}
)
_KERNELS = {
    "linear": ("linear",),
    "polynomial": ("poly", "gamma", "degree", "coef0"),
    "rbf": ("rbf", "gamma"),
    "sigmoid": ("sigmoid", "gamma", "coef0"),
}
_SOLVER = {"name": FOREIGN_SOLVER, "converged": True, "iterations": 0, "seconds": 0.0} | dict.fromkeys(
    ("kkt_gap", "dual_objective", "duality_gap", "margin")
)
_UNKNOWN = Notice(
    "imported_model",
    "A LIBSVM model does not say how it was trained, so the card has no C, nu, epsilon or metrics, and "
    "n_samples counts its support vectors. A row may lack no value.",
)
_REVERSED = Notice(
    "probabilities_dropped", "The model's probabilities fall as its scores rise, so they were left out."
)


def read_libsvm(members: Mapping[str, bytes], settings: Settings) -> Subject:
    limits, file = Limits.of(settings), ModelFile(members[MODEL])
    key = parse_key(members[KEY], limits) if KEY in members else Key()
    ranges = parse_ranges(members[RANGES], limits) if RANGES in members else None
    task, kernel = file.word("svm_type", _TASKS), _kernel(file)
    classes, places = _classes(file, key, settings) if task == "classification" else ([], np.arange(0))
    table, vectors, first_index = file.support(max(len(classes) - 1, 1), limits)
    encoding, scaling, support = _columns(vectors, first_index, ranges, key, limits)
    method, mostly_zero = key.scale if scaling else "standard", is_mostly_zero(support)
    space = FeatureSpace(kernel, encoding.layout, scaling, method=method, mostly_zero=mostly_zero)
    calibration, warnings = None, [_UNKNOWN]
    if classes:
        targets, coefficients, bias, calibration = _pairs(file, table, places)
        if calibration and (calibration.slopes <= 0).any():
            calibration, warnings = None, [*warnings, _REVERSED]
    else:
        targets, coefficients, bias = np.ones(len(table)), sparse.csr_array(table), -file.numbers("rho")
        # A score of exactly 0 is an outlier to LIBSVM, and not to us.
        bias = np.nextafter(bias, -np.inf) if task == "novelty" else bias
    expansion = Expansion(
        space, support, np.arange(len(table)), np.zeros(len(table), bool), coefficients, bias
    )
    if task == "regression":  # For plots, in place of the labels, which are lost.
        spend(expansion.work(support, len(support)))
        targets = expansion.values(support)[:, 0]
    expansion.values(Rows(np.zeros((1, encoding.source_width))))  # Refuses a model that cannot answer.
    by_votes = bool(classes) and not key.probability
    model = Model(
        FitOptions(kernel=kernel).resolved(task),
        classes,
        expansion,
        targets,
        medians=None,
        epsilon=0.0 if task == "regression" else None,
        calibration=calibration,
        report=Report(len(support), {}, dict(_SOLVER)),
        warnings=tuple(warnings),
        ties_go_to=(() if key.break_ties else tuple(places.tolist())) if by_votes else None,
    )
    return Subject.of(key.model or DEFAULT_MODEL, 0, model, encoding, None)


def _kernel(file: ModelFile) -> Kernel:
    name, *parameters = file.word("kernel_type", _KERNELS)
    given: dict[str, Any] = {each: float(file.numbers(each)[0]) for each in parameters}
    try:
        return parse_kernel({"type": name, **given})
    except Invalid as error:
        raise invalid(error.message) from None


def _classes(file: ModelFile, key: Key, settings: Settings) -> tuple[list[Label], Array]:
    """Sorted, and the position among them of each class of the file."""
    [n_classes] = file.integers("nr_class", least=2)
    check_class_count(n_classes, settings.max_classes)
    given: list[Any] = file.integers("label", n_classes, least=-(2**31))
    if len(set(given)) < n_classes or (key.labels and set(key.labels) != set(given)):
        raise invalid(f"its line label must name each class once, and the same ones as any {KEY}.")
    return Labels.of(label_array([key.labels[each] for each in given] if key.labels else given))


def _pairs(file: ModelFile, table: Array, places: Array) -> tuple[Array, Matrix, Array, Calibration | None]:
    """The support vectors' classes, the coefficients, the biases and the sigmoids, in our order of pairs.

    In the file, a vector of class i has a column for each other class, and a pair is positive for its first.
    """
    k = len(places)
    sizes = file.integers("nr_sv", k)
    if sum(sizes) != len(table):
        raise invalid("the counts in nr_sv must add up to total_sv.")
    own = np.repeat(np.arange(k), sizes)
    rows, columns = np.nonzero(table)
    others = columns + (columns >= own[rows])
    (first, second), pair_of = class_pairs(k), pair_numbers(k)
    ours, signs = pair_of[places[first], places[second]], np.where(places[first] > places[second], 1.0, -1.0)
    theirs, back = pair_of[own[rows], others], np.argsort(ours)
    coefficients = sparse.csr_array(
        (table[rows, columns] * signs[theirs], (rows, ours[theirs])), (len(table), len(first))
    )
    calibration = None
    if file.has("probA"):
        slopes, intercepts = -file.numbers("probA", len(first)), -signs * file.numbers("probB", len(first))
        calibration = Calibration(slopes[back], intercepts[back], np.ones(k))
    return places[own], coefficients, (-signs * file.numbers("rho", len(first)))[back], calibration


def _columns(
    vectors: Matrix, first_index: int, ranges: Ranges | None, key: Key, limits: Limits
) -> tuple[Encoding, Scaling | None, Rows]:
    """The columns that the model takes, their scaling, and the support vectors with that undone."""
    if ranges is not None and first_index and not ranges.indices.all():
        first_index, vectors = 0, sparse.hstack([sparse.csr_array((vectors.shape[0], 1)), vectors], "csr")
    last = -1 if ranges is None else int(ranges.indices.max(initial=-1)) - first_index
    width = max(vectors.shape[1], last + 1, len(key.names or ()))
    limits.check_shape("The model", vectors.shape[0], width, vectors.nnz)
    vectors = sparse.csr_array((vectors.data, vectors.indices, vectors.indptr), (vectors.shape[0], width))
    # A category's features share its name. They are then taken in order, as LIBSVM takes them.
    is_named = key.names is not None and len(set(key.names) - {None}) == width
    columns = tuple(
        NumberColumn(key.names[at] if key.names and is_named else None, at) for at in range(width)
    )
    encoding = Encoding(columns, width, None, True, first_index, open_ended=ranges is None and not is_named)
    if ranges is None:
        support = Rows(vectors)
        return encoding, None, support if is_mostly_zero(support) else Rows(dense(vectors))
    centre, spread = np.zeros((2, width))
    centre[ranges.indices - first_index], spread[ranges.indices - first_index] = ranges.centre, ranges.spread
    dropped, bounds = spread == 0, no_bounds(width)
    if dropped[vectors.indices].any():
        raise invalid("its support vectors have a feature that its range file drops. Are they of one model?")
    centre[dropped], spread[dropped] = 0.0, 1.0
    bounds[FLOOR, dropped] = bounds[CEILING, dropped] = 0.0
    with np.errstate(over="ignore"):
        support = Rows(
            dense(vectors) * spread + centre if centre.any() else sparse.csr_array(vectors * spread)
        )
    if not np.isfinite(support.numbers.data if support.is_sparse else support.numbers).all():
        raise invalid("its support vectors are too large for the ranges in its range file.")
    return encoding, Scaling(centre, spread, True, bounds if dropped.any() else None), support
