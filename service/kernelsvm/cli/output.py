"""All that the commands print. Names, labels and messages are other people's text, and stay text."""

import csv
import io
import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from kernelsvm.server.logs import printable
from kernelsvm.spreadsheets import safe_cell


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


def write_rows(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A table on a terminal, and otherwise CSV with every digit, in which no text can start a formula."""
    if sys.stdout.isatty():
        write_table(heads, rows)
    else:
        writer = csv.writer(sys.stdout)
        writer.writerow(map(safe_cell, heads))
        writer.writerows(map(safe_cell, row) for row in rows)


def read_csv(data: bytes) -> list[list[str]]:
    csv.field_size_limit(max(len(data), 1))
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def write_table(heads: Sequence[str] | None, rows: Iterable[Sequence[Any]]) -> None:
    """No cell is cut or wrapped, so that an id can be copied."""
    columns = list(zip(*rows, strict=True)) or [()] * len(heads or ())
    aligned = (_aligned(heads[at] if heads else None, cells) for at, cells in enumerate(columns))
    for line in zip(*aligned, strict=True):
        print("  ".join(line).rstrip())


def _aligned(head: str | None, cells: Sequence[Any]) -> list[str]:
    """One column, as wide as a terminal shows it. Numbers go to the right, all in one notation."""
    from rich.cells import cell_len

    numbers = [abs(cell) for cell in cells if isinstance(cell, int | float)]
    largest = max(numbers, default=0)
    texts = [printable(spelled(cell, largest)) for cell in (cells if head is None else (head, *cells))]
    width = max(map(cell_len, texts))
    gaps = (" " * (width - cell_len(text)) for text in texts)
    return [gap + text if numbers else text + gap for text, gap in zip(texts, gaps, strict=True)]


def spelled(value: Any, largest: float | None = None) -> str:
    """`largest` is the size of the largest number that this one is read beside."""
    if isinstance(value, float):
        size = abs(value) if largest is None else largest
        return f"{value:.4f}" if 0.001 <= size < 1e9 or size == 0 else f"{value:.3e}"
    return "-" if value is None else str(value)
