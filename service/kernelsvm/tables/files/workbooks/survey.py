"""What calamine does not tell of a sheet: its size, before it is loaded, and how its numbers are shown."""

import re
import zipfile
from dataclasses import dataclass, field
from functools import lru_cache
from xml.etree import ElementTree

from kernelsvm.tables.files.unpacking import read_member

# A number format matters where it shows another value than the stored one. Any other look is a least number
# of digits, as in the code 007.
PERCENT = -1
_BUILT_IN = {9: "0%", 10: "0.00%"}
_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')


@dataclass
class Survey:
    """A sheet is loaded as a full rectangle, so one far cell in a small file could exhaust memory."""

    name: str | None
    height: int = 0
    width: int = 0
    text_bytes: int = 0  # A text that repeats is stored once, and copied into each of its cells.
    looks: dict[tuple[int, int], int] = field(default_factory=dict)  # By row and column, counted from 0.


@lru_cache(256)
def look_of(code: str) -> int:
    """Of a number format: `PERCENT`, the digits that it pads to, or 0."""
    bare = _LITERAL.sub("", code[:255]).partition(";")[0]
    return PERCENT if "%" in bare else len(bare) if re.fullmatch("00{1,19}", bare) else 0


def style_looks(format_ids: list[int], codes: dict[int, str]) -> dict[int, int]:
    """By the position of each style that has one."""
    looks = (look_of(codes.get(each) or _BUILT_IN.get(each, "")) for each in format_ids)
    return {style: look for style, look in enumerate(looks) if look}


class Parts:
    """A zipped workbook's files. As in calamine, letter case and the kind of slash do not matter."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self.members = {each.filename.lower().replace("\\", "/"): each for each in archive.infolist()}
        if len(self.members) < len(archive.infolist()):
            raise ValueError("Two files have one name.")

    def read(self, name: str) -> bytes:
        """Empty if there is no such file."""
        member = self.members.get(name.lower())
        return read_member(self._archive, member) if member else b""

    def targets(self, workbook: str) -> dict[str, str]:
        """The file that each of a workbook's relationships points to."""
        links = ElementTree.fromstring(self.read(f"xl/_rels/{workbook}.rels"))
        paths = {link.attrib["Id"]: link.attrib["Target"].lower().lstrip("/") for link in links}
        return {name: path if path.startswith("xl/") else f"xl/{path}" for name, path in paths.items()}
