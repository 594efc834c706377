"""Inputs that once ended in something other than a clear refusal."""

import json
import subprocess
import sys

import pytest

from kernelsvm.errors import OverLimit
from kernelsvm.tables import Limits
from kernelsvm.tables.files import FileRows
from tests.fuzz import samples

CELL = b"<c><v>1</v></c>"


def sheet(rows):
    xml = b"<worksheet><sheetData>%s</sheetData></worksheet>" % b"".join(rows)
    return FileRows(samples.zipped({"xl/worksheets/sheet1.xml": xml}), limits=Limits(max_cells=100_000))


@pytest.mark.parametrize(
    "rows",
    [
        [b"<row>%s</row>" % (CELL * 500), b"<row>%s</row>" % CELL * 499],
        [b'<row><c r="SF1"><v>1</v></c></row>', b"<row/>" * 498, b"<row>%s</row>" % CELL],
        [b'<row r="1">%s</row>' % (b"<c/><!--</row>-->" * 499 + CELL), b'<row r="500">%s</row>' % CELL],
        [b'<row r="1"><c r="A1"><v>1</v></c><c r="B1"r="SF500"><v>1</v></c></row>'],
    ],
    ids=["no places", "empty rows", "comments", "no space"],
)
def test_a_sheet_is_measured_however_it_states_the_places_of_its_cells(rows):
    with pytest.raises(OverLimit, match="is 500 x 500"):
        sheet(rows).read()


def test_a_sheet_that_states_no_places_is_read():
    table = sheet([b"<row>%s</row>" % (CELL * 3)] * 1000).read()
    assert (table.n_rows, table.n_columns) == (1000, 3)


@pytest.mark.parametrize("whole", [2**64, -(2**63) - 1])
def test_a_whole_number_beyond_64_bits_is_a_float_beside_a_nan_too(server, whole):
    server.post("/train", {"model": "wholes", "X": [{"a": 0}, {"a": 1}], "y": [0, 1], "wait": 200})
    body = {"model": "wholes", "X": [{"a": float("nan"), "id": whole}], "keep": ["id"]}
    reply = server.post("/predict", data=json.dumps(body))
    assert reply.status_code == 200, reply.text
    assert reply.json()["kept"] == {"id": [float(whole)]}


def test_a_parquet_column_that_contradicts_its_schema_does_not_end_the_process():
    damaged = samples.PARQUET[3].replace(b"element\x005\x02", b"element\x006\x02")
    code = "import sys; from kernelsvm.tables.files import FileRows; FileRows(sys.stdin.buffer.read()).read()"
    run = subprocess.run([sys.executable, "-c", code], input=damaged, capture_output=True)
    assert run.returncode == 1
    assert b"Unreadable: X cannot be read as Parquet" in run.stderr
