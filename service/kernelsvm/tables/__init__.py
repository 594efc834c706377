"""From what was sent to what kernels read: a source gives a `Table`, and an `Encoding` makes it `Rows`."""

from kernelsvm.tables.columns.inference import ColumnOptions
from kernelsvm.tables.dataset import Dataset
from kernelsvm.tables.encoding import Encoding
from kernelsvm.tables.json.parsing import NumberRows
from kernelsvm.tables.json.rows import JsonRows
from kernelsvm.tables.limits import Limits
from kernelsvm.tables.matching import echo
from kernelsvm.tables.table import ANYTHING, Expected, Likeness, Source, Table, WithDecimal
