"""What every format starts from and ends in."""

from typing import Any, NamedTuple

import numpy as np
import orjson

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid, Notice, OverLimit
from kernelsvm.kernels.budget import reserve
from kernelsvm.learning import Model
from kernelsvm.learning.tasks.voting import class_pairs
from kernelsvm.settings import variable
from kernelsvm.tables import Encoding

ZIP = "application/zip"


class Subject(NamedTuple):
    """One version of a model, with all that is stored about it."""

    name: str
    version: int
    card: dict[str, Any]
    model: Model
    encoding: Encoding
    dropped_rows: Array | None

    @classmethod
    def of(
        cls, name: str, version: int, model: Model, encoding: Encoding, dropped_rows: Array | None
    ) -> "Subject":
        """For a model that comes without a card."""
        card = model.summary() | {"columns": encoding.describe()}
        return cls(name, version, card, model, encoding, dropped_rows)


class Exported(NamedTuple):
    """`differences` are the ways in which another program may answer otherwise than the service does."""

    content: bytes
    content_type: str
    suffix: str
    differences: tuple[Notice, ...] = ()


def not_exportable(reason: str, instead: str = "") -> Invalid:
    message = f'{reason} {instead}The format "portable" holds any model, for another kernelsvm server.'
    return Invalid(message, code="not_exportable", field="format")


def check_class_count(n_classes: int, limit: int) -> None:
    if n_classes > limit:
        message = (
            f"The model has {n_classes:,} classes, and the limit is {limit:,} ({variable('max_classes')})."
        )
        raise OverLimit(message, code="too_many_classes")


def json_file(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def against_each_class(model: Model) -> Array:
    """LIBSVM's compact form: each support vector's coefficient against each other class; (n_support, k)."""
    shape = len(model.support), len(model.classes)
    reserve(shape[0] * shape[1], "The table of coefficients", 'Ask for the format "portable".')
    used, table = model.expansion.coefficients.tocoo(), np.zeros(shape)
    others = class_pairs(shape[1]).sum(axis=0)[used.col] - model.support_targets[used.row]
    table[used.row, others] = used.data
    return table
