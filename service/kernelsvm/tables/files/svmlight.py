"""LIBSVM's sparse text: `label index:value index:value ...`."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, shown
from kernelsvm.tables.cells import Cells
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.unpacking import count_lines, lines_of
from kernelsvm.tables.notation.numerals import BAD, parse_numerals
from kernelsvm.tables.table import Expected, Table

_LINE = re.compile(r"(?:[^\s:]+\s+)?(?:qid:\d+\s+)?\d+:[-+.\deE?]+(?:\s+\d+:\S+)*")
_QUERY = re.compile(r"\sqid:\d+")
_CLOCK = re.compile(r"([01]?\d|2[0-3]):[0-5]\d")
_PROBED_PAIRS = 200
_MAX_INDEX = 2**31 - 2
# On its way to a number, a pair is held as text several times over.
_CELLS_A_PAIR = 2
_BYTES_A_PAIR, _BYTES_A_LINE = 90, 500


def is_svmlight(text: str, said_delimited: bool, expected: Expected) -> bool:
    lines = [line for raw in lines_of(text[: 1 << 16])[:200] if (line := raw.partition("#")[0].strip())]
    if lines and lines[0] in expected.names:
        return False
    # A row of zeros is a label alone.
    lines = [line for line in lines if len(line.split()) > 1 or ":" in line][:20]
    fitting = [line for line in lines if _LINE.fullmatch(line)]
    # One pair a line may be a time of day.
    view = expected.likeness(fitting[0].split(), None) if fitting and expected.likeness else None
    if (said_delimited or (view and view.known and not view.unreadable)) and all(
        line.count(":") < 2 for line in fitting
    ):
        return False
    return bool(fitting) and 2 * len(fitting) >= len(lines) and (lines[0] in fitting or ":" in lines[0])


def read_svmlight(text: str, reading: Reading) -> Table:
    import pyarrow as pa
    import pyarrow.compute as pc

    reading.limits.check_values(reading.field, _CELLS_A_PAIR * (n_pairs := text.count(":")))
    take_memory(7 * len(text) + _BYTES_A_PAIR * n_pairs + _BYTES_A_LINE * count_lines(text))
    if reading.expected.gram:
        text = text.replace("0:?", "0:0")  # LIBSVM lets a row to predict go without its serial number.
    stripped = (line.partition("#")[0].strip() for line in lines_of(_QUERY.sub("", text)))
    lines = [(number, line) for number, line in enumerate(stripped, 1) if line]
    if not lines:
        raise reading.no_rows()
    labels, bodies = zip(*(_split_label(line) for _, line in lines), strict=True)
    pairs = pc.ascii_split_whitespace(pa.array([body or None for body in bodies], pa.string()))

    def locate(row: int) -> str:
        return f"line {lines[row][0]}"

    matrix, first_index = _matrix(pairs, locate, reading)
    beyond, width = None, reading.expected.n_columns
    if width and matrix.shape[1] > width:
        matrix, beyond = matrix[:, :width], matrix[:, width:]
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
        first_index=first_index,
        beyond=beyond,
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
    if any("," in word for word in words):  # Several labels, which only a caller that needs them refuses.
        return [word.split(",") if "," in word else word or None for word in words]
    values, flags, units = parse_numerals(list(words))
    if (flags & BAD).any() or units is not None or {"true", "false"} & set(map(str.lower, set(words))):
        return [word or None for word in words]
    whole = bool(np.all((values == np.round(values)) & (np.abs(values) <= 2**53) | np.isnan(values)))
    return [None if value != value else int(value) if whole else value for value in values.tolist()]


def _matrix(pairs: Any, locate: Callable[[int], str], reading: Reading) -> tuple[Matrix, int]:
    """And the index of its first column."""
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
    n_columns = reading.expected.n_columns
    first = _first_index(indices, reading)
    # LIBSVM's precomputed rows have a serial number at index 0, and then a value for every training row.
    if reading.expected.gram and not indices.all() and indices.max() == (n_columns or len(pairs)):
        if not n_columns and (astray := (indices == 0) & (values != rows + 1)).any():
            raise refuse(astray, "its own place as its serial number: sort the rows by it")
        first, kept = 1, indices > 0
        tokens, rows, values, indices = tokens.filter(kept), rows[kept], values[kept], indices[kept]
    elif first == 0 and reading.options.first_index is None and reading.expected.first_index is None:
        reading.warn("zero_based", "has index 0, so its features were counted from 0.")
    if (outside := (indices < first) | (indices > _MAX_INDEX)).any():
        raise refuse(outside, f"indices from {first} (see first_index) to {_MAX_INDEX}")
    indices -= first
    width = max(int(indices.max(initial=0)) + 1, n_columns or 0)
    # Features beyond those that are expected are set apart, and take no room for being far.
    reading.require_shape(len(pairs), n_columns or width, len(values))
    matrix = csr_array((values, (rows.astype(np.int32), indices.astype(np.int32))), shape=(len(pairs), width))
    if matrix.nnz < len(values):
        repeated = np.ones(len(values), bool)
        repeated[np.unique(rows * width + indices, return_index=True)[1]] = False
        raise refuse(repeated, "each index once")
    matrix.eliminate_zeros()
    return matrix, first


def _first_index(indices: Array, reading: Reading) -> int:
    """The caller's word, or else the model's, or else what the file shows."""
    known = (reading.options.first_index, reading.expected.first_index)
    return next((first for first in known if first is not None), int(indices.all()))
