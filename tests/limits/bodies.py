"""One table as a request in every format, quickly enough for millions of cells."""

import gzip
import io
import struct
from functools import cached_property
from typing import NamedTuple

import numpy as np
import orjson
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet
import xlwt

from tests.tables.files.support import npy, zipped

WIDTH, N_CATEGORIES = 20, 900
WORKBOOKS = ("xlsx", "xlsb", "xls", "ods")
NUMBERS_ONLY = ("npy", "svmlight", "tensor")
FORMATS = (
    *("json", "records", "jsonl", "csv", "csv_gzip", "csv_form", "spaces", "arff", "parquet"),
    *NUMBERS_ONLY,
    *WORKBOOKS,
)
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


class Request(NamedTuple):
    path: str
    body: bytes | None
    headers: dict


def numbers(n_rows, width=WIDTH, digits=4):
    values = np.random.default_rng(0).normal(size=(width, n_rows)).round(digits)
    return {f"x{at}": column for at, column in enumerate(values)}


def mixed(n_rows):
    """Numbers, some with gaps or a unit; categories, one of them with many; dates; and free text."""
    random = np.random.default_rng(0)
    columns = numbers(n_rows, 4) | {"gaps": np.where(random.random(n_rows) < 0.1, None, 1.5)}
    columns["mass"] = np.char.add(random.uniform(1, 900, n_rows).round(2).astype(str), "kg")
    for name, count in (("few", 5), ("many", N_CATEGORIES)):
        columns[name] = np.char.add("kind", (np.arange(n_rows) % count).astype(str))
    columns["when"] = random.integers(10**9, 17 * 10**8, n_rows).astype("datetime64[s]").astype(str)
    return columns


class Table:
    def __init__(self, columns):
        self.columns, self.names = columns, list(columns)

    def request(self, kind, model, route="/predict", query=""):
        if kind == "tensor":
            return self._tensor(model)
        headers = {"Content-Type": "application/octet-stream"}
        if kind == "csv_form":
            headers["Content-Type"] = "multipart/form-data; boundary=part"
        return Request(f"{route}?model={model}{query}", getattr(self, kind)(), headers)

    @cached_property
    def rows(self):
        return list(zip(*(column.tolist() for column in self.columns.values()), strict=True))

    @property
    def matrix(self):
        return np.column_stack(list(self.columns.values()))

    def json(self):
        return orjson.dumps({"X": self.rows, "columns": self.names})

    def records(self):
        return orjson.dumps({"X": [dict(zip(self.names, row, strict=True)) for row in self.rows]})

    def jsonl(self):
        return b"\n".join(orjson.dumps(dict(zip(self.names, row, strict=True))) for row in self.rows)

    def csv(self, **options):
        return self._written(pa.csv.write_csv, write_options=pa.csv.WriteOptions(**options))

    def csv_gzip(self):
        return gzip.compress(self.csv(), 1)

    def csv_form(self):
        head = b'--part\r\nContent-Disposition: form-data; name="file"; filename="rows.csv"\r\n\r\n'
        return head + self.csv() + b"\r\n--part--\r\n"

    def spaces(self):
        """Such text is read line by line."""
        lines = (" ".join("NA" if cell is None else str(cell) for cell in row) for row in self.rows)
        return "\n".join([" ".join(self.names), *lines]).encode()

    def arff(self):
        kinds = {name: "string" if each.dtype.kind == "U" else "real" for name, each in self.columns.items()}
        head = "".join(f"@attribute {name} {kind}\n" for name, kind in kinds.items())
        return f"@relation rows\n{head}@data\n".encode() + self.csv(include_header=False)

    def parquet(self):
        return self._written(pa.parquet.write_table)

    def npy(self):
        return npy(self.matrix)

    def svmlight(self):
        line = "0 " + " ".join(f"{at + 1}:%r" for at in range(len(self.names)))
        return "\n".join(line % row for row in self.rows).encode()

    def xlsx(self):
        def cell(place, value):
            if isinstance(value, str):
                return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
            return "" if value is None else f'<c r="{place}"><v>{value}</v></c>'

        rows = (
            f'<row r="{at}">{"".join(cell(f"{chr(65 + j)}{at}", each) for j, each in enumerate(row))}</row>'
            for at, row in enumerate([self.names, *self.rows], 1)
        )
        sheets = '<sheets><sheet name="rows" sheetId="1" r:id="a"/></sheets>'
        book = f'<workbook xmlns:r="{_RELATIONS}">{sheets}</workbook>'
        return _workbook("xml", book, f"<worksheet><sheetData>{''.join(rows)}</sheetData></worksheet>")

    def xlsb(self):
        def cell(at, value):
            if isinstance(value, str):
                return _record(6, struct.pack("<II", at, 0) + _wide(value))
            return b"" if value is None else _record(5, struct.pack("<IId", at, 0, value))

        size = _record(148, struct.pack("<4I", 0, len(self.rows), 0, len(self.names) - 1))
        rows = (
            _record(0, struct.pack("<I13x", at)) + b"".join(map(cell, range(len(row)), row))
            for at, row in enumerate([self.names, *self.rows])
        )
        sheet = b"".join([_record(129), size, _record(145), *rows, _record(146), _record(130)])
        listed = _record(156, struct.pack("<II", 0, 1) + _wide("a") + _wide("rows"))
        return _workbook("bin", b"".join([listed, _record(144), _record(157), _record(132)]), sheet)

    def xls(self):
        book, file = xlwt.Workbook(), io.BytesIO()
        sheet = book.add_sheet("rows")
        for at, row in enumerate([self.names, *self.rows]):
            for column, value in enumerate(row):
                sheet.write(at, column, value)
        book.save(file)
        return file.getvalue()

    def ods(self):
        def cell(value):
            if isinstance(value, str):
                text = f"<text:p>{value}</text:p>"
                return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
            number = "" if value is None else f' office:value-type="float" office:value="{value}"'
            return f"<table:table-cell{number}/>"

        rows = "".join(
            f"<table:table-row>{''.join(map(cell, row))}</table:table-row>"
            for row in [self.names, *self.rows]
        )
        spaces = " ".join(
            f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
            for name in ("office", "table", "text")
        )
        table = f'<table:table table:name="rows">{rows}</table:table>'
        return zipped(
            {
                "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
                "META-INF/manifest.xml": "<manifest/>",
                "content.xml": f"<office:document-content {spaces}>{table}</office:document-content>",
            }
        )

    def _tensor(self, model):
        raw = self.matrix.tobytes()
        shape, size = [len(raw) // 8 // len(self.names), len(self.names)], {"binary_data_size": len(raw)}
        head = orjson.dumps(
            {"inputs": [{"name": "X", "shape": shape, "datatype": "FP64", "parameters": size}]}
        )
        return Request(
            f"/v2/models/{model}/infer", head + raw, {"Inference-Header-Content-Length": str(len(head))}
        )

    def _written(self, write, **options):
        file = io.BytesIO()
        write(pa.table(self.columns), file, **options)
        return file.getvalue()


def _workbook(suffix, book, sheet):
    def links(kind, target):
        link = f'<Relationship Id="a" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        return f"<Relationships>{link}</Relationships>"

    return zipped(
        {
            "_rels/.rels": links("officeDocument", f"xl/workbook.{suffix}"),
            f"xl/workbook.{suffix}": book,
            f"xl/_rels/workbook.{suffix}.rels": links("worksheet", f"worksheets/sheet1.{suffix}"),
            f"xl/worksheets/sheet1.{suffix}": sheet,
        }
    )


def _record(kind, content=b""):
    """Of .xlsb, for up to 127 bytes."""
    return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(content)]) + content


def _wide(text):
    return struct.pack("<I", len(text)) + text.encode("utf-16-le")


def train_models(server):
    """`numbers` and `mixed`, for the tables of those names."""
    for model, columns in (("numbers", numbers(300)), ("mixed", mixed(3 * N_CATEGORIES))):
        y = (columns["x0"] > 0).astype(int).tolist()
        X, types = orjson.loads(Table(columns).json()), {"many": "category"} if model == "mixed" else {}
        reply = server.post("/train", X | {"model": model, "y": y, "column_types": types, "wait": 200})
        assert reply.status_code == 201, reply.text
