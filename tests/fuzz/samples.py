"""Sound inputs of every kind, for the mutations to start from."""

import datetime
import decimal
import gzip
import io
import json

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from tests.kernels.cases import KERNELS as NUMBER_KERNELS
from tests.tables.files.support import npy, workbook
from tests.tables.files.support import zipped as zipped_files
from tests.tables.files.workbooks.__main__ import HERE as FOLDER

KERNELS = [
    *NUMBER_KERNELS.values(),
    "precomputed",
    {"type": "rbf", "gamma": "median", "columns": ["a", "colour"]},
    {"type": "spectrum", "k": 2},
    {"type": "weighted_degree", "degree": 3, "columns": ["dna"]},
    {"type": "subsequence", "k": 2, "decay": 0.5},
    {"type": "sum", "kernels": ["spectrum", "rbf"], "weights": "learn"},
    {"type": "sum", "kernels": ["linear", "rbf"], "weights": "learn"},
    {"type": "formula", "formula": 'x["a"] * y["a"] + min(x[-3], y[-3]) / s', "params": {"s": 2}},
]
FORMULAS = [
    *(kernel["formula"].encode() for kernel in KERNELS if "formula" in kernel),
    b"acos(dot(x, y) / norm(x) / norm(y)) + max(1, 2e-3)^-1",
    b"(x[0] - x[1])**2",
    b"sin(x[1:3]) * mean(x)",
]
BODIES = [
    b'{"X": [[1, -0, -0.0], [0.1, 1e22, 1E-23]], "Y" : [ [9007199254740993] ], "model": "a"}',
    b'{"X":[[0.000000000000000000001234567890123456789,1.7976931348623157e+270,2.2250738585072011e-250]]}',
    b'{"k": {"X": [[1]]}, "X": [[9999999999999999999,\n4503599627370497.5],\t[1e0001, -1.5]\r], "y": "}"}',
]
DELIMITED = [
    b"a,b,label\n1,2.5,x\n3,NA,y\n-4e2,,x\n",
    b'Report of May\n\nid;eur;day;label\r\n1;"1.234,50 \xe2\x82\xac";31.01.2020;1\r\n2;3,5%;01.02.2020;0\r\n',
    b'text\tok\tlabel\n"a ""b""\nc"\tyes\t1\nd e f\tno\t2\n',
    b"# note\n 1  2   0\n 3  4.5 1\n",
    b"```\n| a | b | label |\n|---|---|---|\n| 1 | $2,000 | x |\n| (3) | $4 | y |\n```",
    b",t,u,label\n0,2020-01-02T03:04:05+01:00,1/2/2020 3:04 PM,0.5\n1,2021-03-04 05:06,13/2/2020,1.5\n",
    b"sep=;\nn\xe9e;label\n3 Jan 2020;a\nFeb 4, 2021;b\nTotal;2\n",
    "a,label\né,1\nü,2\n".encode("utf-16"),
]
JSON = [
    b'{"a": 1, "b": "x", "label": true}\n{"a": NaN, "b": null, "label": false}\n',
    b'{"a": {"b": 1.5}, "c": [1, 2], "label": "x"}\n{"a": {"b": 2}, "c": [3, 4], "label": "y"}',
    b"[1, 2, 0]\n[3, 4.5, 1]\n",
    b'[{"t": "2020-01-02", "n": "1.5", "label": 1}, {"t": "2021-03-04", "n": 2, "label": 2}]',
    b'{"columns": ["a", "label"], "data": [[1, "x"], [2, "y"]]}',
    b'["acgt", "ggta"]',
]
SVMLIGHT = [b"+1 1:0.5 3:-2e3 # note\n-1 qid:4 2:1\n0\n", b"1.5 0:1 70:2\n2.5 4:1\n", b"a 2:1 1:2\r\nb 3:1"]
ARFF = [
    b"% note\n@relation r\n@attribute a numeric\n@attribute 'b c' {x,'y z'}\n@attribute s string\n"
    b'@attribute d date "yyyy-MM-dd"\n@attribute label {p,q}\n@data\n'
    b"1,x,'it\\'s',2020-01-02,p\n?,'y z',\"b\",2021-03-04,q\n",
    b"@RELATION r\n@ATTRIBUTE a REAL\n@ATTRIBUTE b INTEGER\n@ATTRIBUTE label {0,1}\n"
    b"@DATA\n{0 1.5, 2 1}\n{1 3}\n",
]
_DAY = datetime.datetime(2020, 1, 2, 3, 4)
_SHEET = [["a", "day", "span", "label"], [1.5, _DAY, datetime.timedelta(1), "x"], ["2,5", None, True, "y"]]
WORKBOOKS = [workbook(first=_SHEET), workbook(notes=[["see data"]], data=[[1, 2], [3, 4]])]
OTHER_WORKBOOKS = {path.suffix[1:]: path.read_bytes() for path in sorted(FOLDER.glob("fruit.*"))}
ZIP = [zipped_files({"a.csv": DELIMITED[0], "README": "a"})]
GZIP = [gzip.compress(data, level, mtime=0) for data in (DELIMITED[0], JSON[0], ARFF[1]) for level in (0, 9)]
NPY = [
    npy(np.arange(6.0).reshape(3, 2)),
    npy(np.asfortranarray(np.arange(6, dtype=">i2").reshape(2, 3))),
    npy(np.array([["1", "a"], ["2", "é"]])),
    npy(np.array([[b"1", b"a"], [b"2", b"b"]])),
    npy(np.eye(2, dtype=bool)),
    npy(np.array([(1, 2, "x"), (3, 4, "y")], [("a", "<f2"), ("t", "<M8[D]"), ("label", "<U2")])),
]


def _parquet(columns, **options):
    pq.write_table(pa.table(columns | {"label": [0, 1, 0]}), saved := io.BytesIO(), **options)
    return saved.getvalue()


_PLAIN = {"compression": "none", "store_schema": False, "write_statistics": False}
PARQUET = [
    _parquet({"a": [1.5, None, 3], "s": ["x", "y", "x"], "ok": [True, False, None]}, **_PLAIN),
    _parquet({"t": [_DAY] * 3, "d": [_DAY.date()] * 3, "h": [_DAY.time()] * 3, "b": [b"x"] * 3}, **_PLAIN),
    _parquet({"n": [decimal.Decimal("1.5")] * 3, "s": ["x", "y", "z"]}, use_dictionary=False, **_PLAIN),
    _parquet({"l": [[1], [2, 3], []], "o": [{"a": "x"}] * 3}, row_group_size=2, **_PLAIN),
    _parquet({"c": pa.array(["x", "y", "x"]).dictionary_encode(), "span": [datetime.timedelta(1)] * 3}),
    _parquet(
        {"s": ["abc", "abd", "b"]},
        use_dictionary=False,
        column_encoding={"s": "DELTA_BYTE_ARRAY", "label": "DELTA_BINARY_PACKED"},
        data_page_version="2.0",
        **_PLAIN,
    ),
]


def kernels():
    return [json.dumps(kernel).encode() for kernel in KERNELS]


WORKBOOK_PARTS = {
    "xl/worksheets/sheet1.xml": b'<worksheet><dimension ref="A1:C3"/><sheetData>'
    b'<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>day</t></is></c>'
    b'<c r="C1" t="s"><v>1</v></c></row>'
    b'<row r="2"><c r="A2"><f>2</f><v>2</v></c><c r="B2" s="1"><v>43832.5</v></c><c t="b"><v>1</v></c></row>'
    b'<row><c r="A3" s="2"><v>1.5</v></c><c t="d"><v>2020-01-02</v></c><c t="e"><v>#N/A</v></c></row>'
    b"</sheetData></worksheet>",
    "xl/sharedStrings.xml": b'<sst count="2" uniqueCount="2"><si><t>a</t></si>'
    b"<si><r><t>la</t></r><r><t>b&#101;_x006C_</t></r></si></sst>",
    "xl/styles.xml": b'<styleSheet><numFmts count="1"><numFmt numFmtId="164" formatCode="[h]:mm"/></numFmts>'
    b'<cellXfs count="3"><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/></cellXfs></styleSheet>',
    "xl/workbook.xml": b'<workbook xmlns:r="r"><workbookPr date1904="0"/>'
    b'<sheets><sheet name="data" sheetId="1" state="visible" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": b'<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml" '
    b'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',
    "_rels/.rels": b'<Relationships><Relationship Id="a" Target="xl/workbook.xml" Type='
    b'"http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>',
}


def zipped(changed):
    """The workbook of `WORKBOOK_PARTS`, with other XML for the parts that `changed` names."""
    return zipped_files(WORKBOOK_PARTS | changed)
