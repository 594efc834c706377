import gzip
import re

import pytest

from kernelsvm.errors import Invalid, Unreadable
from kernelsvm.tables import Encoding
from kernelsvm.tables.files.text import delimited
from tests.tables.files.support import cells, codes, read, values, zipped

NAMES = ("city", "price", "count")
ROWS = "Zürich,1234.5,3\nOslo,-2.25,\nOslo,7,12\n"
MEANT = [["Zürich", 1234.5, 3], ["Oslo", -2.25, None], ["Oslo", 7, 12]]


def semicolons(text):
    return text.replace(",", ";")


SAVED = {
    "clean": lambda t: t,
    "semicolons": semicolons,
    "tabs": lambda t: t.replace(",", "\t"),
    "pipes": lambda t: t.replace(",", " | "),
    "runs of spaces": lambda t: t.replace(",\n", ",?\n").replace(",", "   "),
    "decimal commas": lambda t: semicolons(t).replace(".", ","),
    "thousands points": lambda t: semicolons(t).replace(".", ",").replace("1234", "1.234"),
    "thousands commas": lambda t: t.replace("1234.5", '"1,234.5"'),
    "currency": lambda t: re.sub(r"(h|o),", r"\1,$", t),
    "crlf": lambda t: t.replace("\n", "\r\n"),
    "cr": lambda t: t.replace("\n", "\r"),
    "no last line end": str.rstrip,
    "byte-order mark": lambda t: t.encode("utf-8-sig"),
    "utf-16": lambda t: t.encode("utf-16"),
    "utf-16 with no mark": lambda t: t.encode("utf-16-be"),
    "utf-32": lambda t: t.encode("utf-32"),
    "decomposed accents": lambda t: t.replace("ü", "u\u0308"),
    "gzip": lambda t: gzip.compress(t.encode()),
    "title": lambda t: "Prices, by city\n\n" + t,
    "padded title": lambda t: "Prices,,\n,,\n" + t,
    "export details": lambda t: "Exported,2024-01-31\nRows,3\n\n" + t,
    "group names": lambda t: "Place,Sales,Sales\n" + t,
    "units": lambda t: t.replace("count\n", "count\n,EUR,pieces\n"),
    "totals": lambda t: t + "Total,1239.25,15\n",
    "footnote": lambda t: t + "\nSource: our books\n",
    "comments": lambda t: "# made by hand\n" + t + "# end\n",
    "commented header": lambda t: "# " + t,
    "sep line": lambda t: "sep=~\n" + t.replace(",", "~"),
    "zip": lambda t: zipped({"prices.csv": t, "README.txt": "Prices", "__MACOSX/._prices.csv": "?"}),
    "doubled carriage returns": lambda t: t.replace("\n", "\r\r\n"),
    "apostrophes for quotes": lambda t: re.sub(r"[^\W\d]+", r"'\g<0>'", t),
    "empty last cells left out": lambda t: t.replace(",\n", "\n") if t.count("\n") > 4 else t,
    "padded footnote": lambda t: t + ",,\nSource: our books,,\n",
    "footnote with a comma": lambda t: t + "\nSource: our books, page 3\n",
    "empty rows": lambda t: t.replace("\n", "\n  \n,,\n"),
    "bare separators below": lambda t: t + ",,\n,,\n",
    "empty columns": lambda t: "".join(f",{line},,\n" for line in t.splitlines()),
    "separator after data only": lambda t: re.sub(r"(?<!count)\n", ",\n", t),
    "padding": lambda t: t.replace(",", " , "),
    "all quoted": lambda t: re.sub(r"[^,\n]+", r'"\g<0>"', t),
    "space before quotes": lambda t: re.sub(r"[^,\n]+", r' "\g<0>"', t),
}


@pytest.mark.parametrize("repeats", [1, 100], ids=["short", "long enough for Arrow"])
@pytest.mark.parametrize("names", [(), ["PRICE"]], ids=["unaided", "with a name"])
@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(way, names, repeats):
    table = read(SAVED[way]("city,price,count\n" + ROWS * repeats), names=names)
    assert (table.names, values(table)) == (NAMES, MEANT * repeats)


def test_a_clean_file_has_no_warnings_and_each_guess_has_one():
    clean = "city,price,count\n" + ROWS
    assert codes(read(clean)) == []
    for way in "title", "units", "totals", "footnote", "padded footnote":
        assert len(codes(read(SAVED[way](clean)))) == 1, way


@pytest.mark.parametrize("above", ["", "Prices\n\n"])
def test_a_file_without_a_header_keeps_its_first_row(above):
    table = read(above + ROWS)
    assert (table.names, values(table)) == (None, MEANT)
    assert "no_header" in codes(table)


@pytest.mark.parametrize(
    ("text", "hints", "names", "n_rows"),
    [
        ("ham\thi there\nspam\tbuy now\nham\tbye\n", {}, None, 3),
        ("label\ttext\nspam\tbuy now\nham\tbye\n", {}, ("label", "text"), 2),
        ("hi there\nbuy now\n", {"n_columns": 1}, None, 2),
        ("text\nbuy now\nsee you, then\nbye\nok\n", {"n_columns": 1, "names": ["text"]}, ("text",), 4),
        ("a,2019,2020\n1,2,3\n", {}, ("a", "2019", "2020"), 1),
        ("0,1,2\n0.5,1.5,1\n", {}, ("0", "1", "2"), 1),
        ("0,1,2\n3,4,5\n", {"names": ["0"]}, None, 2),
        (",a,b\n0,1,2\n", {}, ("column 0", "a", "b"), 1),
        ("#,a,b\n1,2,3\n", {}, ("#", "a", "b"), 1),
        ("# a b\n1 2\n3 4\n", {}, ("a", "b"), 2),
        ("#f00,1\nred,2\n", {}, None, 2),
        ("a\tb\n1\t\n\t2\n", {}, ("a", "b"), 2),
        ("text\nhi, you\nbye, then\n", {"n_columns": 1, "names": ["text"]}, ("text",), 2),
        ("NA,2,?\n1,2,3\n", {}, None, 2),
        ("1,,,,\n1,2,3,4,5\n", {}, None, 2),
        ("price\n1,5\n2,5\n", {}, ("price",), 2),
        ("a,b\n1,2\n", {"header": False}, None, 2),
        ("1,2\n3,4\n", {"header": True}, ("1", "2"), 1),
        ("x,y\n\na,b\n1,2\n", {"header": 3}, ("a", "b"), 1),
    ],
)
def test_header_is_told_from_data(text, hints, names, n_rows):
    table = read(text, **hints)
    assert (table.names, table.n_rows) == (names, n_rows)


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("a,b,y\n1,2,0,7\n", "ragged_rows", "line 2 must have 3 values"),
        ("a,b\n1,5,2,5,0\n1,5,2,5,1\n", "ragged_rows", "line 2 must have 2 values"),
        ("1,2\n1,2,3\n4,5,6\n", "ragged_rows", "line 2 must have 2 values"),
        ('a,b\n"x\ny",1\n' + "x,2\n" * 300 + "3\n", "ragged_rows", "line 304"),
        ("abc,2,7\n1,2,3\n4,5,6\n", "ambiguous_header", "line 1 .*header=true"),
        ("a;b\n1;2\n1,234;3\n", "ambiguous_decimal", "line 3, column 'a' holds '1,234'.*decimal"),
        ("a;b\n950;2\n1.190;3\n", "ambiguous_decimal", "line 3, column 'a' holds '1.190'.*decimal"),
        pytest.param("1," * 100_001, "too_many_columns", "line 1", id="too wide"),
        ("a,a\n1,2\n", "duplicate_column", "'a'"),
        ("a,b\n", "no_rows", "at least one row"),
        ("", "no_rows", "at least one row"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_line(text, code, words):
    with pytest.raises(Invalid, match=words) as caught:
        values(read(text))
    assert caught.value.code == code


def test_decimal_mark_is_settled_by_the_option_or_by_any_row():
    text = "a;b\n" + "1,234;3\n" * 3000
    assert values(read(text, decimal=","))[0] == values(read(text + "1;2,5\n"))[0] == [1.234, 3]
    assert values(read(text, decimal="."))[0] == [1234, 3]
    assert codes(Encoding.fit(read('a,b\n"1,234",3\n'))) == ["decimal_guessed"]


@pytest.mark.parametrize(
    ("last", "hints", "first"),
    [("", {"decimal": ","}, 1190), ("", {"decimal": "."}, 1.19), ("1;2,5", {}, 1190), ("1;2.5", {}, 1.19)],
)
def test_a_doubtful_point_among_semicolons_is_read_once_it_is_settled(last, hints, first):
    assert values(read("a;b\n1.190;3\n950;4\n" + last, **hints))[:2] == [[first, 3], [950, 4]]


@pytest.mark.parametrize("n_rows", [3, 300])
def test_a_cell_knows_its_line(n_rows):
    table = read("Title\n\na,b,c\n\n,,\n" + "1,2,3\n" * n_rows)
    assert table.cells(1).locate(n_rows - 1)[1] == f"X line {n_rows + 5}, column 'b'"


def test_stray_quotes_take_in_no_rows():
    table = read('ham\t"Hi\nspam\tbye"\nham\t"Yes" he said\n')
    assert cells(table) == [["ham", '"Hi'], ["spam", 'bye"'], ["ham", '"Yes" he said']]
    assert "stray_quotes" in codes(read('y\ttext\nham\t"Hi\nspam\tbye"\nham\tok\n'))


@pytest.mark.parametrize("n_columns", [None, 3])
@pytest.mark.parametrize("text", ["a,b,y\n1,2,0\n3,4,1\n", "1,2,0\n3,4,1\n", "+1 1:2 3:4\n-1 1:3 2:1\n"])
def test_line_ends_stripped_by_curl_are_named(text, n_columns):
    with pytest.raises(Invalid, match="--data-binary"):
        read(text.replace("\n", ""), n_columns=n_columns, content_type="application/x-www-form-urlencoded")


def test_one_row_by_curl_is_a_row():
    assert values(read("1,2,3", n_columns=3, content_type=None)) == [[1, 2, 3]]


def test_another_encoding_comes_from_the_option_or_the_content_type():
    data = "город,n\nОмск,1\n".encode("cp1251")  # noqa: RUF001
    assert read(data, encoding="cp1251").names[0] == "город"
    assert read(data, content_type="text/csv; charset=windows-1251").names[0] == "город"
    with pytest.raises(Unreadable, match=r"line 3 .*encoding"):
        read("a,b\nüü,1\n".encode() + b"\xfc,2\n")


@pytest.mark.parametrize(
    "option",
    [{"format": "doc"}, {"separator": ";;"}, {"header": 0}, {"encoding": "zlib"}],
)
def test_a_wrong_option_is_named(option):
    with pytest.raises(Invalid, match=f"^{next(iter(option))} must be"):
        read("a\n1\n", **option)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "odd", ["7,8", " 7\t,8\x1f", '"7,""",8', '"7\n7",8', "# note", ",", "", "\ufeff7,\xa08"]
)
def test_a_file_read_in_pieces_is_the_file_read_record_by_record(monkeypatch, end, odd):
    text = end.join(["a,b", *(f"{at},1" for at in range(300)), *[odd, "5,6"] * 20, ""])
    with monkeypatch.context() as patch:
        patch.setattr(delimited, "_in_bulk", lambda *_: None)
        expected = read(text)
    for size in (7, 10, 64):
        monkeypatch.setattr(delimited, "_PIECE_CHARACTERS", size)
        found = read(text)
        assert (cells(found), found.warnings) == (cells(expected), expected.warnings)
