"""The options that say how to read a file and its columns."""

from kernelsvm.options.kinds import (
    COLUMN,
    LABEL,
    Option,
    any_list,
    choice,
    column_list,
    integer,
    is_column,
    is_list_of,
    text,
)

FORMATS = ("csv", "tsv", "json", "jsonl", "svmlight", "arff", "xlsx", "xlsb", "xls", "ods", "parquet", "npy")
COLUMN_TYPES = ("number", "category", "text", "date")
DATE_ORDERS = ("dmy", "mdy", "ymd")

# Each is found from the file's content unless it is given. They go to `FileOptions`.
FILE_OPTIONS = {
    "format": choice("The file's format.", FORMATS, title="FileFormat"),
    "separator": text(
        "What stands between the cells of a text file: a character, or its name, such as `tab`."
    ),
    "header": Option(
        "Whether the file has a row of column names, or its line counted from 1.",
        "true, false or a line's number",
        lambda value: isinstance(value, int),
        {"type": ["boolean", "integer"]},
        help="true, false, or the line of column names, counted from 1.",
    ),
    "first_index": integer("The number of an svmlight file's first feature.", 0, 1),
    "encoding": text("A text file's encoding, such as utf-8 or cp1252."),
    "sheet": Option("A workbook's sheet.", "a sheet's name or position", is_column, COLUMN),
}

# For rows from any source.
ROW_OPTIONS = {
    "columns": Option(
        "Names for the values of rows that have none.",
        "a list of names",
        is_list_of(lambda name: isinstance(name, str)),
        {"type": "array", "items": {"type": "string"}},
    ),
    "decimal": choice(
        "The decimal mark of numbers that are written as text.",
        (".", ","),
        title="DecimalMark",
        help="The decimal mark: . or ,",
    ),
    "date_order": choice(
        "The order of day, month and year, where dates leave it open.", DATE_ORDERS, title="DateOrder"
    ),
}

LABEL_OPTIONS = {
    "y": any_list("One label a row.", LABEL),
    "target": Option(
        "In place of y: the column of labels.",
        "a column's name or position",
        is_column,
        COLUMN,
        help="The column of labels, by name or position: 0, -1.",
    ),
}

# For rows that no model describes yet.
COLUMN_OPTIONS = {
    "ignore": column_list("Columns to leave out."),
    "column_types": Option(
        "What a column holds, where its cells leave that open.",
        "an object from column to type",
        lambda value: isinstance(value, dict),
        {
            "type": "object",
            "additionalProperties": {"title": "ColumnType", "type": "string", "enum": list(COLUMN_TYPES)},
        },
        title="ColumnTypes",
        help='What columns hold: {"zip": "category"}',
    ),
}

INSPECT_OPTIONS = COLUMN_OPTIONS | {"limit": integer("The most rows to give.", 0, 10_000, default=10)}
