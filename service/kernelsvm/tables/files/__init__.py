"""Files to tables. `FileRows` finds the format; each reader has a module."""

from kernelsvm.tables.files.options import FileOptions
from kernelsvm.tables.files.source import FileRows
from kernelsvm.tables.files.unpacking import decompressed
