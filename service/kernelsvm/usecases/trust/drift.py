"""Test whether rows still look like a model's training rows, or like other rows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import ColumnRef, Layout, Rows
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import FeatureSpace, Kernel, parse_kernel
from kernelsvm.kernels.engine.views import dense
from kernelsvm.kernels.strings.kernels import with_text
from kernelsvm.learning.preprocessing.imputation import column_medians, impute
from kernelsvm.learning.preprocessing.splicing import stacked
from kernelsvm.options.trust import DEFAULT_LEVEL
from kernelsvm.serving.limits import Budget, check_reply_size
from kernelsvm.serving.loaded_model import LoadedModel, load
from kernelsvm.serving.services import Services
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.tables import ColumnOptions, Encoding, Source, Table
from kernelsvm.tables.columns.column_types import UnusedColumn
from kernelsvm.tables.columns.kernel_columns import named_columns
from kernelsvm.tables.dataset import remembered_target
from kernelsvm.tables.decoding import decode
from kernelsvm.tables.pairing import encode_pair, read_pair
from kernelsvm.tables.table import resolved
from kernelsvm.trust.columns import column_names, require_columns
from kernelsvm.trust.drift.summary import telling_rows
from kernelsvm.trust.drift.testing import Drift, Pool, drift_of, some_of

_BYTES_A_COLUMN = 1000  # As an object and as JSON.


@dataclass(frozen=True)
class DriftRequest:
    X: Source
    Y: Source | None = None  # None: the model's sample of its training rows.
    kernel: Kernel | None = None
    model: str | None = None
    level: float = DEFAULT_LEVEL
    ignore: Sequence[ColumnRef] = ()
    column_types: Mapping[ColumnRef, str] | None = None
    date_order: str | None = None
    may_see_training: bool = True


class _Sides(NamedTuple):
    """The rows may have gaps, which `complete` fills. Without a model there is no `space` yet."""

    encoding: Encoding
    layout: Layout
    reference: Rows
    new: Rows
    ignored: list[int]
    warnings: tuple[Notice, ...]
    complete: Callable[[Rows], Rows]
    space: FeatureSpace | None = None


def check_drift(services: Services, request: DriftRequest) -> dict[str, Any]:
    _refuse_conflicts(request)
    loaded = None if request.model is None else load(services, request.model)
    sides = _by_model(loaded, request) if loaded else _as_sent(request)
    if min(len(sides.new), len(sides.reference)) < 2:
        field = "X" if len(sides.new) < 2 else "Y" if request.Y else "model"
        message = f"A drift test needs at least two rows on each side, and {field} has one. Send more."
        raise Invalid(message, code="too_few_rows", field=field)
    n_columns = len(sides.encoding.columns)
    check_reply_size(services.settings, n_columns, 6, "Send fewer columns.")
    take_memory(_BYTES_A_COLUMN * n_columns + 40 * sides.layout.n_features)
    sides = _without_passed_time(sides)
    with Budget(services.settings, "Send fewer rows, or shorter texts."):
        pool = Pool.of(
            sides.complete(sides.reference), sides.complete(sides.new), sides.layout, sides.ignored
        )
        kernel = request.kernel or with_text(parse_kernel("rbf"), sides.layout)
        space = sides.space or FeatureSpace.for_search(kernel, sides.layout, pool.rows, "auto")
        found = drift_of(space, pool)
    return {
        **({"model": loaded.name, "version": loaded.version} if loaded else {}),
        "drifted": found.p_value <= request.level,
        "p_value": found.p_value,
        "level": request.level,
        "mmd": found.mmd,
        "n_samples": len(sides.new),
        "n_reference": len(sides.reference),
        "columns": _columns(sides, found, request),
        "warnings": [notice._asdict() for notice in sides.warnings],
    }


def _refuse_conflicts(request: DriftRequest) -> None:
    if request.model is None and request.Y is None:
        message = "Name a model, to test X against its training rows, or send the rows to compare with as Y."
        raise Invalid(message, field="model")
    for name in ("kernel", "column_types"):
        if request.model is not None and getattr(request, name):
            raise Invalid(f"Give {name} or model, not both: a model brings its own.", field=name)
    if request.kernel and request.kernel.precomputed:
        raise Invalid(
            "A precomputed kernel cannot compare rows: its rows are similarities already.", field="kernel"
        )


def _by_model(loaded: LoadedModel, request: DriftRequest) -> _Sides:
    require_columns(loaded.model, "model")
    if request.Y is None and loaded.model.sample is None:
        raise Invalid(
            f"{loaded.reference} keeps no sample of its training rows. Train it again, as every "
            "new fit keeps one, or send such rows as Y.",
            code="needs_retraining",
            field="model",
        )
    sent = []
    ignored: list[int] = []
    warnings: list[Notice] = []
    for table in map(loaded.read, filter(None, (request.X, request.Y))):
        ignored, unknown = _positions(request.ignore, loaded.encoding.layout, table)
        labels = remembered_target(table, loaded.encoding)
        rows, more = loaded.encode(
            table, request.date_order, unknown if labels is None else [*unknown, labels]
        )
        sent.append((table, rows))
        warnings += more
    model, (new, *others), unseen = with_unseen_features(loaded, *sent)
    reference = model.with_gaps(model.sample.rows) if model.sample and not others else others[0]
    notices = tuple(dict.fromkeys((*warnings, *unseen)))
    layout = model.space.layout
    return _Sides(
        loaded.encoding,
        layout,
        some_of(reference),
        some_of(new),
        ignored,
        notices,
        model.complete,
        model.space,
    )


def _positions(refs: Sequence[ColumnRef], layout: Layout, table: Table) -> tuple[list[int], list[int]]:
    """Among the model's columns, and for those that it lacks, in the table."""
    own, unknown, names = [], [], column_names(layout)
    for ref in refs:
        try:
            own.append(layout.position(resolved(ref, names), "ignore"))
        except Invalid:
            unknown += table.positions([ref], "ignore")
    return own, unknown


def _as_sent(request: DriftRequest) -> _Sides:
    needed = list(named_columns(request.kernel)) if request.kernel else []
    options = ColumnOptions(request.column_types or {}, request.date_order, needed, request.kernel is None)
    encoding, first, second = read_pair(request.X, request.Y, request.ignore, options)
    new, reference, warnings = encode_pair(encoding, first, second, request.date_order, "impute")
    new, reference = some_of(new), some_of(reference)
    # Both sides' gaps get one value, which neither may have chosen alone.
    complete = partial(impute, medians=column_medians(stacked(reference, new)))
    return _Sides(encoding, encoding.layout, reference, new, [], warnings, complete)


def _without_passed_time(sides: _Sides) -> _Sides:
    """A date column in which most new rows are later than all the others says only that time has passed."""
    for own in sides.layout.features_of("date"):
        at, days = int(sides.layout.owners[own.start]), slice(own.start, own.start + 1)
        before, now = (dense(rows.numbers[:, days]) for rows in (sides.reference, sides.new))
        before, now = before[~np.isnan(before)], now[~np.isnan(now)]
        if at not in sides.ignored and len(before) and len(now) and np.median(now) >= before.max():
            message = f"The dates in {sides.layout.label(at)} have moved on with time, so it was not tested."
            notice = Notice("column_left_out", message)
            sides = sides._replace(ignored=[*sides.ignored, at], warnings=(*sides.warnings, notice))
    return sides


def _columns(sides: _Sides, found: Drift, request: DriftRequest) -> list[dict[str, Any]]:
    encoding, names = sides.encoding, column_names(sides.encoding.layout)
    used = [at for at, each in enumerate(encoding.columns) if not isinstance(each, UnusedColumn)]
    telling = decode(encoding, telling_rows(sides.reference, sides.new, encoding.layout))
    before, now = (list(cells.values() if isinstance(cells, dict) else cells) for cells in telling)
    usual = {"before": before, "now": now} if request.may_see_training or request.Y else {"now": now}
    columns = [
        {
            "name": names[at],
            "drifted": bool(found.column_p_values[at] <= request.level),
            "p_value": float(found.column_p_values[at]),
            "distance": float(found.distances[at]),
            **{
                side: cells[place]
                for side, cells in usual.items()
                if encoding.columns[at].type not in ("text", "vector")
            },
        }
        for place, at in enumerate(used)
        if at not in sides.ignored
    ]
    return sorted(columns, key=lambda each: (each["p_value"], -each["distance"]))
