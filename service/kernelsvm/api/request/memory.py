"""Allocators keep what was freed, so one large request would leave a web worker large for good."""

import ctypes
import gc

from flask import Response, after_this_request, g

# Of a body as it was sent. Gzip or Parquet may hold many times as much.
_LARGE_BYTES = 2**23


def note_body(n_bytes: int) -> None:
    """After a large body, memory goes back to the system once the reply is sent."""
    if n_bytes >= _LARGE_BYTES:
        g.large_body = True
        after_this_request(_give_back_on_close)


def give_back_if_large() -> None:
    """For a request that has read its rows and will now wait, while a fit needs the room."""
    if "large_body" in g:
        _give_back()


def _give_back_on_close(reply: Response) -> Response:
    reply.call_on_close(_give_back)
    return reply


def _give_back() -> None:
    import pyarrow as pa

    gc.collect()  # A cycle, as in a traceback, may still hold the rows.
    pa.default_memory_pool().release_unused()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # Only glibc has it.
        trim(0)
