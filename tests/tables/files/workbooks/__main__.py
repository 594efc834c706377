"""Writes this folder's workbooks again, by programs that share no code with their readers.

It needs LibreOffice, and SheetJS (`npm install xlsx`) for the format that LibreOffice cannot write:

    python -m tests.tables.files.workbooks
"""

import datetime
import subprocess
import tempfile
from pathlib import Path

from tests.tables.files.support import Shown, workbook

HERE = Path(__file__).parent
ROWS = [
    ["Harvest"],
    [],
    ["kind", "grams", "share", "code", "day", "took", "ripe"],
    [
        "apple",
        1.234,
        Shown(0.85, "0%"),
        Shown(1, "00"),
        datetime.date(2024, 1, 31),
        datetime.timedelta(1.5),
        True,
    ],
    [
        "pear",
        170,
        Shown(0.025, "0.0%"),
        Shown(12, "00"),
        datetime.date(2024, 2, 1),
        datetime.timedelta(2),
        False,
    ],
]
_SHEETJS = """const XLSX = require("xlsx"), [from, to] = process.argv.slice(1);
XLSX.writeFile(XLSX.readFile(from, {cellNF: true}), to, {bookSST: true, compression: true});"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder, "fruit.xlsx")).write_bytes(workbook(Notes=[["Read me"]], Data=ROWS))
        for ending in ("xls", "ods"):
            subprocess.run(
                ["soffice", "--headless", "--convert-to", ending, "--outdir", HERE, source], check=True
            )
        subprocess.run(["node", "-e", _SHEETJS, source, HERE / "fruit.xlsb"], check=True)
