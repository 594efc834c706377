"""Score a stored model on labelled rows."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import ColumnRef
from kernelsvm.errors import Notice
from kernelsvm.kernels.budget import reserve, spend
from kernelsvm.learning.tasks.labels import Label
from kernelsvm.serving.limits import Budget
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.services import Services
from kernelsvm.serving.unseen_features import with_unseen_features
from kernelsvm.tables import Dataset, Source

# Its label and its answer, and ranking them.
_BYTES_A_ROW = 120


class Evaluation(NamedTuple):
    model: str
    version: int
    n_samples: int
    metrics: dict[str, Any]
    warnings: tuple[Notice, ...]


def evaluate(
    services: Services,
    ref: str,
    source: Source,
    *,
    y: list[Any] | None = None,
    target: ColumnRef | None = None,
    date_order: str | None = None,
    threshold: float | None = None,
    positive: Label | None = None,
) -> Evaluation:
    loaded = load(services, ref)
    model = loaded.model
    # Labels that come beside the rows must line up with every one of them.
    table = loaded.read(source, every_row=y is not None)
    data = Dataset.held_out(
        loaded.encoding,
        table,
        y=y,
        target=target,
        classes=model.classes or None,
        date_order=date_order,
        labelled=model.task != "novelty",
    )
    kept = np.delete(np.arange(table.n_rows), [] if data.dropped_rows is None else data.dropped_rows)
    far = model.range_notices(data.rows, lambda row: table.place(int(kept[row])))
    if table.beyond is not None:
        table = replace(table, beyond=table.beyond[kept])
    with Budget(services.settings):
        model, (rows,), unseen = with_unseen_features(loaded, (table, data.rows))
        reserve(len(data.rows) * len(model.classes), "Scoring each class", "Send fewer rows at a time.")
        spend(model.work(rows, len(rows)))
        take_memory(_BYTES_A_ROW * len(rows))
        metrics = model.evaluate(rows, data.y, threshold, positive)
    return Evaluation(
        loaded.name,
        loaded.version,
        len(data.rows),
        metrics,
        (*data.warnings, *far, *unseen, *loaded.warnings),
    )
