"""The options of training, grouped by who receives them. docs/contributing.md says how to add one."""

from dataclasses import dataclass, fields
from typing import Any

from kernelsvm.options.kinds import (
    Option,
    checked_later,
    choice,
    flag,
    integer,
    is_column,
    is_number,
    kernel_option,
    number,
    text,
)
from kernelsvm.options.reading import COLUMN_OPTIONS, LABEL_OPTIONS, ROW_OPTIONS

DEFAULT_MODEL = "default"
MISSING_POLICIES = ("impute", "drop", "error")
SCALES = ("auto", "standard", "minmax", "none")
_HARD_MARGIN = {"title": "HardMargin", "type": "string", "enum": ["inf"]}

# Keywords of `Dataset.read`.
TABLE_OPTIONS = {
    **LABEL_OPTIONS,
    **COLUMN_OPTIONS,
    "date_order": ROW_OPTIONS["date_order"],
    "missing": choice(
        "What to do about a missing value.", MISSING_POLICIES, title="MissingPolicy", default="impute"
    ),
    "sample_weight": Option(
        "One weight a row, or the column that holds them.",
        "a list of numbers, or a column's name or position",
        lambda value: isinstance(value, list) or is_column(value),
        {"type": ["array", "string", "integer"], "items": {"type": "number"}},
        help="The column of row weights.",
    ),
}


@dataclass(frozen=True, kw_only=True)
class FitFields:
    """The fields of `FitOptions`, which checks them and parses `kernel` and `tune`."""

    task: str = choice(
        "`auto` is regression for fractions or over 100 distinct numbers, and never novelty.",
        ("auto", "classification", "regression", "novelty"),
        title="Task",
        default="auto",
    ).field()
    kernel: Any = kernel_option(default="rbf").field()
    C: float = Option(
        'The cost of a margin error, or "inf" for a hard margin.',
        'a number above 0, or "inf" for a hard margin',
        lambda value: value == "inf" or (is_number(value) and value > 0),
        {"anyOf": [{"type": "number", "exclusiveMinimum": 0}, _HARD_MARGIN]},
        default=1,
    ).field()
    nu: float | None = number(
        "Selects the nu formulation. For novelty it is 0.1 unless given.", 0, 1, above=True
    ).field()
    epsilon: float | None = number(
        "The regression error that costs nothing. Unset: 0.1 standard deviations.", 0, 1e300
    ).field()
    probability: bool = flag("Calibrate probabilities.", default=False).field()
    cv: int | None = integer("Also score the model by this many folds of cross-validation.", 2, 100).field()
    tune: Any = checked_later(
        "Search by cross-validation: true, or any of C, gamma, kernels, folds, metric and budget_seconds.",
        {"type": ["boolean", "object"]},
        title="Tuning",
        help='Search for C and gamma by cross-validation, or among {"C": [1, 10]}',
    ).field()
    class_weight: Any = checked_later(
        '"balanced", or label to weight.',
        {"type": ["string", "object"]},
        title="ClassWeights",
        help='balanced, or a weight for each label: {"spam": 5}',
    ).field()
    scale: str = choice(
        "`auto` standardises what the kernel does not need raw.", SCALES, title="Scale", default="auto"
    ).field()
    solver: str = choice(
        "`block` is exact, `nystrom` approximate, and `libsvm` scikit-learn's.",
        ("auto", "block", "libsvm", "nystrom"),
        title="SolverName",
        default="auto",
    ).field()
    # The gap starts at 2, so a looser tolerance could be met before anything is learned.
    tol: float = number("The KKT gap to stop at.", 0, 1, above=True, default=1e-3).field()
    seed: int = integer("Seeds whatever a fit draws at random.", 0, 2**32 - 1, default=0).field()


FIT_OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(FitFields)}

# Keywords of `TrainRequest`.
JOB_OPTIONS = {
    "model": text("The name to store it under.", default=DEFAULT_MODEL),
    "activate": flag(
        "Whether the bare name moves to this version.",
        default=True,
        help="Leave the bare name on its version.",
    ),
    "timeout_seconds": number("When to stop the fit. Unset: the server's setting.", 0, 1e7, above=True),
}
