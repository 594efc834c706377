"""Strict JSON replies, their compression, and the headers that name a model."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import orjson
from flask import Response, request
from werkzeug.datastructures import Headers

from kernelsvm.errors import Notice

_WINDOW_BITS = {"gzip": 16 + zlib.MAX_WBITS, "deflate": zlib.MAX_WBITS}
# A shorter reply fits one packet as it is.
_COMPRESS_FROM_BYTES = 1024


def _plain(value: Any) -> Any:
    """What orjson cannot write directly: arrays of text, and arrays that are not contiguous."""
    if isinstance(value, np.ndarray):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} is not JSON")


class _Whole(Response):
    def __init__(self, body: bytes, status: int, content_type: str) -> None:
        """Werkzeug would search the headers for each that it sets."""
        self.headers, self.status_code, self.direct_passthrough = Headers(), status, False
        self.response, self._on_close = [body], []
        self.headers.add("Content-Type", content_type)
        self.headers.add("Content-Length", str(len(body)))

    def __call__(self, environ: Any, start_response: Any) -> Iterable[bytes]:
        """A plain 200 needs none of the repairs for which Werkzeug copies and searches the headers."""
        if self.status_code != 200 or environ["REQUEST_METHOD"] == "HEAD" or self._on_close:
            return super().__call__(environ, start_response)
        start_response(self.status, self.headers.to_wsgi_list())
        return self.iter_encoded()


def as_json(value: Any) -> bytes:
    """NumPy arrays are written without a Python object for each number."""
    return orjson.dumps(value, _plain, orjson.OPT_SERIALIZE_NUMPY)


def json_reply(body: Any, status: int = 200, content_type: str = "application/json") -> Response:
    return _Whole(as_json(body), status, content_type)


def name_model(reply: Response, model: str, version: int) -> None:
    reply.headers["Kernelsvm-Model"] = model
    reply.headers["Kernelsvm-Version"] = str(version)


def warnings_json(notices: Iterable[Notice]) -> list[dict[str, str]]:
    return [notice._asdict() for notice in notices]


def result_json(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A result's fields, but for those that are None: its task lacks them, or nobody asked."""
    body = {name: value for name, value in fields.items() if value is not None}
    return body | {"warnings": warnings_json(fields["warnings"])}


def compressed(reply: Response) -> Response:
    """In the coding that the request accepts, if it is long enough to gain by that."""
    if reply.is_streamed or (reply.content_length or 0) >= _COMPRESS_FROM_BYTES:
        reply.headers["Vary"] = "Accept-Encoding"
        if coding := request.accept_encodings.best_match(_WINDOW_BITS):
            chunks = _compressing(reply.iter_encoded(), coding)
            if reply.is_streamed:
                reply.response = chunks
            else:
                reply.set_data(b"".join(chunks))
            reply.headers["Content-Encoding"] = coding
    return reply


def _compressing(chunks: Iterable[bytes], coding: str) -> Iterator[bytes]:
    compressor = zlib.compressobj(1, wbits=_WINDOW_BITS[coding])
    yield from map(compressor.compress, chunks)
    yield compressor.flush()
