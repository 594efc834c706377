"""Opens the zip, and gives out only members that are whole and arrays that are as expected."""

import hashlib
import io
import math
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import orjson
from scipy import sparse

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array, Matrix
from kernelsvm.errors import Invalid, KernelSVMError, OverLimit, Unreadable, shown
from kernelsvm.exports.portable import FORMAT, MANIFEST
from kernelsvm.exports.portable.description import Manifest, invalid, validated
from kernelsvm.settings import variable
from kernelsvm.tables import Limits
from kernelsvm.tables.json.parsing import admit

FLOAT, INTEGER, BOOLEAN = "<f8", "<i8", "|b1"
_COPIES = 4  # Unpacked, as arrays, as the model reads them, and as it is stored.
_MAX_MEMBERS = 100
_DIRECTORY_ENTRY = b"PK\x01\x02"


def _damaged(fault: str) -> Unreadable:
    message = f'The archive {fault}. Send a "portable" export as it came, or a LIBSVM model.'
    return Unreadable(message, code="damaged_archive")


@contextmanager
def _as_damage(fault: str) -> Iterator[None]:
    """zipfile, zlib and NumPy meet bad bytes with a dozen kinds of exception."""
    try:
        yield
    except (KernelSVMError, MemoryError):
        raise
    except Exception:
        raise _damaged(fault) from None


class Archive:
    """Each member can be taken once, so that what is left at the end is what the model has no use for."""

    def __init__(self, members: dict[str, bytes], limits: Limits) -> None:
        self._limits = limits
        self._members = members
        manifest = self.json(MANIFEST)
        # First, because a later format may have other fields.
        if isinstance(manifest, dict) and type(found := manifest.get("format")) is int and found > FORMAT:
            message = f"The archive has format {found}, and this release reads up to {FORMAT}."
            raise Invalid(f"{message} Upgrade kernelsvm.", code="newer_format")
        self.manifest = validated(Manifest, manifest, MANIFEST)
        for name in sorted(self._members.keys() | self.manifest.sha256.keys()):
            if name not in self._members:
                raise _damaged(f"lacks {shown(name)}")
            if hashlib.sha256(self._members[name]).hexdigest() != self.manifest.sha256.get(name):
                raise _damaged(f"has a member {shown(name)} that does not match its manifest")

    def has(self, array: str) -> bool:
        return f"{array}.npy" in self._members

    def json(self, member: str) -> Any:
        content = self._take(member)
        admit(content, member, self._limits)
        with _as_damage(f"has a {member} that is not JSON"):
            return orjson.loads(content)

    def array(self, name: str, dtype: str, *shape: int | None) -> Array:
        """Finite, and of this shape, in which None is any length."""
        member = f"{name}.npy"
        file = io.BytesIO(content := self._take(member))
        with _as_damage(f"has a {member} that is not an array in .npy format 1.0"):
            if np.lib.format.read_magic(file) != (1, 0):
                raise ValueError
            found, by_column, kind = np.lib.format.read_array_header_1_0(file)
        if kind.str != dtype or by_column:
            raise invalid(
                f"{member} must hold {np.dtype(dtype)}, little-endian and row by row, got {shown(kind)}."
            )
        if len(found) != len(shape) or any(
            size not in (None, own) for size, own in zip(shape, found, strict=True)
        ):
            wanted = " x ".join("any number" if size is None else str(size) for size in shape)
            raise invalid(f"{member} must hold {wanted} values, got the shape {shown(found)}.")
        if math.prod(found) * kind.itemsize != len(content) - file.tell():
            raise _damaged(f"has a {member} whose length does not match its shape")
        self._limits.check_values(member, math.prod(found))
        if dtype == BOOLEAN:
            return np.frombuffer(content, np.uint8, offset=file.tell()) != 0
        # A copy is aligned and writable, as the compiled loops' arguments are.
        values = np.frombuffer(content, dtype, offset=file.tell()).reshape(found).copy()
        if not np.isfinite(values).all():
            raise invalid(f"{member} must hold finite numbers.")
        return values

    def positions(self, name: str, length: int | None, end: int, *, rising: bool = False) -> Array:
        """Whole numbers from 0 to just below `end`."""
        values = self.array(name, INTEGER, length)
        if (outside := (values < 0) | (values >= end)).any():
            raise invalid(f"{name}.npy must hold positions from 0 to {end - 1}, got {values[outside][0]}.")
        if rising and (np.diff(values) <= 0).any():
            raise invalid(f"{name}.npy must be in rising order, with no position twice.")
        return values

    def matrix(self, name: str, n_rows: int | None, n_columns: int) -> Matrix:
        """Dense or sparse, as it was written."""
        if self.has(name):
            return self.array(name, FLOAT, n_rows, n_columns)
        return self.sparse_matrix(name, n_rows, n_columns)

    def sparse_matrix(self, name: str, n_rows: int | None, n_columns: int) -> Matrix:
        """Compiled loops follow these indices without looking, and SciPy's constructor hardly checks them."""
        data = self.array(f"{name}_data", FLOAT, None)
        indices = self.positions(f"{name}_indices", len(data), n_columns)
        starts = self.positions(f"{name}_indptr", None if n_rows is None else n_rows + 1, len(data) + 1)
        if not len(starts) or starts[0] != 0 or starts[-1] != len(data) or (np.diff(starts) < 0).any():
            raise invalid(f"{name}_indptr.npy must run from 0 to {len(data)}, and never fall.")
        matrix = sparse.csr_array((data, indices, starts), shape=(len(starts) - 1, n_columns))
        if not matrix.has_canonical_format:
            raise invalid(f"{name}_indices.npy must rise within each row.")
        return matrix

    def refuse_leftovers(self) -> None:
        if self._members:
            raise invalid(f"{shown(min(self._members))} is no part of such a model.")

    def _take(self, member: str) -> bytes:
        if member not in self._members:
            raise _damaged(f"lacks {member}")
        return self._members.pop(member)


def unzipped(data: bytes, limits: Limits) -> dict[str, bytes]:
    # Counted in the bytes: zipfile would build an object for each of millions of entries.
    if data.count(_DIRECTORY_ENTRY) > _MAX_MEMBERS:
        raise _damaged(f"has over {_MAX_MEMBERS} members")
    with (
        _as_damage("is cut short or corrupt, or is no zip file"),
        zipfile.ZipFile(io.BytesIO(data)) as archive,
    ):
        entries = archive.infolist()
        if (n_bytes := sum(entry.file_size for entry in entries)) > limits.max_body_bytes:
            raise OverLimit(
                f"The archive takes {n_bytes:,} bytes once unpacked, and the limit is "
                f"{limits.max_body_bytes:,} ({variable('max_body_bytes')}).",
                code="body_too_large",
            )
        take_memory(_COPIES * n_bytes)
        members: dict[str, bytes] = {}
        for entry in entries:
            if entry.filename in members:
                raise _damaged(f"has {shown(entry.filename)} twice")
            # zipfile can stop inflating at a given size only for these two.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise _damaged(f"has {shown(entry.filename)} compressed otherwise than by deflate")
            with archive.open(entry) as file:
                members[entry.filename] = file.read(entry.file_size)
        return members
