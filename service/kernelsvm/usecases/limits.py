"""Refuses what is over one of the operator's limits, before the work or the memory is spent."""

from kernelsvm.errors import OverLimit
from kernelsvm.learning import FitOptions
from kernelsvm.learning.targets import read_targets
from kernelsvm.settings import Settings, variable
from kernelsvm.tables import Dataset


def check_fit(
    settings: Settings, dataset: Dataset, options: FitOptions, timeout_seconds: float | None
) -> None:
    if timeout_seconds is not None and timeout_seconds > settings.max_fit_seconds:
        raise OverLimit(
            f"timeout_seconds is {timeout_seconds:,g}, and the limit is {settings.max_fit_seconds:,} "
            f'({variable("max_fit_seconds")}). Lower it; solver "nystrom" needs the least time.',
            code="timeout_too_long",
            field="timeout_seconds",
        )
    if len(dataset.rows) <= settings.max_classes:
        return
    targets, _ = read_targets(dataset.y, len(dataset.rows), options, dataset.sample_weight)
    if len(targets.classes) > settings.max_classes:
        raise OverLimit(
            f"y holds {len(targets.classes):,} classes, and the limit is {settings.max_classes:,} "
            f"({variable('max_classes')}). Check that it is not an id, merge the rare classes, "
            'or for quantities set task to "regression".',
            code="too_many_classes",
            field="y",
        )
