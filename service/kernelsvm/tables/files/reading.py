"""What every reader is told about the file in hand, and where it leaves its warnings."""

import dataclasses
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kernelsvm.errors import Invalid, KernelSVMError, Notice, Unreadable
from kernelsvm.tables.files.options import FileOptions
from kernelsvm.tables.limits import Limits
from kernelsvm.tables.table import ANYTHING, Expected


@dataclass(frozen=True)
class Reading:
    field: str
    options: FileOptions
    limits: Limits
    expected: Expected = ANYTHING
    warnings: list[Notice] = dataclasses.field(default_factory=list)

    def warn(self, code: str, message: str) -> None:
        self.warnings.append(Notice(code, f"{self.field} {message}"))

    def invalid(self, code: str, message: str) -> Invalid:
        return Invalid(f"{self.field} {message}", code=code, field=self.field)

    def unreadable(self, message: str) -> Unreadable:
        return Unreadable(f"{self.field} {message}", code="unreadable_file", field=self.field)

    def no_rows(self) -> Invalid:
        return self.invalid("no_rows", "needs at least one row of data, and the file has none.")

    def require_within_limit(self, n_bytes: int) -> None:
        self.limits.check_unpacked(self.field, n_bytes)

    def require_shape(self, n_rows: int, n_columns: int, n_stored: int | None = None) -> None:
        self.limits.check_shape(self.field, n_rows, n_columns, n_stored)

    @contextmanager
    def parsing(self, kind: str) -> Iterator[None]:
        """Around a library's parser, which may raise anything at all for a damaged file."""
        try:
            yield
        except (KernelSVMError, MemoryError, KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in Rust is no Exception.
            raise self.unreadable(
                f"cannot be read as {kind}: it is damaged, cut short or of another format. "
                "Save it again, and with curl send it by --data-binary."
            ) from error
