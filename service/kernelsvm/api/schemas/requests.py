"""What each route takes."""

from typing import Any

from kernelsvm.api.schemas.options import (
    COLUMN,
    LABEL,
    Option,
    Options,
    checked_later,
    choice,
    flag,
    integer,
    is_column,
    is_list_of,
    is_number,
    number,
    text,
)
from kernelsvm.learning import SCALES, SOLVERS, TASKS
from kernelsvm.usecases.references import DEFAULT_MODEL

_REFERENCE = "`iris` is the active version, and `iris:3` a fixed one."


def _rows(description: str, **options: Any) -> Option:
    shapes = "A list of lists or of objects. One object, or one flat list, is one row."
    return checked_later(f"{description} {shapes}", {"type": ["array", "object"], "items": {}}, **options)


def _columns() -> Option:
    schema = {"type": "array", "items": {"type": "string"}}
    test = is_list_of(lambda name: isinstance(name, str))
    return Option("Names for the values of rows that are lists.", "a list of names", test, schema)


def _kernel(**options: Any) -> Option:
    description = "A name, or an object with `type`. `GET /kernels` lists them."
    return checked_later(description, {"type": ["string", "object"]}, **options)


class TrainRequestSchema(Options):
    model = text("The name to store it under.", load_default=DEFAULT_MODEL)
    X = _rows("The training rows.", required=True)
    columns = _columns()
    y = Option(
        "One label a row.", "a list", lambda value: isinstance(value, list), {"type": "array", "items": LABEL}
    )
    target = Option("In place of y: the column of labels.", "a column's name or position", is_column, COLUMN)
    ignore = Option(
        "Columns to leave out.",
        "a list of column names or positions",
        is_list_of(is_column),
        {"type": "array", "items": COLUMN},
    )
    task = choice("What to learn.", TASKS, load_default="auto")
    kernel = _kernel(load_default="rbf")
    C = Option(
        'The cost of a margin error, or "inf" for a hard margin.',
        'a number above 0, or "inf" for a hard margin',
        lambda value: value == "inf" or (is_number(value) and value > 0),
        {"anyOf": [{"type": "number", "exclusiveMinimum": 0}, {"type": "string", "enum": ["inf"]}]},
        load_default=1,
    )
    class_weight = checked_later('"balanced", or label to weight.', {"type": ["string", "object"]})
    sample_weight = Option(
        "One weight a row, or the column that holds them.",
        "a list of numbers, or a column's name or position",
        lambda value: isinstance(value, list) or is_column(value),
        {"type": ["array", "string", "integer"], "items": {"type": "number"}},
    )
    scale = choice("`auto` standardises what the kernel does not need raw.", SCALES, load_default="auto")
    solver = choice("`block` is ours, and `libsvm` scikit-learn's.", SOLVERS, load_default="auto")
    tol = number("The KKT gap to stop at.", 0, 1, above=True, load_default=1e-3)
    seed = integer("Seeds whatever a fit draws at random.", 0, 2**32 - 1, load_default=0)
    activate = flag("Whether the bare name moves to this version.", load_default=True)
    timeout_seconds = number("When to stop the fit. Unset: the server's setting.", 0, 1e7, above=True)
    wait = number("Seconds to wait for the job before answering 202.", 0, 3600, load_default=30)


class PredictRequestSchema(Options):
    model = text(_REFERENCE, load_default=DEFAULT_MODEL)
    X = _rows("The rows to predict.", required=True)
    columns = _columns()
    per_class = flag("Give one score for each class, for two classes too.", load_default=False)


class SimilarityRequestSchema(Options):
    X = _rows("The rows to compare.", required=True)
    Y = _rows("What to compare them with. Unset: X itself.")
    columns = _columns()
    kernel = _kernel()
    model = text(f"In place of `kernel`: a model's columns, scaling and kernel. {_REFERENCE}")
    normalize = flag("Divide by sqrt(k(x, x) k(y, y)): the cosine in feature space.", load_default=False)
    top_k = integer("Give each row's most similar rows in place of the matrix.", 1, 10**9)


class PageQuerySchema(Options):
    offset = integer("How many items to skip.", 0, 10**9, load_default=0)
    limit = integer("The most items to give.", 1, 1000, load_default=100)
