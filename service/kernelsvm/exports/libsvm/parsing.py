"""svm-train's model file, svm-scale's range file, and our key to both, checked and as numbers."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import orjson

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, shown
from kernelsvm.exports.libsvm import KEY
from kernelsvm.options.kinds import is_list_of, is_number
from kernelsvm.tables import Limits
from kernelsvm.tables.files import FileOptions, FileRows

_END_OF_HEADER = re.compile(r"^[ \t]*SV[ \t]*$", re.MULTILINE)


def invalid(complaint: str) -> Invalid:
    return Invalid(f"The LIBSVM model cannot be used: {complaint}", code="invalid_libsvm_model")


def _text(data: bytes) -> str:
    take_memory(8 * len(data) + 100 * data.count(b" "))  # Copies of the text, and each word.
    return data.decode("utf-8-sig", "replace").replace("\r", "")


def _numbers(words: list[str], what: str, count: int) -> Array:
    with suppress(ValueError):
        if len(words) == count and np.isfinite(numbers := np.array(words, np.float64)).all():
            return numbers
    raise invalid(f"{what} must hold {count:,} finite numbers, got {shown(' '.join(words[:20]))}.")


class ModelFile:
    def __init__(self, data: bytes) -> None:
        head, *body = _END_OF_HEADER.split(_text(data), 1)
        if not body:
            raise invalid("it has no line SV. It may be cut short, or be LIBLINEAR's.")
        self._header = {words[0]: words[1:] for line in head.split("\n", 100) if (words := line.split())}
        self._body = body[0]

    def has(self, name: str) -> bool:
        return name in self._header

    def word(self, name: str, known: dict[str, Any]) -> Any:
        """What the line's one word stands for."""
        if (given := " ".join(self._header.get(name, ()))) not in known:
            raise invalid(f"{name} must be one of {', '.join(known)}, got {shown(given)}.")
        return known[given]

    def numbers(self, name: str, count: int = 1) -> Array:
        return _numbers(self._header.get(name, []), f"its line {name}", count)

    def integers(self, name: str, count: int = 1, least: int = 0) -> list[int]:
        numbers = self.numbers(name, count)
        if ((numbers % 1 != 0) | (numbers < least) | (numbers >= 2**31)).any():
            raise invalid(f"its line {name} must hold whole numbers from {least}.")
        return list(map(int, numbers))

    def support(self, n_coefficients: int, limits: Limits) -> tuple[Array, Matrix, int]:
        """The coefficients (n, n_coefficients), the vectors as CSR, and the index of their first column."""
        [n_support] = self.integers("total_sv")
        limits.check_values("The model", n_support * n_coefficients, self._body.count("\n"))
        lines = [line.split(None, n_coefficients) for line in self._body.split("\n") if line.strip()]
        if len(lines) != n_support or not self._body.rstrip(" \t").endswith("\n"):
            raise invalid(
                f"total_sv is {n_support:,}, but so many whole lines do not follow SV. Is it cut short?"
            )
        words = [word for line in lines for word in line[:n_coefficients]]
        coefficients = _numbers(words, "the coefficients", n_support * n_coefficients)
        # A last line gives the table a row and a column, should the model have none.
        text = "".join(f"0 {''.join(line[n_coefficients:])}\n" for line in lines) + "0 1:0\n"
        table = FileRows(text.encode(), "SV", options=FileOptions(format="svmlight"), limits=limits).read()
        assert table.matrix is not None and table.first_index is not None
        return coefficients.reshape(n_support, n_coefficients), table.matrix[:n_support], table.first_index


class Ranges(NamedTuple):
    """svm-scale gives (x - centre) / spread for the features at `indices`, and drops all others."""

    indices: Array
    centre: Array
    spread: Array


def parse_ranges(data: bytes, limits: Limits) -> Ranges:
    limits.check_values("The range file", 8 * data.count(b" "), data.count(b"\n"))
    kind, *words = _text(data).split() or [""]
    if kind != "x":
        scales_y = "scales the target too (svm-scale -y), which is not supported"
        raise invalid(f"its range file {scales_y if kind == 'y' else 'must start with a line x'}.")
    numbers = _numbers(words, "its range file", 2 + len(words) // 3 * 3)
    (lower, upper), (indices, low, high) = numbers[:2], numbers[2:].reshape(-1, 3).T
    with np.errstate(all="ignore"):
        spread = (high - low) / (upper - lower)
        centre = low - lower * spread
    is_sound = (indices % 1 == 0) & (indices >= 0) & (indices < 2**31) & (spread >= 0) & np.isfinite(centre)
    if not (is_sound.all() and (np.diff(indices) > 0).all()):
        raise invalid("its range file must have rising indices, each with its least and its greatest value.")
    return Ranges(indices.astype(np.int64), centre, spread)


class Key(NamedTuple):
    """What LIBSVM's files have no place for."""

    model: str | None = None
    labels: dict[int, Any] | None = None  # By LIBSVM's label.
    names: list[str | None] | None = None  # One for each feature.
    probability: bool = False  # The most probable class wins, as with svm-predict -b 1.
    break_ties: bool = False  # The best score wins a tie of votes, as it can in scikit-learn.
    scale: str = "minmax"


def parse_key(data: bytes, limits: Limits) -> Key:
    limits.check_json(KEY, data)
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        given = orjson.loads(data)
        labels = {each["libsvm"]: each["label"] for each in given.get("labels", ())}
        names = [each["name"] for each in given.get("features", ())]
        flags = given.get("probability") is True, given.get("break_ties") is True
        key = Key(given.get("model"), labels or None, names or None, *flags, given.get("scale", "minmax"))
        label_tests = (is_number, lambda each: isinstance(each, str), lambda each: isinstance(each, bool))
        if (
            any(is_list_of(test)(list(labels.values())) for test in label_tests)
            and len(set(labels.values())) == len(labels)
            and all(isinstance(name, str | None) for name in (key.model, *names))
            and key.scale in ("minmax", "standard")
        ):
            return key
    raise invalid(f"its {KEY} is not as an export writes it.")
