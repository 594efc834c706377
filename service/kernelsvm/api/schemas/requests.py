"""What each route takes."""

from typing import Any

from kernelsvm.api.schemas.options import (
    COLUMN,
    KERNEL,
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
from kernelsvm.learning.options import MAX_FOLDS
from kernelsvm.tables import COLUMN_TYPES, DATE_ORDERS, MISSING_POLICIES
from kernelsvm.tables.files import FORMATS
from kernelsvm.usecases.references import DEFAULT_MODEL

_HARD_MARGIN = {"title": "HardMargin", "type": "string", "enum": ["inf"]}
_REFERENCE = "`iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias."


def rows_option(description: str, **options: Any) -> Option:
    shapes = "A list of lists or of objects. One object, or one flat list, is one row."
    schema = {"type": ["array", "object"], "items": {}}
    return checked_later(f"{description} {shapes}", schema, title="Row", **options)


def column_list(description: str, **options: Any) -> Option:
    schema = {"type": "array", "items": COLUMN}
    return Option(
        description, "a list of column names or positions", is_list_of(is_column), schema, **options
    )


def _list(description: str, items: dict[str, Any]) -> Option:
    return Option(
        description, "a list", lambda value: isinstance(value, list), {"type": "array", "items": items}
    )


def column_types_option() -> Option:
    kind = {"title": "ColumnType", "type": "string", "enum": list(COLUMN_TYPES)}
    return Option(
        "What a column holds, where its cells leave that open.",
        "an object from column to type",
        lambda value: isinstance(value, dict),
        {"type": "object", "additionalProperties": kind},
        title="ColumnTypes",
    )


def kernel_option(**options: Any) -> Option:
    description = "A name, or an object with `type`. `GET /kernels` lists them."
    return checked_later(description, KERNEL | {"type": ["string", "object"]}, **options)


class FileOptionsSchema(Options):
    """Each is found from the file's content unless it is given."""

    format = choice("The file's format.", FORMATS, title="FileFormat")
    separator = text("What stands between the cells of a text file: a character, or its name, such as `tab`.")
    decimal = choice("The decimal mark.", (".", ","), title="DecimalMark")
    header = Option(
        "Whether the file has a row of column names, or its line counted from 1.",
        "true, false or a line's number",
        lambda value: isinstance(value, int),
        {"type": ["boolean", "integer"]},
    )
    first_index = integer("The number of an svmlight file's first feature.", 0, 1)
    encoding = text("A text file's encoding, such as utf-8 or cp1252.")
    sheet = Option("A workbook's sheet.", "a sheet's name or position", is_column, COLUMN)


FILE_OPTIONS = tuple(FileOptionsSchema().fields)


class RowsRequestSchema(FileOptionsSchema):
    X = rows_option("The rows, unless a file holds them.", required=True)
    columns = Option(
        "Names for the values of rows that have none.",
        "a list of names",
        is_list_of(lambda name: isinstance(name, str)),
        {"type": "array", "items": {"type": "string"}},
    )
    date_order = choice(
        "The order of day, month and year, where dates leave it open.", DATE_ORDERS, title="DateOrder"
    )


class LabelledRequestSchema(RowsRequestSchema):
    y = _list("One label a row.", LABEL)
    target = Option("In place of y: the column of labels.", "a column's name or position", is_column, COLUMN)


class TrainRequestSchema(LabelledRequestSchema):
    model = text("The name to store it under.", load_default=DEFAULT_MODEL)
    ignore = column_list("Columns to leave out.")
    column_types = column_types_option()
    missing = choice(
        "What to do about a missing value.", MISSING_POLICIES, title="MissingPolicy", load_default="impute"
    )
    task = choice(
        "`auto` is regression for fractions or over 100 distinct numbers, and never novelty.",
        TASKS,
        title="Task",
        load_default="auto",
    )
    kernel = kernel_option(load_default="rbf")
    C = Option(
        'The cost of a margin error, or "inf" for a hard margin.',
        'a number above 0, or "inf" for a hard margin',
        lambda value: value == "inf" or (is_number(value) and value > 0),
        {"anyOf": [{"type": "number", "exclusiveMinimum": 0}, _HARD_MARGIN]},
        load_default=1,
    )
    nu = number("Selects the nu formulation. For novelty it is 0.1 unless given.", 0, 1, above=True)
    epsilon = number("The regression error that costs nothing. Unset: 0.1 standard deviations.", 0, 1e300)
    probability = flag("Calibrate probabilities.", load_default=False)
    cv = integer("Also score the model by this many folds of cross-validation.", 2, MAX_FOLDS)
    tune = checked_later(
        "Search by cross-validation: true, or any of C, gamma, kernels, folds, metric and budget_seconds.",
        {"type": ["boolean", "object"]},
        title="Tuning",
    )
    class_weight = checked_later(
        '"balanced", or label to weight.', {"type": ["string", "object"]}, title="ClassWeights"
    )
    sample_weight = Option(
        "One weight a row, or the column that holds them.",
        "a list of numbers, or a column's name or position",
        lambda value: isinstance(value, list) or is_column(value),
        {"type": ["array", "string", "integer"], "items": {"type": "number"}},
    )
    scale = choice(
        "`auto` standardises what the kernel does not need raw.", SCALES, title="Scale", load_default="auto"
    )
    solver = choice(
        "`block` is exact, `nystrom` approximate, and `libsvm` scikit-learn's.",
        SOLVERS,
        title="SolverName",
        load_default="auto",
    )
    tol = number("The KKT gap to stop at.", 0, 1, above=True, load_default=1e-3)
    seed = integer("Seeds whatever a fit draws at random.", 0, 2**32 - 1, load_default=0)
    activate = flag("Whether the bare name moves to this version.", load_default=True)
    timeout_seconds = number("When to stop the fit. Unset: the server's setting.", 0, 1e7, above=True)
    wait = number("Seconds to wait for the job before answering 202.", 0, 3600, load_default=30)


class PredictRequestSchema(RowsRequestSchema):
    model = text(_REFERENCE, load_default=DEFAULT_MODEL)
    keep = column_list("Columns to echo, such as an id.")
    threshold = number("Predict classes[1] where its probability reaches this.", 0, 1)
    precision = choice(
        "`float32` is faster and less exact.",
        ("float64", "float32"),
        title="Precision",
        load_default="float64",
    )
    per_class = flag("Give one score for each class, for two classes too.", load_default=False)
    explain = integer("Give this many of the training rows that weigh most in each prediction.", 1, 10**9)


class EvaluateRequestSchema(LabelledRequestSchema):
    model = text(_REFERENCE, load_default=DEFAULT_MODEL)


class SimilarityRequestSchema(RowsRequestSchema):
    Y = rows_option("What to compare them with. Unset: X itself.")
    ignore = column_list("Columns to leave out.")
    column_types = column_types_option()
    kernel = kernel_option()
    model = text(f"In place of `kernel`: a model's columns, scaling and kernel. {_REFERENCE}")
    normalize = flag("Divide by sqrt(k(x, x) k(y, y)): the cosine in feature space.", load_default=False)
    top_k = integer("Give each row's most similar rows in place of the matrix.", 1, 10**9)
    against = choice(
        "In place of Y, with `model`: its support vectors.", ("support_vectors",), title="Against"
    )
    labels = _list("One label a row of Y. Adds each row's mean similarity to each class.", LABEL)
    values = _list("One number a row of Y. Adds their mean, weighted by similarity.", {"type": "number"})


class PageQuerySchema(Options):
    offset = integer("How many items to skip.", 0, 10**9, load_default=0)
    limit = integer("The most items to give.", 1, 1000, load_default=100)
