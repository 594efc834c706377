"""From what was sent to what kernels read: a source gives a `Table`, and an `Encoding` makes it `Rows`."""

from kernelsvm.tables.dataset import Dataset
from kernelsvm.tables.encoding import Encoding
from kernelsvm.tables.json_rows import JsonRows
from kernelsvm.tables.table import Source, Table

__all__ = ["Dataset", "Encoding", "JsonRows", "Source", "Table"]
