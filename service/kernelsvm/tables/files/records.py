"""Delimited text cut into cells, with the line that each record starts on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kernelsvm.tables.files.unpacking import LINE_END


class Record(NamedTuple):
    """Stripped `cells`, from character `offset` on. `stray`: one opens with an unmatched quote."""

    line: int
    cells: list[str]
    offset: int = 0
    stray: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_comment(self) -> bool:
        return self.cells[0] == "#" or (self.cells[0].startswith("#") and "#N/A" not in self.cells[0])


@dataclass(frozen=True)
class Dialect:
    """A space as `separator` stands for any run of spaces and tabs.

    Quotes follow RFC 4180, except that one which encloses no whole cell is an ordinary character. Python's
    `csv` would instead read on to the next quote, taking in all the rows between.
    """

    separator: str
    multiline: bool = True

    def records(self, text: str, offset: int = 0, line: int = 1) -> Iterator[Record]:
        """Every record that has a value."""
        while offset < len(text):
            end = LINE_END.search(text, offset)
            stop = end.start() if end else len(text)
            raw, stray, n_lines = text[offset:stop], False, 1
            if '"' in raw:
                cells, stop, stray = self._quoted(text, offset)
                n_lines += len(LINE_END.findall(text, offset, stop))
            elif self.separator == " ":
                cells = raw.split()
            else:
                cells = [cell.strip() for cell in raw.split(self.separator)]
            if any(cells):
                yield Record(line, cells, offset, stray)
            line += n_lines
            offset = stop + (2 if text.startswith("\r\n", stop) else 1)

    def _quoted(self, text: str, offset: int) -> tuple[list[str], int, bool]:
        cells, stray = [], False
        while match := self._cell.match(text, offset):
            quoted, bare, separator = match.groups()
            cells.append((bare if quoted is None else quoted.replace('""', '"')).strip())
            stray = stray or (quoted is None and bare.startswith('"'))
            offset = match.end()
            if not separator:
                break
        return cells, offset, stray

    @cached_property
    def _cell(self) -> re.Pattern[str]:
        inside = r'((?:[^"]++|"")*+)' if self.multiline else r'((?:[^"\r\n]++|"")*+)'
        if self.separator == " ":
            return re.compile(rf'[ \t]*+(?:"{inside}"(?![^ \t\r\n])|([^ \t\r\n]*+))[ \t]*+(?=([^\r\n])?)')
        mark = re.escape(self.separator)
        return re.compile(rf' *+(?:"{inside}" *+(?![^{mark}\r\n])|([^{mark}\r\n]*+))({mark})?')
