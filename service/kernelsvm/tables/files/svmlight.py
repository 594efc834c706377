"""LIBSVM's sparse text: `label index:value index:value ...`."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, shown
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.unpacking import lines_of
from kernelsvm.tables.number_text import parse_numbers
from kernelsvm.tables.table import Table

_LINE = re.compile(r"(?:[^\s:]+\s+)?(?:qid:\d+\s+)?\d+:[-+.\deE]+(?:\s+\d+:\S+)*")
_QUERY = re.compile(r"\sqid:\d+")
_CLOCK = re.compile(r"([01]?\d|2[0-3]):[0-5]\d")
_PROBED_PAIRS = 200
_MAX_INDEX = 2**31 - 2
# On its way to a number, a pair is held as text several times over.
_CELLS_A_PAIR = 2


def is_svmlight(text: str, said_delimited: bool) -> bool:
    lines = [line for raw in lines_of(text[: 1 << 16])[:200] if (line := raw.partition("#")[0].strip())]
    # A row of zeros is a label alone.
    lines = [line for line in lines if len(line.split()) > 1 or ":" in line][:20]
    fitting = [line for line in lines if _LINE.fullmatch(line)]
    # One pair a line may be a time of day.
    if said_delimited and all(line.count(":") < 2 for line in fitting):
        return False
    return bool(fitting) and 2 * len(fitting) >= len(lines) and (lines[0] in fitting or ":" in lines[0])


def read_svmlight(text: str, reading: Reading) -> Table:
    import pyarrow as pa
    import pyarrow.compute as pc

    reading.limits.check_values(reading.field, _CELLS_A_PAIR * text.count(":"))
    stripped = (line.partition("#")[0].strip() for line in lines_of(_QUERY.sub("", text)))
    lines = [(number, line) for number, line in enumerate(stripped, 1) if line]
    if not lines:
        raise reading.no_rows()
    labels, bodies = zip(*(_split_label(line) for _, line in lines), strict=True)
    pairs = pc.ascii_split_whitespace(pa.array([body or None for body in bodies], pa.string()))

    def locate(row: int) -> str:
        return f"line {lines[row][0]}"

    matrix = _matrix(pairs, locate, reading)
    _warn_of_times(pairs.flatten()[:_PROBED_PAIRS].to_pylist(), reading)
    target = None
    if any(labels):
        field = reading.field
        target = Cells(_labels(labels), lambda row: (f"{field}[{row}]", f"{field} {locate(row)}, the label"))
    return Table(
        reading.field,
        len(lines),
        matrix.shape[1],
        None,
        lambda at: matrix[:, [at]].toarray().ravel().tolist(),
        matrix,
        default_target=target,
        locate_row=locate,
    )


def _warn_of_times(pairs: list[str], reading: Reading) -> None:
    if not reading.options.format and pairs and all(map(_CLOCK.fullmatch, pairs)):
        reading.warn(
            "format_guessed",
            f"was read as svmlight, where {shown(pairs[0])} is a feature's index and its value. "
            "If it is a time of day, set format to 'csv'; if not, set it to 'svmlight'.",
        )


def _split_label(line: str) -> tuple[str, str]:
    first, *rest = line.split(None, 1)
    return ("", line) if ":" in first else (first, "".join(rest))


def _labels(words: tuple[str, ...]) -> list[Any]:
    values, bad = parse_numbers(words)
    if bad.any() or any("," in word for word in words):
        return [word or None for word in words]
    whole = bool(np.all((values == np.round(values)) & (np.abs(values) <= 2**53) | np.isnan(values)))
    return [None if value != value else int(value) if whole else value for value in values.tolist()]


def _matrix(pairs: Any, locate: Callable[[int], str], reading: Reading) -> Matrix:
    import pyarrow.compute as pc
    from scipy.sparse import csr_array

    tokens, rows = pairs.flatten(), pc.list_parent_indices(pairs).to_numpy()

    def refuse(faulty: Array, rule: str) -> Invalid:
        at = int(np.argmax(faulty))
        message = f"{locate(int(rows[at]))} must have {rule}, got {shown(tokens[at].as_py())}."
        return reading.invalid("invalid_svmlight", message)

    formed = pc.match_substring_regex(tokens, r"^\d{1,12}:[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$")
    if formed.false_count:
        raise refuse(~formed.to_numpy(zero_copy_only=False), "index:number pairs after its label")
    numbers = pc.split_pattern(tokens, ":").flatten().cast("float64").to_numpy()
    indices, values = numbers[::2].astype(np.int64), numbers[1::2].copy()
    if not np.isfinite(values).all():
        raise refuse(~np.isfinite(values), "finite numbers")
    first = _first_index(indices, reading)
    if (outside := (indices < first) | (indices > _MAX_INDEX)).any():
        raise refuse(outside, f"indices from {first} (see first_index) to {_MAX_INDEX}")
    indices -= first
    width = max(int(indices.max(initial=0)) + 1, reading.n_columns or 0)
    # Features beyond those that are expected are dropped below.
    reading.require_shape(len(pairs), reading.n_columns or width, len(values))
    matrix = csr_array((values, (rows.astype(np.int32), indices.astype(np.int32))), shape=(len(pairs), width))
    if matrix.nnz < len(values):
        repeated = np.ones(len(values), bool)
        repeated[np.unique(rows * width + indices, return_index=True)[1]] = False
        raise refuse(repeated, "each index once")
    if reading.n_columns and width > reading.n_columns:
        last = reading.n_columns - 1 + first
        reading.warn(
            "ignored_columns", f"has features beyond index {last}, the model's last. They were ignored."
        )
        matrix = matrix[:, : reading.n_columns]
    matrix.eliminate_zeros()
    return matrix


def _first_index(indices: Array, reading: Reading) -> int:
    if reading.options.first_index is not None:
        return reading.options.first_index
    if indices.all():
        return 1
    reading.warn(
        "zero_based",
        "counts its features from 0. Set first_index=0 for every file that goes with it: "
        "one in which index 0 does not occur is otherwise counted from 1.",
    )
    return 0
