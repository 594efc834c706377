"""Refuses what is over one of the operator's limits, before the work or the memory is spent."""

import math

from kernelsvm.errors import OverLimit
from kernelsvm.kernels import budget
from kernelsvm.learning import FitOptions
from kernelsvm.learning.targets import read_targets
from kernelsvm.settings import Settings, variable
from kernelsvm.tables import Dataset


class Budget:
    """Within `with`, kernels on this thread keep to the limits on cells and on a request's work."""

    def __init__(self, settings: Settings, remedy: str = "Send fewer rows at a time.") -> None:
        self._max_cells, self._remedy = settings.max_cells, remedy
        self.max_work: float = settings.max_request_work
        self._spent = 0.0

    def __enter__(self) -> None:
        self._token = budget.CURRENT.set(self)

    def __exit__(self, *_: object) -> None:
        budget.CURRENT.reset(self._token)

    def spend(self, operations: float) -> None:
        self._spent += operations
        if self._spent > self.max_work:
            raise OverLimit(
                f"The request would take at least {self._spent:,.0f} operations, and the limit is "
                f"{self.max_work:,} ({variable('max_request_work')}). {self._remedy}",
                code="too_much_work",
            )

    def hold(self, n_cells: int, what: str, remedy: str) -> None:
        if n_cells > self._max_cells:
            raise OverLimit(
                f"{what} would take {n_cells:,} cells, and the limit is {self._max_cells:,} "
                f"({variable('max_cells')}). {remedy}",
                code="too_many_cells",
            )


def cell_limit(settings: Settings) -> Budget:
    """For a fit, whose work is limited by time."""
    cells_only = Budget(settings)
    cells_only.max_work = math.inf
    return cells_only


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
