"""A file as a source of rows: which format it has, and so which reader gets it."""

import codecs
import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, replace

from kernelsvm.errors import Invalid, Unreadable, UnsupportedFormat
from kernelsvm.tables.files.arff import is_arff, read_arff
from kernelsvm.tables.files.json_text import is_json, read_json
from kernelsvm.tables.files.npy import read_npy
from kernelsvm.tables.files.options import FileOptions
from kernelsvm.tables.files.parquet import read_parquet
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.svmlight import is_svmlight, read_svmlight
from kernelsvm.tables.files.text.delimited import read_delimited
from kernelsvm.tables.files.unpacking import count_lines, decoded, decompressed, only_member, read_member
from kernelsvm.tables.files.workbooks.reader import COMPOUND_FILE, ZIP, is_workbook, read_workbook
from kernelsvm.tables.limits import DEFAULT_LIMITS, Limits
from kernelsvm.tables.table import ANYTHING, Expected, Table

_BINARY_READERS = dict.fromkeys(("xlsx", "xlsb", "xls", "ods"), read_workbook) | {
    "parquet": read_parquet,
    "npy": read_npy,
}
_TEXT_READERS: dict[str, Callable[[str, Reading], Table]] = {
    "csv": read_delimited,
    "tsv": read_delimited,
    "json": read_json,
    "jsonl": read_json,
    "svmlight": read_svmlight,
    "arff": read_arff,
}
_SIGNATURES = {ZIP: "xlsx", COMPOUND_FILE: "xls", b"PAR1\x15": "parquet", b"\x93NUMPY": "npy"}
_NOT_READ = {
    b"%PDF-": "a PDF",
    b"\x80\x04\x95": "a pickle",
    b"\x80\x05\x95": "a pickle",
    b"<?xml": "XML",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
_CONTROLS = re.compile(rb"[\x01-\x08\x0e-\x1a]")
_UTF_16_AND_32 = (codecs.BOM_LE, codecs.BOM_BE, codecs.BOM_UTF32_BE)
_CHARSET = re.compile(r'charset="?([\w-]+)', re.IGNORECASE)
_CURL_DEFAULT = "application/x-www-form-urlencoded"


@dataclass(frozen=True)
class FileRows:
    """The file `data`, sent as `field`.

    The content decides the format, since names and content types are often wrong: Windows calls a CSV
    `application/vnd.ms-excel`. They count only where the content fits several formats.
    """

    data: bytes
    field: str = "X"
    content_type: str | None = None
    filename: str | None = None
    options: FileOptions = FileOptions()  # noqa: RUF009 (it is frozen)
    limits: Limits = DEFAULT_LIMITS

    def read(self, expected: Expected = ANYTHING) -> Table:
        return self._unpacked()._read(expected)

    def _unpacked(self) -> "FileRows":
        if (data := decompressed(self.data, self.limits, self.field)).startswith(ZIP):
            reading = Reading(self.field, self.options, self.limits)
            with reading.parsing("a workbook or a zip archive"), zipfile.ZipFile(io.BytesIO(data)) as archive:
                reading.require_within_limit(sum(each.file_size for each in archive.infolist()))
                if not is_workbook(archive):
                    member = only_member(archive, reading)
                    data = decompressed(read_member(archive, member), self.limits, self.field)
                    return replace(self, data=data, filename=member.filename)
        return replace(self, data=data)

    def _read(self, expected: Expected) -> Table:
        data = self.data
        reading = Reading(self.field, self._options(data), self.limits, expected)
        if not data:
            raise reading.no_rows()
        kind = self.options.format or self._signed_format(data)
        if kind in _BINARY_READERS:
            table = _BINARY_READERS[kind](data, reading)
        elif self._may_be_stripped(data):
            table = self._read_one_line(decoded(data, reading), reading)
        else:
            table = self._read_text(decoded(data, reading), reading)
        return replace(table, warnings=tuple(reading.warnings), limits=self.limits)

    def _options(self, data: bytes) -> FileOptions:
        options = self.options
        if options.format == "tsv" and not options.separator:
            options = replace(options, separator="\t")
        charset = _CHARSET.search(self.content_type or "")
        # Clients claim UTF-8 by habit, and a byte-order mark knows better than they do.
        marked = json.detect_encoding(data) != "utf-8"
        if charset and not (options.encoding or marked or charset[1].lower() in ("utf-8", "utf8")):
            options = replace(options, encoding=charset[1])
        return options

    def _signed_format(self, data: bytes) -> str | None:
        for signature, called in _NOT_READ.items():
            if data.startswith(signature):
                message = f"{self.field} is {called}, which cannot be read. Save the table as CSV or xlsx."
                raise UnsupportedFormat(message, field=self.field)
        kind = next((kind for signature, kind in _SIGNATURES.items() if data.startswith(signature)), None)
        is_binary = len(_CONTROLS.findall(head := data[:4096])) > max(2, len(head) // 25)
        if is_binary and not (kind or self._options(data).encoding or data.startswith(_UTF_16_AND_32)):
            raise UnsupportedFormat(
                f"{self.field} is in no format that can be read. Send delimited text, JSON, svmlight, ARFF, "
                "a workbook, Parquet or .npy. If it is text, set encoding.",
                field=self.field,
            )
        return kind

    def _read_text(self, text: str, reading: Reading) -> Table:
        self.limits.check_values(self.field, 0, count_lines(text))
        return _TEXT_READERS[self.options.format or self._text_format(text, reading.expected)](text, reading)

    def _text_format(self, text: str, expected: Expected) -> str:
        if self.options.separator:
            return "csv"
        if is_arff(text):
            return "arff"
        if is_json(text):
            return "json"
        name = (self.filename or "").lower().removesuffix(".gz")
        said_delimited = name.endswith((".csv", ".tsv")) or "csv" in (self.content_type or "")
        return "svmlight" if is_svmlight(text, said_delimited, expected) else "csv"

    def _may_be_stripped(self, data: bytes) -> bool:
        from_curl = (self.content_type or _CURL_DEFAULT).startswith(_CURL_DEFAULT) and not self.filename
        return from_curl and b"\n" not in data and b"\r" not in data

    def _read_one_line(self, text: str, reading: Reading) -> Table:
        """One line may be one row to predict, or a whole table that lost its line ends."""
        advice = (
            "The file is all on one line. curl -d strips line ends: send it with --data-binary @FILE instead."
        )
        try:
            table = self._read_text(text, reading)
        except (Invalid, Unreadable) as error:
            raise type(error)(f"{error.message} {advice}", code=error.code, field=self.field) from error
        expected = reading.expected.n_columns
        joined = expected is None or table.n_columns > max(expected + 1, 2 * expected - 2)
        if joined and table.n_rows == 1 and not is_json(text):
            raise reading.invalid("no_line_ends", f"has one row of {table.n_columns} values. {advice}")
        return table
