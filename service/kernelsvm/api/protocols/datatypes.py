"""The Open Inference Protocol's datatypes, and their binary form."""

import struct
from typing import Any

import numpy as np

from kernelsvm.arrays import Array
from kernelsvm.errors import Invalid

# How each number is stored. BF16 is the upper half of an FP32.
NUMBER_TYPES = {
    "BOOL": np.dtype("u1"),
    **{f"UINT{8 * size}": np.dtype(f"<u{size}") for size in (1, 2, 4, 8)},
    **{f"INT{8 * size}": np.dtype(f"<i{size}") for size in (1, 2, 4, 8)},
    **{f"FP{8 * size}": np.dtype(f"<f{size}") for size in (2, 4, 8)},
    "BF16": np.dtype("<u2"),
}
DATATYPES = (*NUMBER_TYPES, "BYTES")
_OF_KIND = {"b": "BOOL", "i": "INT64", "f": "FP64", "O": "BYTES"}
_LENGTH = struct.Struct("<I")


def datatype_of(output: Array) -> str:
    return _OF_KIND[output.dtype.kind]


def packed(output: Array) -> bytes:
    if (datatype := datatype_of(output)) != "BYTES":
        return output.astype(NUMBER_TYPES[datatype], copy=False).tobytes()
    labels = output.ravel().tolist()
    written = {label: _LENGTH.pack(len(label.encode())) + label.encode() for label in set(labels)}
    return b"".join(map(written.__getitem__, labels))


def check_size(raw: memoryview, datatype: str, n_values: int, place: str) -> None:
    is_text = datatype == "BYTES"
    needed = n_values * (_LENGTH.size if is_text else NUMBER_TYPES[datatype].itemsize)
    if len(raw) < needed or (len(raw) > needed and not is_text):
        raise malformed(
            f"{place} has a shape of {n_values:,} values, which as {datatype} take "
            f"{'at least ' * is_text}{needed:,} bytes, but its binary_data_size is {len(raw):,}."
        )


def unpacked_numbers(raw: memoryview, datatype: str) -> Array:
    stored = np.frombuffer(raw, NUMBER_TYPES[datatype])
    if datatype == "BF16":
        return (stored.astype(np.uint32) << 16).view(np.float32)
    return stored != 0 if datatype == "BOOL" else stored


def unpacked_texts(raw: memoryview, n_values: int, place: str) -> list[Any]:
    """Each is its length in four bytes, and then its UTF-8."""
    texts: list[str] = []
    end = 0
    while len(texts) < n_values and (start := end + _LENGTH.size) <= len(raw):
        if (end := start + _LENGTH.unpack_from(raw, end)[0]) > len(raw):
            break
        try:
            texts.append(str(raw[start:end], "utf-8"))
        except UnicodeError:
            raise malformed(f"{place} value {len(texts)} is not UTF-8 text.") from None
    if len(texts) < n_values or end != len(raw):
        raise malformed(
            f"The {len(raw):,} bytes of {place} must be exactly {n_values:,} values, as its shape says: "
            "each a length in four bytes, little-endian, and then so many bytes."
        )
    return texts


def malformed(message: str) -> Invalid:
    return Invalid(message, code="invalid_tensor")
