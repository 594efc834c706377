"""All that the commands print. Names, labels and messages are other people's text, and stay text."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from kernelsvm.server.logs import printable


def say(message: str) -> None:
    """On standard error. If nobody reads that, the command goes on."""
    with suppress(OSError):
        print(printable(message), file=sys.stderr)


def write_line(text: str) -> None:
    print(printable(text))


def write_bytes(data: bytes) -> None:
    # One large write to a pipe may take only a part, without an error.
    left = memoryview(data)
    while left:
        left = left[sys.stdout.buffer.write(left) :]


def write_json(value: Any) -> None:
    """Escaped to ASCII, which leaves no control character either."""
    print(json.dumps(value, indent=2 if sys.stdout.isatty() else None))


def write_numbers(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A table on a terminal, and otherwise CSV with every digit."""
    if sys.stdout.isatty():
        write_table(heads, rows)
    else:
        writer = csv.writer(sys.stdout)
        writer.writerow(heads)
        writer.writerows(rows)


def read_csv(data: bytes) -> list[list[str]]:
    csv.field_size_limit(max(len(data), 1))
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def write_table(heads: Sequence[str] | None, rows: Iterable[Sequence[Any]]) -> None:
    """No cell is cut or wrapped, so that an id can be copied. Columns of numbers are aligned right."""
    from rich.cells import cell_len

    rows = list(rows)
    are_numbers = [
        {type(cell) for cell in column} <= {int, float, type(None)} for column in zip(*rows, strict=True)
    ]
    lines = [[printable(spelled(cell)) for cell in row] for row in ([heads, *rows] if heads else rows)]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        places = zip(line, gaps, are_numbers or [False] * len(line), strict=True)
        print("  ".join(gap + cell if right else cell + gap for cell, gap, right in places).rstrip())


def spelled(value: Any) -> str:
    if value is None:
        return "-"
    if isinstance(value, float):
        return f"{value:.4f}" if 0.001 <= abs(value) < 1e9 or value == 0 else f"{value:.3e}"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
