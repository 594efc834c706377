"""Files that other programs write, and those that must be refused and not garbled."""

import datetime
import re
import struct
import uuid

import pyarrow as pa
import pytest

from kernelsvm.errors import Invalid, OverLimit, Unreadable, UnsupportedFormat
from kernelsvm.tables import Dataset
from kernelsvm.tables.decoding import decode
from kernelsvm.tables.files import FileRows
from tests.reading.conftest import parquet
from tests.tables.files.support import cells, read, unzipped, values, workbook, zipped
from tests.tables.files.workbooks.__main__ import HERE, ROWS


@pytest.mark.parametrize("repeats", [2, 300])
@pytest.mark.parametrize(("separator", "quote"), [(" ", '"'), ("\t", '"'), (",", '"'), ("\t", ""), (" ", "")])
def test_rs_write_table_has_a_header_that_is_one_name_short(separator, quote, repeats):
    text = '"grams" "kind"\n' + "".join(f'"{n + 1}" 150 "apple"\n' for n in range(repeats))
    data = Dataset.read(FileRows(text.replace(" ", separator).replace('"', quote).encode()), target="kind")
    assert (data.rows.numbers.tolist(), data.y.tolist()) == ([[150]] * repeats, ["apple"] * repeats)


def test_rs_write_table_of_one_row():
    assert cells(read('"grams" "kind"\n"1" 150 "apple"')) == [["1", "150", "apple"]]


@pytest.mark.parametrize("text", ["a,y\n1,5,p\n2,5,q\n", "city n\nNew York 5\nSan Jose 3\n"])
def test_a_separator_inside_a_value_does_not_pass_for_row_names(text):
    with pytest.raises(Invalid, match="line 2 must have 2 values"):
        read(text)


def test_header_true_settles_a_header_with_a_number_in_it():
    assert read("country,2015,since\nA,10.5,2013\nB,20.5,2010\n", header=True).names == (
        "country",
        "2015",
        "since",
    )


@pytest.mark.parametrize(
    "body",
    ["apple;150;\napple;170", "apple;150;\napple;170\n", "apple;150\napple;170;\n", "apple;150\napple;170\n"],
)
def test_a_row_may_omit_its_empty_last_cells(body):
    assert values(read("kind;grams;extra\n" + body)) == [["apple", 150, None], ["apple", 170, None]]


def test_a_note_may_be_omitted_though_the_other_rows_have_one():
    assert cells(read("kind;grams;note\napple;150;ripe\napple;170\n"))[1] == ["apple", "170", None]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("kind;grams;note\napple;150;ripe\napple;17", "line 3 .* cut off"),
        ("kind;grams;note\napple;150;\napple", "line 3 .* cut off"),
        ("kind,grams\napple,\npear,170\nSource: our books\n", "line 4 must have 2 values"),
        ("a,b,y\n1,2,0\n3,1\n5,6,1\n", "line 3 must have 3 values"),
    ],
)
def test_a_row_that_was_cut_off_or_lost_a_value_is_refused(text, words):
    with pytest.raises(Invalid, match=words):
        read(text)


@pytest.mark.parametrize("units", ["-,$,,", ",$,%,", "-,(kg),[m/s],-"])
def test_a_row_of_units_with_gaps_is_skipped(train, units):
    text = f"item,price,count,y\n{units}\ntea,1.5,2,p\ncake,9,3,q\n"
    assert values(read(text)) == [["tea", 1.5, 2, "p"], ["cake", 9, 3, "q"]]
    assert train(text, target="y").labels(text) == ["p", "q"]


@pytest.mark.parametrize(
    "inner",
    [b"a,b\n1,2\n", workbook(Data=[["a", "b"], [1, 2]]), parquet({"a": [1], "b": [2]})],
    ids=["csv", "xlsx", "parquet"],
)
def test_a_zip_may_hold_one_table(inner):
    assert values(read(zipped({"data/": "", "data/table": inner, "data/.DS_Store": "?"}))) == [[1, 2]]
    with pytest.raises(UnsupportedFormat, match=r"'train', 'test'"):
        read(zipped({"train": inner, "test": inner}))


@pytest.mark.parametrize("ending", ["xls", "xlsb", "ods"])
def test_other_workbooks_read_as_xlsx_does(ending):
    theirs, ours = (
        Dataset.read(FileRows(data), target="kind")
        for data in ((HERE / f"fruit.{ending}").read_bytes(), workbook(Data=ROWS))
    )
    assert theirs.y.tolist() == ["apple", "pear"]
    assert theirs.rows.numbers.tolist() == ours.rows.numbers.tolist()
    assert ours.rows.numbers[0].tolist() == [1.234, 85, 1, 0, 19753, 129_600, 1]


def changed(ending, name, change):
    parts = unzipped((HERE / f"fruit.{ending}").read_bytes())
    content = change(parts[name])
    assert content != parts[name]
    return zipped(parts | {name: content})


@pytest.mark.parametrize(
    "data",
    [
        changed("ods", "content.xml", lambda xml: re.sub(rb'("16384")/>', rb'\1 office:value="1"/>', xml)),
        changed("ods", "content.xml", lambda xml: xml.replace(b">pear<", b'><text:s text:c="2000000000"/><')),
        changed(
            "xlsb",
            "xl/worksheets/sheet2.bin",
            lambda data: data.replace(
                b"\x92\x01\x00",
                b"\x00\x04"
                + struct.pack("<I", 10**6)
                + b"\x02\x0c"
                + struct.pack("<III", 16_000, 0, 6)
                + b"\x92\x01\x00",
            ),
        ),
    ],
    ids=["repeated cells", "repeated spaces", "a far cell"],
)
def test_a_small_workbook_that_would_load_large_is_over_the_limit(data):
    with pytest.raises(OverLimit):
        read(data)


def test_an_xls_whose_sectors_form_a_loop_is_damaged():
    data = bytearray((HERE / "fruit.xls").read_bytes())
    (sector,) = struct.unpack_from("<i", data, 60)  # Of the table that chains the short sectors.
    struct.pack_into("<i", data, 512 * (sector + 1) + 4, 0)
    with pytest.raises(Unreadable, match="damaged") as refusal:
        read(bytes(data))
    assert "loop" in str(refusal.value.__cause__)


ODD_COLUMNS = {
    "uuid": pa.array([uuid.UUID(int=n).bytes for n in (1, 2)], pa.uuid()),
    "binary": pa.array([b"\xff\x00", b"\xfe\x00"]),
    "fixed binary": pa.array([b"\xff\x00", b"\xfe\x00"], pa.binary(2)),
    "large binary": pa.array([b"\xff", b"\xfe"], pa.large_binary()),
    "nanoseconds": pa.array([1, 2], pa.duration("ns")),
    "far dates": pa.array([3_000_000, -800_000], pa.date32()),
    "far times": pa.array([3 * 10**14, 4 * 10**14], pa.timestamp("ms", "UTC")),
}


@pytest.mark.parametrize("name", ODD_COLUMNS)
def test_parquets_rarer_types_are_read_or_ignored(train, name):
    data = parquet({name: ODD_COLUMNS[name], "x": [0.0, 0.0], "y": ["p", "q"]})
    assert list(train(data, target="y", ignore=name).columns) == ["x"]
    model = train(data, target="y")
    assert model.labels(data, keep=name) == ["p", "q"]
    read_in = Dataset.read(FileRows(data), target="y")
    assert model.scores(decode(read_in.encoding, read_in.rows)) == pytest.approx(model.scores(data))


def test_a_date_past_9999_keeps_its_day():
    data = parquet({"on": ODD_COLUMNS["far dates"], "at": [datetime.time(6), None]})
    assert Dataset.read(FileRows(data), labelled=False).rows.numbers[:, 0].tolist() == [3_000_000, -800_000]


@pytest.mark.parametrize("encoding", ["cp1252", "cp1251", "shift_jis", "mac-roman"])
def test_text_that_is_not_unicode_is_refused_with_its_line_and_the_option(encoding):
    word = {"cp1251": "Омск", "shift_jis": "東京"}.get(encoding, "Zürich")
    data = f"city,n\nOslo,1\n{word},2\n".encode(encoding)
    for content_type in ("text/csv", "text/csv; charset=utf-8"):
        with pytest.raises(Unreadable, match=r"line 3 .* set encoding"):
            read(data, content_type=content_type)
    assert cells(read(data, encoding=encoding))[1][0] == word


def test_utf_16_that_shows_no_sign_of_it_is_not_garbled():
    with pytest.raises(Unreadable, match="set encoding"):
        read("名前,n\na,1\n".encode("utf-16-le"))


def test_utf_7_is_no_encoding_for_a_table(client):
    reply = client.post("/predict?model=first&encoding=utf-7", data="0,+2AA-")
    assert (reply.status_code, reply.json["errors"][0]["field"]) == (422, "encoding")
