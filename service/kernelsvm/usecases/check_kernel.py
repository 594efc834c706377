"""Say what kind of kernel this is: from its construction, and from the caller's rows or seeded ones."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels import FeatureSpace, Kernel, Layout, Rows
from kernelsvm.kernels.alignment import alignment
from kernelsvm.kernels.analysis.invariance import invariance_of
from kernelsvm.kernels.analysis.mercer import Findings, examine_rows, examine_samples
from kernelsvm.kernels.base import Invariance
from kernelsvm.kernels.learned.kernel import not_fitted
from kernelsvm.learning import FitOptions
from kernelsvm.learning.preprocessing.imputation import column_medians, impute
from kernelsvm.learning.tasks.targets import read_targets
from kernelsvm.serving.limits import Budget, check_reply_size, decoded_size
from kernelsvm.serving.services import Services
from kernelsvm.tables import Dataset, Source
from kernelsvm.tables.decoding import decode
from kernelsvm.usecases.train import read_dataset, suited_to


class Evidence(NamedTuple):
    """Rows that can be sent back as X, and where they stood in X if they came from there."""

    rows: list[Any]
    indices: list[int] | None
    gram: Array


class Checked(NamedTuple):
    findings: Findings
    invariance: Invariance
    alignment: float | None
    evidence: Callable[[Array], Evidence]  # For the indices of a witness or an asymmetry.
    warnings: tuple[Notice, ...]


def check_on_samples(services: Services, kernel: Kernel, seed: int) -> Checked:
    with Budget(services.settings, "Check a smaller kernel, or its parts one by one."):
        found = examine_samples(kernel, seed)
        invariance = invariance_of(found.space, seed)

    def evidence(index: Array) -> Evidence:
        return Evidence(_cells(found.space.layout, found.rows.take(index)), None, _among(found, index))

    return Checked(found, invariance, None, evidence, found.warnings)


def check_on_rows(
    services: Services, kernel: Kernel, source: Source, seed: int, task: str = "auto", **table_options: Any
) -> Checked:
    """Nothing is scaled, so a witness holds for its rows as they are shown."""
    if kernel.is_learned:
        raise not_fitted()
    options = FitOptions(kernel=kernel, task=task)
    data = _dataset(source, options, table_options)
    rows = impute(data.rows, None if kernel.precomputed else column_medians(data.rows))
    labels, warnings = None, list(data.warnings)
    if data.y is not None:
        targets, doubts = read_targets(data.y, len(rows), suited_to(options, data), None)
        labels = targets.supervision
        warnings += doubts
    with Budget(services.settings, "Send fewer rows."):
        space = FeatureSpace.unfitted(kernel, data.encoding.layout, rows, labels)
        found = examine_rows(space, rows, labels, seed)
        invariance = invariance_of(space, seed)
    if len(found.tested) < len(rows):
        message = (
            f"The check read {len(found.tested):,} of the {len(rows):,} rows. Another seed draws others."
        )
        warnings.append(Notice("rows_sampled", message))
    aligned = None if labels is None else alignment(found.gram, labels.take(found.tested))
    evidence = partial(_evidence, services, data, found)
    return Checked(found, invariance, aligned, evidence, tuple(warnings))


def _dataset(source: Source, options: FitOptions, table_options: dict[str, Any]) -> Dataset:
    """Some files bring their own labels, and only reading them tells."""
    try:
        return read_dataset(source, options, **table_options)
    except Invalid as error:
        if error.code != "no_labels" or options.task != "auto":
            raise
    return read_dataset(source, FitOptions(kernel=options.kernel, task="novelty"), **table_options)


def _among(found: Findings, index: Array) -> Array:
    at = np.searchsorted(found.tested, index)
    return found.gram[np.ix_(at, at)]


def _evidence(services: Services, data: Dataset, found: Findings, index: Array) -> Evidence:
    dropped, gram = [] if data.dropped_rows is None else data.dropped_rows.tolist(), _among(found, index)
    as_sent = np.delete(np.arange(len(found.rows) + len(dropped)), dropped)[index].tolist()
    if found.space.kernel.precomputed:
        return Evidence(gram.tolist(), as_sent, gram)
    remedy = "The kernel fails the check, and the rows that show it are this wide. Send fewer columns."
    rows = found.rows.take(index)
    width, n_more = decoded_size(data.encoding, rows)
    check_reply_size(services.settings, len(rows), width, remedy, n_more)
    return Evidence(decode(data.encoding, rows), as_sent, gram)


def _cells(layout: Layout, rows: Rows) -> list[Any]:
    numbers, texts = iter(rows.numbers.T), iter(rows.texts)
    columns = [next(texts if column.kind == "text" else numbers).tolist() for column in layout.columns]
    names = [column.name for column in layout.columns]
    lines = zip(*columns, strict=True)
    return [list(line) if None in names else dict(zip(names, line, strict=True)) for line in lines]
