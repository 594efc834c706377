"""Takes portable archives apart and puts them together again, by docs/export.md and with none of our code."""

import hashlib
import io
import json
import zipfile

import numpy as np


def unpacked(archive):
    """Each member's JSON value or array."""
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        members = {name: opened.read(name) for name in opened.namelist()}
    return {
        name: json.loads(content)
        if name.endswith(".json")
        else np.load(io.BytesIO(content), allow_pickle=False)
        for name, content in members.items()
    }


def _bytes(value):
    if isinstance(value, np.ndarray):
        np.save(file := io.BytesIO(), value)
        return file.getvalue()
    return value if isinstance(value, bytes) else json.dumps(value).encode()


def packed(members, *, digests=True, method=zipfile.ZIP_DEFLATED):
    """With `digests`, the manifest vouches for whatever the members now hold."""
    contents = {name: _bytes(value) for name, value in members.items() if name != "manifest.json"}
    fresh = {"sha256": {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}}
    contents["manifest.json"] = _bytes(members["manifest.json"] | (fresh if digests else {}))
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as opened:
        for name, content in contents.items():
            opened.writestr(name, content)
    return file.getvalue()
