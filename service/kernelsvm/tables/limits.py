"""How large what is sent may be. A few bytes can declare any shape, so it is measured before it is built."""

from typing import NamedTuple

import numpy as np

from kernelsvm.errors import OverLimit
from kernelsvm.settings import Settings, variable

# However empty, a row or a column takes about as much memory as this many numbers.
_CELLS_A_ROW = 8
_CELLS_A_COLUMN = 64
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{},"'))
_STEPS = np.array([(byte in b"[{") - (byte in b"]}") for byte in range(256)], np.int8)
_PIECE_BYTES = 2**20


class Limits(NamedTuple):
    max_body_bytes: int = Settings.max_body_bytes
    max_cells: int = Settings.max_cells
    max_nesting: int = Settings.max_nesting

    @classmethod
    def of(cls, settings: Settings) -> "Limits":
        return cls(settings.max_body_bytes, settings.max_cells, settings.max_nesting)

    def check_unpacked(self, field: str, n_bytes: int) -> None:
        if n_bytes > self.max_body_bytes:
            raise OverLimit(
                f"{field} takes over {self.max_body_bytes:,} bytes once unpacked, which is the limit "
                f"({variable('max_body_bytes')}). Send a smaller table.",
                code="body_too_large",
                field=field,
            )

    def check_shape(self, field: str, n_rows: int, n_columns: int, n_stored: int | None = None) -> None:
        """A sparse table has only `n_stored` of its cells."""
        n_cells = n_rows * n_columns if n_stored is None else n_stored
        if (n_cells := max(n_cells, _CELLS_A_ROW * n_rows, _CELLS_A_COLUMN * n_columns)) > self.max_cells:
            found = f"{field} is {n_rows:,} x {n_columns:,}, which counts as {n_cells:,} cells"
            raise self.too_many_cells(field, found)

    def check_values(self, field: str, n_values: int, n_rows: int = 0) -> None:
        """For text that has been counted through, and has no shape yet."""
        if (n_cells := max(n_values, _CELLS_A_ROW * n_rows)) > self.max_cells:
            raise self.too_many_cells(field, f"{field} counts as {n_cells:,} cells or more")

    def too_many_cells(
        self, field: str, found: str, remedy: str = "Send fewer rows or columns."
    ) -> OverLimit:
        message = f"{found}, and the limit is {self.max_cells:,} ({variable('max_cells')}). {remedy}"
        return OverLimit(message, code="too_many_cells", field=field)

    def check_json(self, field: str, data: bytes) -> None:
        """The depth and the number of values of a text that is about to be parsed, and may be no JSON."""
        is_short = len(data) * _CELLS_A_ROW <= self.max_cells
        if is_short and data.count(b"[") + data.count(b"{") <= self.max_nesting:
            return
        marks = np.frombuffer(_structure(data), np.uint8)
        depth = n_quotes = n_commas = n_opened = 0
        for start in range(0, len(marks), _PIECE_BYTES):
            piece = marks[start : start + _PIECE_BYTES]
            if n_quotes % 2 or (piece == ord('"')).any():
                quotes = n_quotes + np.cumsum(piece == ord('"'))
                piece, n_quotes = piece[quotes % 2 == 0], int(quotes[-1])
            steps = _STEPS[piece]
            depths = depth + np.cumsum(steps[steps != 0])
            if depths.max(initial=0) > self.max_nesting:
                raise OverLimit(
                    f"{field} nests lists and objects over {self.max_nesting:,} deep, which is the limit "
                    f"({variable('max_nesting')}). Look for brackets that are never closed.",
                    code="nested_too_deeply",
                    field=field,
                )
            depth += int(steps.sum())
            n_commas += int(np.count_nonzero(piece == ord(",")))
            n_opened += int(np.count_nonzero(steps > 0))
            self.check_values(field, n_commas, n_opened)


def _structure(data: bytes) -> bytes:
    """The brackets, commas and quotes. Those of the first two that are text stand between quotes."""
    if b"\\" in data:
        data = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    return data.translate(None, _NOT_STRUCTURE).replace(b'""', b"")


DEFAULT_LIMITS = Limits()
