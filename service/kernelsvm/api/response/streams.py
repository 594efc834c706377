"""Replies that grow with the rows. A long one is sent as it is written, and is never held whole."""

from collections.abc import Iterator
from itertools import chain
from types import GeneratorType
from typing import Any

import numpy as np
from flask import Response

from kernelsvm.api.response.replies import as_json, json_reply

# A shorter reply goes in one piece, with its length.
_WHOLE_BYTES = 2**20
_CHUNK_BYTES = 2**17
_PIECE_VALUES = 2**14
# A list of no more may hold parts of the reply, and not rows.
_FEW = 8


def rows_reply(body: dict[str, Any]) -> Response:
    """JSON, in which a generator stands for a list."""
    return stream(_pieces(body), "application/json") if _is_long(body) else json_reply(body)


def stream(pieces: Iterator[bytes], content_type: str) -> Response:
    chunks, head = _joined(pieces), bytearray()
    for chunk in chunks:
        head += chunk
        if len(head) > _WHOLE_BYTES:
            return Response(chain([bytes(head)], chunks), content_type=content_type)
    return Response(bytes(head), content_type=content_type)


def _joined(pieces: Iterator[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for piece in pieces:
        chunk += piece
        if len(chunk) >= _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def _is_long(value: Any) -> bool:
    kind = type(value)
    if kind is np.ndarray:
        return bool(value.size > _PIECE_VALUES)
    if kind is dict:
        return any(map(_is_long, value.values()))
    if kind is list:
        return len(value) > _PIECE_VALUES or (len(value) <= _FEW and any(map(_is_long, value)))
    return kind is GeneratorType


def _pieces(value: Any) -> Iterator[bytes]:
    if not _is_long(value):
        yield as_json(value)
    elif isinstance(value, dict):
        for at, (name, item) in enumerate(value.items()):
            yield (b"," if at else b"{") + as_json(name) + b":"
            yield from _pieces(item)
        yield b"}"
    else:
        yield b"["
        for at, pieces in enumerate(_items(value)):
            yield b"," * (at > 0)
            yield from pieces
        yield b"]"


def _items(values: Any) -> Iterator[Iterator[bytes]]:
    """A list's items without its brackets: one at a time, or a run of them with their commas."""
    if isinstance(values, GeneratorType):
        return (_pieces(item) if type(item) is GeneratorType else iter([as_json(item)]) for item in values)
    if _is_long(values[0]) or len(values) <= _FEW:
        return map(_pieces, values)
    step = _PIECE_VALUES // (values[:1].size if isinstance(values, np.ndarray) else 1)
    return (iter([as_json(values[at : at + step])[1:-1]]) for at in range(0, len(values), step))
