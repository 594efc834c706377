"""A model from a portable archive that nobody vouches for: every part is checked against the others."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from types import SimpleNamespace
from typing import Any

import numpy as np

from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, Notice
from kernelsvm.exports.files import Subject, check_class_count
from kernelsvm.exports.portable import DESCRIPTION, MISSES
from kernelsvm.exports.portable.archive import BOOLEAN, FLOAT, Archive
from kernelsvm.exports.portable.description import Description, invalid, validated
from kernelsvm.kernels import FeatureSpace, Kernel, Layout, Rows, parse_kernel
from kernelsvm.kernels.learned.curves import N_KNOTS, Curves
from kernelsvm.kernels.learned.kernel import DISTANCES, Fitted, Metric
from kernelsvm.kernels.scaling import Scaling
from kernelsvm.learning import FitOptions, Model
from kernelsvm.learning.calibration import Calibration
from kernelsvm.learning.expansion import Expansion
from kernelsvm.learning.model import FOREIGN_SOLVER, Report
from kernelsvm.learning.sample import MOST_ROWS, TrainingSample
from kernelsvm.learning.scoring.conformal import Misses
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.settings import Settings
from kernelsvm.storage.upgrades import table_from_format_1
from kernelsvm.tables import Encoding, Limits
from kernelsvm.tables.columns.column_types import (
    NumberColumn,
    Target,
    UnusedColumn,
    column_from_state,
)
from kernelsvm.tables.columns.number_reading import NumberReading


def read_portable(members: dict[str, bytes], settings: Settings) -> Subject:
    """The model has answered one row by the time that it is returned. Its card is worked out afresh."""
    limits = Limits.of(settings)
    archive = Archive(members, limits)
    described = validated(Description, _in_this_format(archive), DESCRIPTION)
    _check_task(described, settings.max_classes)
    try:
        encoding = _encoding(described.table, limits)
        model = _model(archive, described, encoding, limits)
        dropped_rows = _dropped_rows(archive, described.report.n_samples)
        archive.refuse_leftovers()
        model.predict(_trial_row(model))
    except Invalid as error:
        if error.code in ("invalid_archive", "unknown_kernel"):
            raise
        raise invalid(error.message) from None
    return Subject.of(archive.manifest.model, archive.manifest.version, model, encoding, dropped_rows)


def _in_this_format(archive: Archive) -> Any:
    description = archive.json(DESCRIPTION)
    if archive.manifest.format == 1:
        with suppress(KeyError, TypeError, AttributeError):  # The check that follows names the fault.
            return description | {"table": table_from_format_1(description["table"])}
    return description


def _require(holds: Any, complaint: str) -> None:
    if not holds:
        raise invalid(complaint)


def _rises(values: Sequence[Any]) -> bool:
    return all(before < after for before, after in pairwise(values))


def _check_task(described: SimpleNamespace, max_classes: int) -> None:
    if described.task == "classification":
        _require(
            len(described.classes) >= 2 and _rises(described.classes), "classes must be two or more, sorted."
        )
    else:
        _require(not described.classes, f"classes must be empty for {described.task}.")
    has_tube = described.task == "regression" and described.loss == "hinge"
    _require((described.epsilon is not None) == has_tube, "only a regression has epsilon, under hinge loss.")
    places = range(len(described.classes))
    _require(described.positive in (None, *places), "positive must be a position in classes.")
    is_ranking = not described.ties_go_to or sorted(described.ties_go_to) == list(places)
    _require(is_ranking, "ties_go_to must hold each position in classes once.")
    _require(described.nu is not None or described.task != "novelty", "novelty needs nu.")
    check_class_count(len(described.classes), max_classes)


def _encoding(table: SimpleNamespace, limits: Limits) -> Encoding:
    limits.check_shape("The model's table", 1, table.width)
    columns = tuple(column_from_state(vars(each)) for each in table.columns)
    limits.check_values("The model's table", sum(each.column.width for each in columns))
    reading, target = table.reading, None
    positions = [each.position for each in columns]
    _require(_rises([*positions, table.width]), "the columns' positions must rise, and stay below width.")
    if table.target is not None:
        target = Target(table.target.name, table.target.position, NumberReading(**reading.target or {}))
        is_apart = target.position < table.width and target.position not in positions
        _require(is_apart, "the target must have a position of its own, below width.")
    names = [each.name for each in columns]
    is_named = None not in names and len(set(names)) == len(names)
    _require(is_named or set(names) == {None}, "each column must have a name of its own, or none may.")
    _require(not all(isinstance(each, UnusedColumn) for each in columns), "no column is used.")
    is_bare = all(isinstance(each, NumberColumn) and each.name is None for each in columns)
    _require(
        not reading.open_ended or (table.sparse and is_bare), "only bare, sparse numbers are open-ended."
    )
    return Encoding(columns, table.width, target, table.sparse, reading.first_index, reading.open_ended)


def _model(archive: Archive, described: SimpleNamespace, encoding: Encoding, limits: Limits) -> Model:
    space = _space(archive, described, encoding.layout)
    options = FitOptions(
        kernel=space.kernel, task=described.task, loss=described.loss, C=described.C, nu=described.nu
    )
    support, training_rows = _support(archive, described, space, limits)
    n_functions = class_pairs(len(described.classes)).shape[1] or 1
    by_class = options.is_squared and len(described.classes) > 2
    expansion = Expansion(
        space,
        support,
        training_rows,
        archive.array("at_bound", BOOLEAN, len(support)),
        archive.sparse_matrix(
            "coefficients", len(support), len(described.classes) if by_class else n_functions
        ),
        archive.array("bias", FLOAT, n_functions),
        by_class,
    )
    report = described.report
    is_optional = report.solver["name"] == FOREIGN_SOLVER
    has_medians = archive.has("medians") if is_optional else not space.kernel.precomputed
    return Model(
        options,
        list(described.classes),
        expansion,
        _targets(archive, expansion, len(described.classes)),
        archive.array("medians", FLOAT, space.layout.n_features) if has_medians else None,
        described.epsilon,
        _calibration(archive, len(described.classes), n_functions),
        Report(report.n_samples, report.metrics, report.solver, report.tuning),
        tuple(Notice(each.code, each.message) for each in report.warnings),
        archive.array("fences", FLOAT, 2, space.layout.n_features) if archive.has("fences") else None,
        described.positive,
        described.ties_go_to,
        described.importances,
        _sample(archive, described, space, limits),
        _misses(archive, described.task),
    )


def _kernel(given: dict[str, Any]) -> Kernel:
    try:
        kernel = parse_kernel(given)
    except Invalid as error:
        if error.code != "unknown_kernel":
            raise
        message = "The model needs a kernel that this server lacks. Install its plugin and restart."
        raise Invalid(f"{message} Its {error.message}", code=error.code) from None
    for part in kernel.walk():
        for name in ("gamma", "weights"):
            is_open = isinstance(getattr(part, name, 0), str | None)
            _require(not is_open, f"{name} of the {part.type} kernel must be given in numbers.")
    return kernel


def _space(archive: Archive, described: SimpleNamespace, layout: Layout) -> FeatureSpace:
    kernel, scaling = _kernel(described.kernel), None
    if kernel.is_learned:
        others = None if described.other_kernels is None else _kernel(described.other_kernels)
        _require(
            not (others and (others.is_learned or others.precomputed)), "other_kernels must compare rows."
        )
        kernel = Fitted.of(kernel, _metric(archive, layout.n_features), others)
    else:
        is_plain = described.other_kernels is None and described.importances is None
        _require(is_plain, "only the learned kernel has other_kernels and importances.")
    if described.scaling is not None:
        _require(not kernel.precomputed, "a precomputed kernel has no scaling.")
        centre, spread = (archive.array(name, FLOAT, layout.n_features) for name in ("centre", "spread"))
        _require((spread > 0).all(), "spread.npy must hold numbers above 0.")
        scaling = Scaling(centre, spread, described.scaling.everywhere, _bounds(archive, layout.n_features))
    return FeatureSpace(
        kernel,
        layout,
        scaling,
        method="standard" if described.scaling is None else described.scaling.method,
        mostly_zero=described.mostly_zero,
        warnings=tuple(Notice(each.code, each.message) for each in described.kernel_warnings),
    )


def _metric(archive: Archive, width: int) -> Metric:
    sources, n_parts = archive.positions("metric_sources", None, width), len(DISTANCES)
    knots, heights = (
        archive.array(f"metric_{name}", FLOAT, len(sources), N_KNOTS) for name in ("knots", "heights")
    )
    ends = archive.positions("metric_ends", n_parts, n_parts * len(sources) + 1)
    weights, powers = (archive.array(f"metric_{name}", FLOAT, n_parts) for name in ("weights", "powers"))
    _require((knots[:, 1:] >= knots[:, :-1]).all(), "metric_knots.npy must not fall along a row.")
    _require(
        (np.sign(weights) == np.sign(np.diff(ends, prepend=0))).all() and weights.min() >= 0,
        "metric_weights.npy must be above 0 for each part that has coordinates, and else 0.",
    )
    _require(
        ((powers > 0) & (powers <= 1)).all(), "metric_powers.npy must hold numbers above 0 and at most 1."
    )
    projection = archive.array("metric_projection", FLOAT, len(sources), int(ends[-1]))
    marks = archive.array("metric_gap_marks", FLOAT, width)
    return Metric(Curves(sources, knots, heights), projection, ends, weights, powers, marks)


def _bounds(archive: Archive, width: int) -> Array | None:
    if not archive.has("bounds"):
        return None
    floor, low, high, ceiling = bounds = archive.array("bounds", FLOAT, 4, width)
    is_ordered = ((floor <= ceiling) & (low / 2 < high / 2)).all()
    _require(is_ordered, "bounds.npy must have each floor at most its ceiling, and each low below its high.")
    return bounds


def _support(
    archive: Archive, described: SimpleNamespace, space: FeatureSpace, limits: Limits
) -> tuple[Rows, Array]:
    """The support vectors, and where each stood in training."""
    training_rows = archive.positions("training_rows", None, described.report.n_samples, rising=True)
    n_support, width = len(training_rows), space.layout.n_features
    if space.kernel.precomputed:
        _require(
            width == described.report.n_samples, "a precomputed kernel needs a column for each training row."
        )
        width = n_support
    numbers = archive.matrix("support", n_support, width)
    limits.check_shape("The support vectors", n_support, width, numbers.size)
    return _rows("support", numbers, described.support_texts, space.layout), training_rows


def _rows(name: str, numbers: Matrix, texts: list[list[str]], layout: Layout) -> Rows:
    n_rows, n_texts = numbers.shape[0], len(layout.text_positions)
    _require(
        [len(text) for text in texts] == [n_rows] * n_texts,
        f"{name}_texts must be {n_texts} lists of {n_rows} texts.",
    )
    return Rows(numbers, tuple(np.array(text, object) for text in texts))


def _sample(
    archive: Archive, described: SimpleNamespace, space: FeatureSpace, limits: Limits
) -> TrainingSample | None:
    if described.sample_texts is None:
        return None
    _require(not space.kernel.precomputed, "a precomputed kernel has no sample.")
    width = space.layout.n_features
    numbers = archive.matrix("sample", None, width)
    n_rows = numbers.shape[0]
    _require(1 <= n_rows <= MOST_ROWS, f"the sample must hold 1 to {MOST_ROWS:,} rows.")
    limits.check_shape("The sample", n_rows, width, numbers.size)
    rows = _rows("sample", numbers, described.sample_texts, space.layout)
    return TrainingSample(rows, archive.array("means", FLOAT, width) if archive.has("means") else None)


def _misses(archive: Archive, task: str) -> Misses | None:
    if task == "novelty" or not archive.has(MISSES[0]):
        return None
    rising, knots = (archive.array(name, FLOAT, None) for name in MISSES[:2])
    spreads = archive.array(MISSES[2], FLOAT, len(knots))
    _require(len(rising) and (rising[1:] >= rising[:-1]).all(), "misses.npy must hold sorted numbers.")
    if task == "regression":
        _require(len(knots) and (knots[1:] > knots[:-1]).all(), "miss_knots.npy must hold rising numbers.")
        _require(
            rising[0] >= 0 and (spreads > 0).all(), "a regression's misses and spreads must be positive."
        )
    return Misses(rising, knots, spreads)


def _targets(archive: Archive, expansion: Expansion, n_classes: int) -> Array:
    if not n_classes:
        return archive.array("targets", FLOAT, len(expansion.support))
    targets = archive.positions("targets", len(expansion.support), n_classes)
    if expansion.by_class:
        return targets
    used = expansion.coefficients.tocoo()
    in_own_pairs = (class_pairs(n_classes)[:, used.col] == targets[used.row]).any(axis=0).all()
    _require(in_own_pairs, "a support vector may have coefficients only in the pairs of its own class.")
    return targets


def _calibration(archive: Archive, n_classes: int, n_pairs: int) -> Calibration | None:
    if not (n_classes and archive.has("slopes")):
        return None
    slopes, intercepts = (archive.array(name, FLOAT, n_pairs) for name in ("slopes", "intercepts"))
    class_weights = archive.array("class_weights", FLOAT, n_classes)
    _require((slopes > 0).all(), "slopes.npy must hold numbers above 0.")
    _require((class_weights >= 0).all() and class_weights.any(), "class_weights.npy must hold weights.")
    return Calibration(slopes, intercepts, class_weights)


def _dropped_rows(archive: Archive, n_samples: int) -> Array | None:
    if not archive.has("dropped_rows"):
        return None
    dropped = archive.positions("dropped_rows", None, 2**53, rising=True)
    _require((dropped < n_samples + len(dropped)).all(), "dropped_rows.npy names a row that was never sent.")
    return dropped


def _trial_row(model: Model) -> Rows:
    """A regression whose tube holds every target has no support vector to try."""
    if len(model.support):
        return model.support.take(slice(1))
    numbers = np.zeros(0) if model.medians is None else model.medians
    return Rows(numbers[None], tuple(np.array([""], object) for _ in model.support.texts))
