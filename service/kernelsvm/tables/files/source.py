"""A file as a source of rows: which format it has, and so which reader gets it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from kernelsvm.errors import Invalid, Unreadable, UnsupportedFormat
from kernelsvm.tables.files.arff import is_arff, read_arff
from kernelsvm.tables.files.arrays import read_npy, read_parquet
from kernelsvm.tables.files.delimited import read_delimited
from kernelsvm.tables.files.json_text import is_json, read_json
from kernelsvm.tables.files.options import FileOptions
from kernelsvm.tables.files.reading import Reading
from kernelsvm.tables.files.svmlight import is_svmlight, read_svmlight
from kernelsvm.tables.files.unpacking import count_lines, decoded, decompressed
from kernelsvm.tables.files.workbook import read_workbook
from kernelsvm.tables.limits import DEFAULT_LIMITS, Limits
from kernelsvm.tables.table import Table

_BINARY_READERS = {"xlsx": read_workbook, "parquet": read_parquet, "npy": read_npy}
_TEXT_READERS: dict[str, Callable[[str, Reading], Table]] = {
    "csv": read_delimited,
    "tsv": read_delimited,
    "json": read_json,
    "jsonl": read_json,
    "svmlight": read_svmlight,
    "arff": read_arff,
}
_SIGNATURES = {b"PK\x03\x04": "xlsx", b"PAR1\x15": "parquet", b"\x93NUMPY": "npy"}
_NOT_READ = {
    b"\xd0\xcf\x11\xe0": "an .xls or password-protected workbook",
    b"%PDF-": "a PDF",
    b"\x80\x04\x95": "a pickle",
    b"\x80\x05\x95": "a pickle",
    b"<?xml": "XML",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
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

    def read(
        self, *, n_rows: int | None = None, n_columns: int | None = None, names: Sequence[str] = ()
    ) -> Table:
        data = decompressed(self.data, self.limits, self.field)
        reading = Reading(self.field, self._options(data), self.limits, n_rows, n_columns, names)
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
        marked = data.startswith((b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"))
        if charset and not (options.encoding or marked or charset[1].lower() in ("utf-8", "utf8")):
            options = replace(options, encoding=charset[1])
        return options

    def _signed_format(self, data: bytes) -> str | None:
        for signature, called in _NOT_READ.items():
            if data.startswith(signature):
                message = f"{self.field} is {called}, which cannot be read. Save the table as CSV or xlsx."
                raise UnsupportedFormat(message, field=self.field)
        return next((kind for signature, kind in _SIGNATURES.items() if data.startswith(signature)), None)

    def _read_text(self, text: str, reading: Reading) -> Table:
        self.limits.check_values(self.field, 0, count_lines(text))
        return _TEXT_READERS[self.options.format or self._text_format(text)](text, reading)

    def _text_format(self, text: str) -> str:
        if self.options.separator:
            return "csv"
        if is_arff(text):
            return "arff"
        if is_json(text):
            return "json"
        name = (self.filename or "").lower().removesuffix(".gz")
        said_delimited = name.endswith((".csv", ".tsv")) or "csv" in (self.content_type or "")
        return "svmlight" if is_svmlight(text, said_delimited) else "csv"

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
        expected = reading.n_columns
        joined = expected is None or table.n_columns > max(expected + 1, 2 * expected - 2)
        if joined and table.n_rows == 1 and not is_json(text):
            raise reading.invalid("no_line_ends", f"has one row of {table.n_columns} values. {advice}")
        return table
