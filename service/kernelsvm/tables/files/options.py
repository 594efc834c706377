"""What a caller may say about a file, where its content leaves a doubt."""

import codecs
from dataclasses import dataclass

from kernelsvm.errors import Invalid, shown, suggestion
from kernelsvm.options.reading import FORMATS

# No text holds it, so every line is one cell.
ONE_COLUMN = "\x1f"
_SEPARATOR_WORDS = {
    "none": ONE_COLUMN,
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "\\t": "\t",
    "pipe": "|",
    "space": " ",
}
# Python's codecs also hold transforms, such as zlib and UTF-7, that are no way to save a table.
_ENCODING_FAMILIES = (
    "utf-8",
    "utf-16",
    "utf-32",
    "ascii",
    "cp",
    "iso8859",
    "mac-",
    "koi8",
    "shift_jis",
    "euc_",
    "gb",
    "big5",
)


@dataclass(frozen=True)
class FileOptions:
    """None leaves the matter to the content.

    `header` is whether there is one, or its line (counted from 1). `sheet` is a name, or a position counted
    from 0. `first_index` is the number of svmlight's first feature, 0 or 1. Unless `padded`, a program wrote
    the file, and empty rows at its end are rows too.
    """

    format: str | None = None
    separator: str | None = None
    header: bool | int | None = None
    encoding: str | None = None
    sheet: str | int | None = None
    first_index: int | None = None
    padded: bool = True

    def __post_init__(self) -> None:
        if self.format not in (None, *FORMATS):
            self._refuse("format", f"one of {', '.join(FORMATS)}", suggestion(str(self.format), FORMATS))
        if self.separator is not None:
            object.__setattr__(self, "separator", _SEPARATOR_WORDS.get(self.separator, self.separator))
            if len(self.separator) != 1 or self.separator in '"\r\n\0':
                self._refuse("separator", "one character, or comma, semicolon, tab, pipe, space or none")
        if type(self.header) is int and self.header < 1:
            self._refuse("header", "true, false, or the header's line counted from 1")
        if self.encoding is not None and not _is_encoding(self.encoding):
            self._refuse("encoding", "the name of a text encoding, such as utf-8, cp1252 or shift_jis")
        if self.first_index not in (None, 0, 1):
            self._refuse("first_index", "0 or 1")

    def _refuse(self, option: str, rule: str, hint: str = "") -> None:
        raise Invalid(f"{option} must be {rule}, got {shown(getattr(self, option))}.{hint}", field=option)


def _is_encoding(name: str) -> bool:
    try:
        return codecs.lookup(name).name.startswith(_ENCODING_FAMILIES)
    except (LookupError, ValueError):
        return False
