"""What every format starts from and ends in."""

import io
import zipfile
from collections.abc import Mapping
from typing import Any, NamedTuple

import orjson

from kernelsvm.errors import Invalid, Notice
from kernelsvm.kernels.rows import Array
from kernelsvm.learning import Model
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


class Exported(NamedTuple):
    """`differences` are the ways in which another program may answer otherwise than the service does."""

    content: bytes
    content_type: str
    suffix: str
    differences: tuple[Notice, ...] = ()


def not_exportable(reason: str, instead: str = "") -> Invalid:
    message = f'{reason} {instead}The format "portable" holds any model, for another kernelsvm server.'
    return Invalid(message, code="not_exportable", field="format")


def json_file(value: Any) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def zipped(members: Mapping[str, bytes]) -> bytes:
    """It records no time, so equal members give equal bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()
