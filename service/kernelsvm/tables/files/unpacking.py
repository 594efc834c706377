"""From the bytes that were sent to text: gzip, encodings, and what copying leaves around a table."""

import codecs
import gzip
import io
import re
import unicodedata

from kernelsvm.errors import UnsupportedFormat
from kernelsvm.tables.files.options import FileOptions
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.limits import Limits

LINE_END = re.compile(r"\r\n|\r|\n")
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a]")
_OPENING_FENCE = re.compile(r"\s*```\w*[ \t]*(?=[\r\n])")
_SNIFF = 4096


def decompressed(data: bytes, limits: Limits, field: str = "X") -> bytes:
    """`data` with gzip undone, or as it is if it is not gzip."""
    if not data.startswith(b"\x1f\x8b"):
        return data
    reading = Reading(field, FileOptions(), limits)
    unpacked = io.BytesIO()
    with reading.parsing("gzip"), gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
        while block := stream.read(1 << 20):
            reading.require_within_limit(unpacked.tell() + len(block))
            unpacked.write(block)
    return unpacked.getvalue()


def decoded(data: bytes, reading: Reading) -> str:
    """The file's text, with accents composed so that equal words compare equal."""
    encoding = reading.options.encoding or _evident_encoding(data)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        _require_text(data[:_SNIFF].decode(encoding or "latin-1", "replace"), reading)
        text = _windows_text(data, error, reading, may_guess=encoding is None)
    _require_text(text[:_SNIFF], reading)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if fence := _OPENING_FENCE.match(text):
        text = "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def count_lines(text: str) -> int:
    """About as many as `lines_of` would give, without making them."""
    return max(text.count("\n"), text.count("\r") if "\r" in text else 0)


def lines_of(text: str) -> list[str]:
    """Unlike `str.splitlines`, this leaves form feeds and Unicode's separators inside their line."""
    return LINE_END.split(text) if "\r" in text else text.split("\n")


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    head = data[:_SNIFF]
    for encoding, high, low in ("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2]):
        if high.count(0) > len(high) / 2 > 8 * low.count(0):
            return encoding
    return None


def _windows_text(data: bytes, error: UnicodeDecodeError, reading: Reading, may_guess: bool) -> str:
    lenient = data.decode("utf-8", "replace")
    n_damaged = lenient.count("\ufffd")
    n_sound = len(lenient) - len(lenient.encode("ascii", "ignore")) - n_damaged
    # Text that is mostly sound UTF-8 is damaged UTF-8: another encoding would garble all of it.
    if may_guess and n_damaged > n_sound:
        text = data.decode("cp1252", "replace")
        if "\ufffd" not in text:
            message = "is not UTF-8, and was read as Windows-1252. If letters look wrong, set encoding."
            reading.warn("encoding_guessed", message)
            return text
    line = len(lines_of(data[: error.start].decode(error.encoding, "replace")))
    raise reading.unreadable(
        f"line {line} is not valid {error.encoding} text. Save the file as UTF-8, "
        "or set encoding (cp1252, cp1251, shift_jis...)."
    )


def _require_text(head: str, reading: Reading) -> None:
    if len(_CONTROLS.findall(head)) > max(2, len(head) // 25):
        message = (
            f"{reading.field} is in no format that can be read. Send CSV or other delimited text, JSON, "
            "JSON Lines, svmlight, ARFF, xlsx, Parquet or .npy, as it is or in gzip."
        )
        raise UnsupportedFormat(message, field=reading.field)
