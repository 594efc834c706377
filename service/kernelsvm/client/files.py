"""Files as the caller gives them, and zips. The commands import this before NumPy may load."""

import io
import os
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

_PICKLES = (".joblib", ".pkl", ".pickle")


def file_bytes(file: Any) -> bytes:
    """Of a path, an open file, or the bytes themselves."""
    data = Path(file).read_bytes() if isinstance(file, str | os.PathLike) else file
    data = data.read() if hasattr(data, "read") else data
    return data.encode() if isinstance(data, str) else data


def is_pickle(file: Any) -> bool:
    """Opening one can run code, so only its name says so, and never its content."""
    return isinstance(file, str | os.PathLike) and Path(file).suffix.lower() in _PICKLES


def zipped(members: Mapping[str, bytes]) -> bytes:
    """It records no time, so equal members give equal bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()
