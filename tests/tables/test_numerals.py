import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kernelsvm.tables.notation.numerals import (
    BAD,
    COMMA,
    DOUBTFUL,
    GROUPED,
    PADDED,
    POINT,
    Numerals,
    parse_numeral,
    parse_numerals,
)


@pytest.mark.parametrize(
    ("text", "number", "flags"),
    [
        ("1e0", 1, 0),
        ("+.5", 0.5, POINT),
        ("3504.", 3504, POINT),
        ("1,234.5", 1234.5, POINT | GROUPED),
        ("1.234,5", 1234.5, COMMA | GROUPED),
        ("1,234,567", 1234567, POINT | GROUPED),
        ("1\u00a0234,5", 1234.5, COMMA),
        ("1'234'567", 1234567, 0),
        ("\u22122,5E-1", -0.25, COMMA),
        ("(12.5)", -12.5, POINT),
        ("12.5-", -12.5, POINT),
        ("\uff11\uff12", 12, 0),
        ("-Infinity", -math.inf, 0),
        ("0,123", 0.123, COMMA),
        ("1,250", 1.25, COMMA | DOUBTFUL),
        ("-999.250", -999.25, POINT | DOUBTFUL),
        ("1000.250", 1000.25, POINT),
        ("007", 7, PADDED),
    ],
)
def test_numbers_as_people_write_them(text, number, flags):
    assert parse_numeral(text) == (number, flags, "")


@pytest.mark.parametrize(
    ("text", "number", "unit"),
    [
        (" $(900.00)", -900, "$"),
        ("($5)", -5, "$"),
        ("-$5", -5, "$"),
        ("$ -5", -5, "$"),
        (" $-   ", 0, "$"),
        ("1.200,50 €", 1200.5, "€"),
        ("R$ 3,50", 3.5, "R$"),
        ("(12%)", -12, "%"),
        ("12 kg", 12, "kg"),
        ("54 m2", 54, "m2"),
        ("54 m²", 54, "m2"),
        ("600 ft²", 600, "ft2"),
        ("1.5 cm3", 1.5, "cm3"),
        ("-3 °C", -3, "°C"),
        ("0:05:00", 300, "h:mm:ss"),
        ("25:00:00.5", 90_000.5, "s"),
        ("-0:05:00", -300, "s"),
        ("1 day, 0:05:00", 86_700, "s"),
        ("-1 days +23:55:00", -300, "s"),
        ("P1DT0H5M0S", 86_700, "s"),
    ],
)
def test_units_and_durations(text, number, unit):
    assert parse_numeral(text)[::2] == (number, unit)


@pytest.mark.parametrize("text", ["1,234 567", "1_000", "0x10", "10²", "(1", "-1-", "1.2.3", "$", "P", "5th"])
def test_near_misses_are_no_numbers(text):
    assert parse_numerals(["1"] * 100 + [text]).have(BAD).nonzero()[0].tolist() == [100]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(
    st.lists(
        st.none()
        | st.text("0123456789.,-+e (NAna?$", max_size=7)
        | st.from_regex(r"-?[019]{1,4}[.,][05]{0,4}", fullmatch=True),
        min_size=1,
        max_size=4,
    )
)
def test_bulk_parsing_agrees_with_parsing_one_by_one(cells):
    expected = Numerals.of([parse_numeral(cell) for cell in cells * 65])
    for found, wanted in zip(parse_numerals(cells * 65), expected, strict=True):
        np.testing.assert_array_equal(found, wanted)
