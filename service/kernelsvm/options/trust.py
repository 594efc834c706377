"""The options of testing a model: its coverage, its scores on labelled rows, and drift."""

from kernelsvm.options.kinds import Option, flag, is_number, kernel_option, label, number, text
from kernelsvm.options.reading import COLUMN_OPTIONS
from kernelsvm.options.training import DEFAULT_MODEL

REFERENCE = "`iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias."
DEFAULT_LEVEL = 0.05

THRESHOLD_OPTIONS = {
    "threshold": number("Predict the positive class where its probability reaches this.", 0, 1),
    "positive": label("The positive class. Unset: the one that training named, or the second of two."),
}

COVERAGE = Option(
    "Give intervals, or sets of labels, that hold the truth for this share of rows.",
    "a share above 0 and below 1, such as 0.9",
    lambda value: is_number(value) and 0 < value < 1,
    {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1},
)

# Fields of `EvaluateRequest`.
EVALUATE_OPTIONS = {
    "model": text(REFERENCE, default=DEFAULT_MODEL),
    **THRESHOLD_OPTIONS,
    "importances": flag("Give what the score loses when each column is shuffled.", default=False),
    "compare": text("Another model or version, to score on the same rows."),
}

# Fields of `DriftRequest`.
DRIFT_OPTIONS = {
    "model": text(f"Its columns, its kernel and its training rows. {REFERENCE}"),
    "kernel": kernel_option("In place of a model's. Unset: rbf on scaled rows, and spectrum for any text."),
    "level": number("How often to report drift where there is none.", 0.002, 0.5, default=DEFAULT_LEVEL),
    **COLUMN_OPTIONS,
}
