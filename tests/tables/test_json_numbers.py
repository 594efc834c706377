"""The scanner against the parser alone: the same floats, cells and errors, whatever is sent."""

import json
import math
import random
import struct
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import numpy as np
import orjson
import pytest

from kernelsvm.errors import Invalid
from kernelsvm.tables import JsonRows, NumberRows
from kernelsvm.tables.json import parsing
from kernelsvm.tables.json.scanner import scan_matrix

EDGES = (
    "0 -0 -0.0 -0e0 0e999 1E+2 1e-2 1.0 1e22 1e23 9007199254740992 9007199254740993 9007199254740995 "
    "9223372036854775807 -9223372036854775809 9999999999999999999 18446744073709551616 18446744073709551617 "
    "1e280 1e-280 1.7976931348623157e308 5e-324 1e-999 0.00000000000000000000000123 0.5000000000000000000 "
    "0.000000000000000000000 1e00001 1e18446744073709551617"
)
FAULTS = '01 -01 00 1. .5 - +1 1e 1e+ 1.e1 --1 1.2.3 0x1 1_0 1e999 NaN null true "1" [1] [] {} \f1 \uff11'
BODIES = [
    '{"X":@}',
    '{"model": "m", "X" : @ , "y": [1, 2.0], "Y":\n@}\n',
    '{"Y":@,"X":@}',
    '{"X":@,"X":@}',
    '{"X":@,"X":null}',
    '{"X":1,"X":@}',
    '{"X":@,"\\u0058":[[7]]}',
    '{"kernel":{"X":@},"X":@}',
    '{"X":{"X":@}}',
    '{"a\\"X":@}',
    '{"a":"\\"X":@"}',
    '{"X":@}{"X":@}',
    '{"X":@',
]


def load_object(data):
    return parsing.parse(data, "The body", arrays=parsing.X_AND_Y)


def whole_number(digits):
    return int(digits) if -(2**63) <= int(digits) < 2**64 else float(digits)


def without_repeats(pairs):
    if len(dict(pairs)) < len(pairs):
        raise Invalid("A key is there twice.", code="duplicate_key")
    return dict(pairs)


def by_other_parsers(data):
    """Python's takes NaN and infinity, and shows repeated keys."""
    json.loads(data)
    return json.loads(data, object_pairs_hook=without_repeats, parse_int=whole_number)


@pytest.fixture(autouse=True)
def scan_any_size(monkeypatch):
    monkeypatch.setattr(parsing, "_SCAN_FROM_BYTES", 0)


def number(rng):
    value = rng.gauss(0, 1) * 10.0 ** rng.choice([0, rng.randint(-25, 25), rng.randint(-250, 250)])
    halfway = (Decimal(value) + Decimal(math.nextafter(value, math.inf))) / 2
    whole = rng.randrange(10 ** rng.randint(1, 19))
    return rng.choice([repr(value), f"{value:.{rng.randint(0, 18)}E}", f"{halfway:.18e}", str(-whole)])


def rows_text(rng):
    def listed(items):
        spaces = ["", "", " ", "\r\n\t"]
        return "[" + ",".join(rng.choice(spaces) + item + rng.choice(spaces) for item in items) + "]"

    def cell():
        odd = rng.choices([None, EDGES, FAULTS], [85, 12, 3])[0]
        return rng.choice(odd.split(" ")) if odd else number(rng)

    width = rng.randint(1, 3)
    widths = [width if rng.random() < 0.9 else rng.randint(0, 4) for _ in range(rng.randint(1, 4))]
    return listed(listed([cell() for _ in range(each)]) for each in widths)


def body(rng):
    first, *rest = rng.choice(BODIES[:3] if rng.random() < 0.6 else BODIES).split("@")
    text = first + "".join(rows_text(rng) + part for part in rest)
    if rng.random() < 0.25:
        at = rng.randrange(1, len(text))
        text = text[:at] + rng.choice(["", *'[],}"-.e0 ']) + text[at + rng.randint(0, 1) :]
    return text.encode()


def as_table(value, columns):
    try:
        table = JsonRows(value, columns=columns).read()
    except Invalid as error:
        return error.code, error.message
    cells = [repr(table.read_column(at)) for at in range(table.n_columns)]
    return table.n_rows, table.names, cells, table.matrix is not None and table.matrix.tobytes()


def outcome(load, data, columns=None):
    try:
        fields = load(data).items()
    except json.JSONDecodeError:
        return "no JSON"
    except Invalid as error:
        return error.code
    return [(key, as_table(value, columns) if key in ("X", "Y") else repr(value)) for key, value in fields]


def test_any_body_reads_as_the_parser_alone_reads_it():
    rng, scanned = random.Random(0), 0
    for _ in range(6000):
        data, columns = body(rng), rng.choice([None, None, ["a", "b"]])
        expected = outcome(by_other_parsers, data, columns)
        assert outcome(load_object, data, columns) == expected, data
        scanned += isinstance(expected, list) and NumberRows in map(type, load_object(data).values())
    assert 1500 < scanned < 4500


@pytest.mark.parametrize("before", ["1, 2", "NaN, -Infinity", "1e999, 2"])
def test_a_fault_is_placed_in_the_text_as_it_was_sent(before):
    text = f'{{"X": [[1, 2]], "y": [{before}], "C": ?}}'
    with pytest.raises(orjson.JSONDecodeError) as fault:
        load_object(text.encode())
    assert fault.value.pos == text.index("?")


def test_numbers_are_rounded_as_python_rounds_them():
    rng, scanned = random.Random(1), 0
    for text in (number(rng) for _ in range(30_000)):
        if found := scan_matrix(f"[[{text}]]}}".encode(), 0):
            assert found[0].tobytes() == struct.pack("d", float(text)), text
            scanned += 1
    assert scanned > 29_000  # It leaves exact ties to the parser.


def test_threads_share_nothing():
    matrices = np.random.default_rng(2).normal(size=(32, 200, 10))
    with ThreadPoolExecutor(4) as pool:
        bodies = list(pool.map(load_object, (orjson.dumps({"X": each.tolist()}) for each in matrices)))
    np.testing.assert_array_equal([each["X"].matrix for each in bodies], matrices)


def test_labels_and_kept_columns_stay_integers_over_http(client):
    rows = [[2**60 + at, at / 7, int(at >= 40)] for at in range(80)]
    options = {"model": "scanned", "columns": ["id", "size", "label"], "X": rows}
    trained = client.post("/train", json=options | {"target": "label", "ignore": ["id"], "wait": 200})
    assert repr(trained.json["classes"]) == "[0, 1]"
    reply = client.post("/predict?keep=id", json=options)
    assert reply.json["kept"] == {"id": [row[0] for row in rows]}
    twice = {"X": orjson.dumps(rows).decode()}
    assert client.post("/predict", json=options, query_string=twice).status_code == 200
    other = client.post("/predict", json=options, query_string={"X": "[[1, 2, 3]]"})
    assert other.json["code"] == "conflicting_option"
