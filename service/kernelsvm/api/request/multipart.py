"""Splits a multipart/form-data body into its parts."""

from io import BytesIO
from typing import NamedTuple

from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder, NeedData

from kernelsvm.allowance import take_memory
from kernelsvm.errors import Unreadable

_MAX_PARTS = 100


class Part(NamedTuple):
    name: str
    data: bytes
    content_type: str | None = None
    filename: str | None = None


def split(body: bytes, boundary: str) -> list[Part]:
    """Unlike Flask's `request.form`, this keeps each part's bytes, and refuses a body that is cut short."""
    found: list[tuple[Field | File, BytesIO]] = []
    take_memory(3 * len(body))  # The decoder's buffer, its copy of a part, and ours.
    try:
        decoder = MultipartDecoder(boundary.encode("ascii"))
        decoder.receive_data(body)
        decoder.receive_data(None)
        while not isinstance(event := decoder.next_event(), Epilogue | NeedData):
            if isinstance(event, Field | File):
                found.append((event, BytesIO()))
            elif isinstance(event, Data):
                found[-1][1].write(event.data)
            if len(found) > _MAX_PARTS:
                raise ValueError
    except ValueError:
        message = (
            f"The multipart body is cut short, lacks its boundary, or has over {_MAX_PARTS} parts. "
            "Let the client write the Content-Type, as curl -F file=@data.csv does."
        )
        raise Unreadable(message, code="invalid_multipart") from None
    return [
        Part(
            head.name or "",
            data.getvalue(),
            head.headers.get("Content-Type"),
            getattr(head, "filename", None),
        )
        for head, data in found
    ]
