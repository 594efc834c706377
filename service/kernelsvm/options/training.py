"""The options of training, grouped by who receives them. docs/contributing.md says how to add one."""

from dataclasses import dataclass, fields
from typing import Any

from kernelsvm.options.kinds import (
    LABEL,
    Option,
    checked_later,
    choice,
    flag,
    integer,
    is_number,
    kernel_option,
    label,
    number,
    per_row,
    text,
)
from kernelsvm.options.reading import COLUMN_OPTIONS, LABEL_OPTIONS, ROW_OPTIONS

DEFAULT_MODEL = "default"
MISSING_POLICIES = ("impute", "drop", "error")
SCALES = ("auto", "standard", "minmax", "none")
_HARD_MARGIN = {"title": "HardMargin", "type": "string", "enum": ["inf"]}
_ONE_OR_EACH = {"type": ["number", "string", "array"], "items": {"type": "number"}}

# They stand beside `kernel`, and `kernel_with` puts them into it.
KERNEL_OPTIONS = {
    "gamma": checked_later(
        "The kernel's gamma: a number, one a column, scale, auto or median.", _ONE_OR_EACH
    ),
    "sigma": checked_later(
        "The rbf kernel's width, in place of gamma: a number, or one a column.",
        _ONE_OR_EACH | {"type": ["number", "array"]},
    ),
    "degree": checked_later("The kernel's degree.", {"type": "integer"}),
    "coef0": checked_later("The kernel's constant term.", {"type": "number"}),
}

SIMILARITY_KERNEL = kernel_option("Unset: rbf, or spectrum for bare strings.")

# Keywords of `Dataset.read`.
TABLE_OPTIONS = {
    **LABEL_OPTIONS,
    **COLUMN_OPTIONS,
    "date_order": ROW_OPTIONS["date_order"],
    "missing": choice(
        "What to do about a missing value.", MISSING_POLICIES, title="MissingPolicy", default="impute"
    ),
    "sample_weight": per_row(
        "One weight a row, or the column that holds them.",
        {"type": "number"},
        "a list of numbers",
        help="The column of row weights.",
    ),
    "groups": per_row(
        "One group a row, or the column that holds them, which is then no feature. A group shares a fold.",
        LABEL,
        "a list",
        help="The column whose equal values share a fold. It is no feature.",
    ),
    "order_by": per_row(
        "One date or number a row, or the column that holds them. Folds then train on the past.",
        {"type": ["string", "number"]},
        "a list",
        help="The column of dates or numbers by which folds train on the past.",
    ),
}


@dataclass(frozen=True, kw_only=True)
class FitFields:
    """The fields of `FitOptions`, which checks them and parses `kernel` and `tune`."""

    task: str = choice(
        "`auto` tells classes from quantities by the labels, and is never novelty.",
        ("auto", "classification", "regression", "novelty"),
        title="Task",
        default="auto",
    ).field()
    kernel: Any = kernel_option("Unset: rbf, and spectrum for any free text.").field()
    loss: str | None = choice(
        "`squared` is the least-squares SVM. Unset: `hinge`, or `squared` for the learned kernel.",
        ("hinge", "squared"),
        title="Loss",
    ).field()
    C: Any = Option(
        'The cost of a margin error, or "inf" for a hard margin. Unset: 1, or learned with the kernel.',
        'a number above 0, or "inf" for a hard margin',
        lambda value: value == "inf" or (is_number(value) and value > 0),
        {"anyOf": [{"type": "number", "exclusiveMinimum": 0}, _HARD_MARGIN]},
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
    positive: Any = label(
        "The class for `threshold`, precision and recall. Unset: the second of two."
    ).field()
    scale: str = choice(
        "`auto` standardises what the kernel does not need raw, and bounds extreme values.",
        SCALES,
        title="Scale",
        default="auto",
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
