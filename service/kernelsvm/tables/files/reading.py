"""What every reader is told about the file in hand, and where it leaves its warnings."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from kernelsvm.errors import Invalid, KernelSVMError, Notice, OverLimit, Unreadable
from kernelsvm.tables.files.options import FileOptions


@dataclass(frozen=True)
class Reading:
    """`n_rows`, `n_columns` and `names` are what the caller expects, if it knows."""

    field: str
    options: FileOptions
    max_bytes: int
    n_rows: int | None = None
    n_columns: int | None = None
    names: Sequence[str] = ()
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
        if n_bytes > self.max_bytes:
            message = f"{self.field} takes over {self.max_bytes} bytes once unpacked. Send a smaller table."
            raise OverLimit(message, field=self.field)

    @contextmanager
    def parsing(self, kind: str) -> Iterator[None]:
        """Around a library's parser, which may raise anything at all for a damaged file."""
        try:
            yield
        except (KernelSVMError, KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # A panic in Rust is no Exception.
            raise self.unreadable(
                f"cannot be read as {kind}: it is damaged, cut short or of another format. "
                "Save it again, and with curl send it by --data-binary."
            ) from error
