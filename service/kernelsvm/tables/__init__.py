"""From what was sent to what kernels read: a source gives a `Table`, and an `Encoding` makes it `Rows`."""

from kernelsvm.tables.dataset import Dataset
from kernelsvm.tables.dates import DATE_ORDERS
from kernelsvm.tables.encoding import MISSING_POLICIES, Encoding
from kernelsvm.tables.inference import COLUMN_TYPES, ColumnOptions
from kernelsvm.tables.json_numbers import NumberRows, load_object
from kernelsvm.tables.json_rows import JsonRows
from kernelsvm.tables.limits import Limits
from kernelsvm.tables.matching import echo
from kernelsvm.tables.table import Source, Table

__all__ = [
    "COLUMN_TYPES",
    "DATE_ORDERS",
    "MISSING_POLICIES",
    "ColumnOptions",
    "Dataset",
    "Encoding",
    "JsonRows",
    "Limits",
    "NumberRows",
    "Source",
    "Table",
    "echo",
    "load_object",
]
