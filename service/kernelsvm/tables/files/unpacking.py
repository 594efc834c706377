"""From the bytes that were sent to a file's own: gzip and zip. From those to text."""

import gzip
import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath

from kernelsvm.allowance import joined, take_memory
from kernelsvm.errors import Unreadable, UnsupportedFormat, shown
from kernelsvm.tables.files.options import FileOptions
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.limits import Limits

_WIDE_LINE_END = re.compile(r"\0[\r\n]|[\r\n]\0")  # UTF-16 would pass for UTF-8 but for these.
LINE_END = re.compile(r"\r\n|\r|\n")


def decompressed(data: bytes, limits: Limits, field: str = "X") -> bytes:
    """`data` with gzip undone, or as it is if it is not gzip."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    reading = Reading(field, FileOptions(), limits)

    def blocks() -> Iterator[bytes]:
        with reading.parsing("gzip"), gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
            while block := stream.read(1 << 20):
                reading.require_within_limit(stream.tell())
                yield block

    return joined(blocks())


def only_member(archive: zipfile.ZipFile, reading: Reading) -> zipfile.ZipInfo:
    """The one table in a zip. What an operating system adds does not count, and nor does a read-me."""
    paths = {each: PurePosixPath(each.filename) for each in archive.infolist() if not each.is_dir()}
    files = [
        each for each, path in paths.items() if not path.name.startswith(".") and "__MACOSX" not in path.parts
    ]
    tables = [each for each in files if not paths[each].name.lower().startswith(("readme", "licen"))]
    if len(tables) != 1:
        names = shown([each.filename for each in tables[:20]], 200)
        message = f"{reading.field} is a zip archive, which must hold one table, and holds {names}."
        raise UnsupportedFormat(f"{message} Send the table alone.", field=reading.field)
    return tables[0]


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than its stated size. `archive.read` would first unpack all that there really is."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("Other methods unpack without a bound.")
    take_memory(2 * member.file_size)
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)


def decoded(data: bytes, reading: Reading) -> str:
    """The file's text, with accents composed so that equal words compare equal."""
    # Despite its home, this tells UTF-8, UTF-16 and UTF-32 apart in any text.
    encoding = reading.options.encoding or json.detect_encoding(data)
    # One wide character widens all, and composing accents makes a copy.
    take_memory(len(data) * (1 if data.isascii() else 8 if b"\xf0" in data else 4))
    try:
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
    except UnicodeDecodeError as error:
        raise _not_text(
            error.object[: error.start].decode(error.encoding, "replace"), encoding, reading
        ) from None
    if "\0" in text and (nul := _WIDE_LINE_END.search(text)):
        raise _not_text(text[: nul.start()], encoding, reading)
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _not_text(before: str, encoding: str, reading: Reading) -> Unreadable:
    return reading.unreadable(
        f"line {len(lines_of(before))} is not valid {encoding.removesuffix('-sig')} text. Save the file as "
        "UTF-8, or set encoding: cp1252 for a CSV from a Western Excel, cp1251, shift_jis..."
    )


def count_lines(text: str) -> int:
    """About as many as `lines_of` would give, without making them."""
    return max(text.count("\n"), text.count("\r") if "\r" in text else 0)


def lines_of(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves form feeds and Unicode's separators inside their line."""
    return LINE_END.split(text) if "\r" in text else text.split("\n")
