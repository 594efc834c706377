"""One line of a grid."""

from typing import NamedTuple


class Record(NamedTuple):
    """Stripped `cells`, from character `offset` on. `stray`: one opens with an unmatched quote.

    What follows it starts at character `end`, on `end_line`.
    """

    line: int
    cells: list[str]
    offset: int = 0
    stray: bool = False
    end: int = 0
    end_line: int = 0

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def is_comment(self) -> bool:
        return bool(self.cells) and self.cells[0].startswith("#") and "#N/A" not in self.cells[0]
