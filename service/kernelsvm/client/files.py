"""Files as the caller gives them. The commands import this before NumPy may load."""

import os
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
