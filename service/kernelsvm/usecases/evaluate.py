"""Score a stored model on labelled rows."""

from typing import Any, NamedTuple

from kernelsvm.arrays import ColumnRef
from kernelsvm.errors import Notice
from kernelsvm.kernels.budget import reserve, spend
from kernelsvm.serving.limits import Budget
from kernelsvm.serving.loaded_model import load
from kernelsvm.serving.services import Services
from kernelsvm.tables import Dataset, Source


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
) -> Evaluation:
    loaded = load(services, ref)
    model = loaded.model
    data = Dataset.held_out(
        loaded.encoding,
        source,
        y=y,
        target=target,
        classes=model.classes or None,
        date_order=date_order,
        labelled=model.task != "novelty",
    )
    with Budget(services.settings):
        reserve(len(data.rows) * len(model.classes), "Scoring each class", "Send fewer rows at a time.")
        spend(model.work(data.rows, len(data.rows)))
        metrics = model.evaluate(data.rows, data.y)
    return Evaluation(
        loaded.name, loaded.version, len(data.rows), metrics, (*data.warnings, *loaded.warnings)
    )
