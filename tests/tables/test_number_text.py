import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kernelsvm.tables.number_text import all_numbers, parse_number, parse_numbers


@pytest.mark.parametrize(
    ("text", "decimal", "number"),
    [
        ("1e0", ".", 1),
        ("+.5", ".", 0.5),
        ("3504.", ".", 3504),
        ("1,234.5", ".", 1234.5),
        ("1.234,5", ",", 1234.5),
        ("1\u00a0234,5", ",", 1234.5),
        ("1'234'567", ".", 1234567),
        ("\u22122,5E-1", ",", -0.25),
        ("(12.5)", ".", -12.5),
        ("12.5-", ".", -12.5),
        ("\uff11\uff12", ".", 12),
        ("-Infinity", ".", -math.inf),
    ],
)
def test_numbers_as_people_write_them(text, decimal, number):
    assert all_numbers([text], decimal).tolist() == [number]


@pytest.mark.parametrize("text", ["1,5", "0,123", "1,234 567", "1_000", "0x10", "10²", "(1", "-1-", "1.2.3"])
def test_near_misses_are_no_numbers(text):
    assert parse_numbers(["1"] * 100 + [text]).bad.nonzero()[0].tolist() == [100]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.none() | st.text("0123456789.,-+e (NAna?", max_size=7)), st.sampled_from(".,"))
def test_bulk_parsing_agrees_with_parsing_one_by_one(cells, decimal):
    expected = [parse_number(cell, decimal) for cell in cells]
    values, bad = parse_numbers(cells, decimal)
    np.testing.assert_array_equal(values, np.array(expected, dtype=float))
    assert bad.tolist() == [number is None for number in expected]
