"""HTTP's content codings, beyond the gzip that a body's content gives away."""

import io
import zlib

from flask import Response, request

from kernelsvm.errors import Unreadable
from kernelsvm.tables import Limits

_PIECE_BYTES = 2**20
_WINDOW_BITS = {"gzip": 16 + zlib.MAX_WBITS, "deflate": zlib.MAX_WBITS}
# A shorter reply fits one packet as it is.
_COMPRESS_FROM_BYTES = 1024


def inflated(data: bytes, limits: Limits) -> bytes:
    """A body in HTTP's `deflate`, which is zlib's format."""
    stream, unpacked = zlib.decompressobj(), io.BytesIO()
    try:
        # In pieces, because zlib copies the input that it has not yet used at every call.
        for start in range(0, len(data), _PIECE_BYTES):
            rest = data[start : start + _PIECE_BYTES]
            while not stream.unused_data and (block := stream.decompress(rest, _PIECE_BYTES)):
                limits.check_unpacked("The body", unpacked.tell() + len(block))
                unpacked.write(block)
                rest = stream.unconsumed_tail
        is_whole = stream.eof and not stream.unused_data
    except zlib.error:
        is_whole = False
    if not is_whole:
        raise Unreadable("The body cannot be read as deflate: it is damaged, cut short or of another format.")
    return unpacked.getvalue()


def compressed(reply: Response) -> Response:
    """In the coding that the request accepts, if it is long enough to gain by that."""
    if (reply.content_length or 0) >= _COMPRESS_FROM_BYTES:
        reply.headers["Vary"] = "Accept-Encoding"
        if coding := request.accept_encodings.best_match(_WINDOW_BITS):
            reply.set_data(zlib.compress(reply.get_data(), 1, _WINDOW_BITS[coding]))
            reply.headers["Content-Encoding"] = coding
    return reply
