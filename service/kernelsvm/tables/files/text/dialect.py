"""Delimited text cut into cells, with the line that each record starts on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from kernelsvm.lazy import cached_property
from kernelsvm.tables.files.grids.record import Record
from kernelsvm.tables.files.unpacking import LINE_END

_NEWLINE = re.compile("\n")


@dataclass(frozen=True)
class Dialect:
    """A space as `separator` stands for any run of spaces and tabs.

    Quotes follow RFC 4180, except that one which encloses no whole cell is an ordinary character. Python's
    `csv` would instead read on to the next quote, taking in all the rows between.
    """

    separator: str
    multiline: bool = True
    quote: str = '"'

    def records(self, text: str, offset: int = 0, line: int = 1, *, empty: bool = False) -> Iterator[Record]:
        """Every record that has a value, or the `empty` ones too. A blank line has no cells."""
        search = (LINE_END if "\r" in text else _NEWLINE).search  # One character is found far faster.
        while offset < len(text):
            stop = end.start() if (end := search(text, offset)) else len(text)
            raw, stray, n_lines = text[offset:stop], False, 1
            if self.quote in raw:
                cells, stop, stray = self._quoted(text, offset)
                n_lines += len(LINE_END.findall(text, offset, stop))
            elif self.separator == " " or not raw:
                cells = raw.split()
            else:
                cells = list(map(str.strip, raw.split(self.separator)))
            after = stop + (2 if text.startswith("\r\n", stop) else 1)
            if empty or any(cells):
                yield Record(line, cells, offset, stray, after, line + n_lines)
            line, offset = line + n_lines, after

    def _quoted(self, text: str, offset: int) -> tuple[list[str], int, bool]:
        cells, stray = [], False
        while match := self._cell.match(text, offset):
            quoted, bare, separator = match.groups()
            cells.append((bare if quoted is None else quoted.replace(2 * self.quote, self.quote)).strip())
            stray = stray or (quoted is None and bare.startswith(self.quote))
            offset = match.end()
            if not separator:
                break
        return cells, offset, stray

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        q, ends = self.quote, "" if self.multiline else r"\r\n"
        quoted = rf"{q}((?:[^{q}{ends}]++|{q}{q})*+){q}"
        if self.separator == " ":
            return re.compile(rf"[ \t]*+(?:{quoted}(?![^ \t\r\n])|([^ \t\r\n]*+))[ \t]*+(?=([^\r\n])?)")
        mark = re.escape(self.separator)
        return re.compile(rf" *+(?:{quoted} *+(?![^{mark}\r\n])|([^{mark}\r\n]*+))({mark})?")
