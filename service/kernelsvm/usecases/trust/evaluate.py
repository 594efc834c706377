"""Score a stored model on labelled rows: alone, by column, or beside another."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, ColumnRef, Rows
from kernelsvm.errors import Invalid, KernelSVMError, Notice
from kernelsvm.kernels.budget import reserve, spend
from kernelsvm.learning import Model
from kernelsvm.learning.scoring.evaluation import Scored, as_classes
from kernelsvm.learning.scoring.metrics import Outcome
from kernelsvm.learning.tasks.labels import Label
from kernelsvm.serving.limits import Budget, check_reply_size
from kernelsvm.serving.loaded_model import LoadedModel, load
from kernelsvm.serving.services import Services
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.tables import Dataset, Source
from kernelsvm.tables.dataset import remembered_target
from kernelsvm.trust.columns import column_names, require_columns
from kernelsvm.trust.comparison import differences
from kernelsvm.trust.importances import permutation_importances

# Its label and its answer, and ranking them.
_BYTES_A_ROW = 120
_BYTES_A_COLUMN = 600  # As an object and as JSON.


class EvaluateRequest(NamedTuple):
    model: str
    X: Source
    y: list[Any] | None = None
    target: ColumnRef | None = None
    date_order: str | None = None
    threshold: float | None = None
    positive: Label | None = None
    importances: bool = False
    compare: str | None = None


class Evaluation(NamedTuple):
    model: str
    version: int
    n_samples: int
    metrics: dict[str, Any]
    warnings: tuple[Notice, ...]
    importances: list[dict[str, Any]] | None = None
    importance_metric: str | None = None
    comparison: dict[str, Any] | None = None


class _Tested(NamedTuple):
    model: Model  # Made to fit the rows.
    rows: Rows
    scored: Scored
    kept: Array  # The rows that have a label.
    target: ColumnRef | None
    warnings: tuple[Notice, ...]


def evaluate(services: Services, request: EvaluateRequest) -> Evaluation:
    loaded, budget = load(services, request.model), Budget(services.settings)
    rival = None if request.compare is None else _rival(services, loaded, request.compare)
    if request.importances:
        require_columns(loaded.model, "importances")
        check_reply_size(services.settings, loaded.encoding.layout.n_columns, 3, "Leave importances out.")
    tested = _test(loaded, request, budget)
    found = Evaluation(
        loaded.name, loaded.version, len(tested.rows), tested.scored.metrics(), tested.warnings
    )
    if request.importances:
        with budget:
            found = found._replace(**_importances(loaded, tested, request))
    if rival is None:
        return found
    theirs = _test_rival(rival, request, tested, budget)
    with budget:
        comparison = _comparison((loaded, rival), tested.scored, theirs.scored)
    more = (each for each in theirs.warnings if each not in found.warnings)
    named = (each._replace(message=f"For {rival.reference}: {each.message}") for each in more)
    return found._replace(comparison=comparison, warnings=(*found.warnings, *named))


def _test(loaded: LoadedModel, request: EvaluateRequest, budget: Budget) -> _Tested:
    model = loaded.model
    # Labels that come beside the rows must line up with every one of them.
    table, target = loaded.read(request.X, every_row=request.y is not None), request.target
    if target is None and request.y is None and (at := remembered_target(table, loaded.encoding)) is not None:
        target = table.name(at) or at
    data = Dataset.held_out(
        loaded.encoding,
        table,
        y=request.y,
        target=target,
        classes=model.classes or None,
        date_order=request.date_order,
        labelled=model.task != "novelty",
    )
    kept = np.delete(np.arange(table.n_rows), [] if data.dropped_rows is None else data.dropped_rows)
    far = model.range_notices(data.rows, lambda row: table.place(int(kept[row])))
    if table.beyond is not None:
        table = replace(table, beyond=table.beyond[kept])
    with budget:
        model, (rows,), unseen = with_unseen_features(loaded, (table, data.rows))
        reserve(len(data.rows) * len(model.classes), "Scoring each class", "Send fewer rows at a time.")
        spend(model.work(rows, len(rows)))
        take_memory(_BYTES_A_ROW * len(rows))
        scored = model.scored(rows, data.y, request.threshold, request.positive)
    return _Tested(model, rows, scored, kept, target, (*data.warnings, *far, *unseen, *loaded.warnings))


def _importances(loaded: LoadedModel, tested: _Tested, request: EvaluateRequest) -> dict[str, Any]:
    model, scored = tested.model, tested.scored

    def answer(rows: Rows) -> Outcome:
        outcome = model.outcome_at(rows, request.threshold, scored.positive)
        return outcome if scored.task == model.task else as_classes(outcome)

    take_memory(_BYTES_A_COLUMN * model.space.layout.n_columns)
    found = permutation_importances(model, tested.rows, scored, answer)
    return {
        "importances": found.listed(column_names(loaded.model.space.layout)),
        "importance_metric": found.metric,
    }


def _rival(services: Services, loaded: LoadedModel, ref: str) -> LoadedModel:
    try:
        rival = load(services, ref)
    except KernelSVMError as error:
        raise type(error)(error.message, code=error.code, field="compare") from None
    if rival.model.task != loaded.model.task:
        message = (
            f"compare needs two models of one task, but {loaded.reference} is for {loaded.model.task} "
            f"and {rival.reference} for {rival.model.task}."
        )
        raise Invalid(message, code="not_comparable", field="compare")
    return rival


def _test_rival(rival: LoadedModel, request: EvaluateRequest, tested: _Tested, budget: Budget) -> _Tested:
    """On the first model's labels, and for its positive class."""
    at = tested.scored.positive if tested.model.classes else None
    positive = None if at is None else tested.model.classes[at]
    try:
        theirs = _test(rival, request._replace(target=tested.target, positive=positive), budget)
    except Invalid as error:
        message = f"For {rival.reference}: {error.message}"
        raise Invalid(message, code=error.code, errors=error.errors) from None
    if not np.array_equal(theirs.kept, tested.kept) or theirs.scored.task != tested.scored.task:
        message = "The two models do not find labels in the same rows. Send the labels as y, with no gaps."
        raise Invalid(message, code="not_comparable", field="compare")
    if not tested.model.classes or tested.scored.positive is not None:
        return theirs
    return theirs._replace(scored=theirs.scored._replace(positive=None))


def _comparison(models: tuple[LoadedModel, LoadedModel], own: Scored, theirs: Scored) -> dict[str, Any]:
    found = differences(own, theirs)
    winner = None if own.task == "novelty" else found[0].winner
    return {
        "model": models[1].name,
        "version": models[1].version,
        "metrics": theirs.metrics(),
        "metric": found[0].metric,
        "better": None if winner is None else models[winner].reference,
        "differences": {each.metric: each.to_json() for each in found},
    }
