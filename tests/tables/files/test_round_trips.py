"""What other libraries write must read back the same, and what is damaged must be refused in our words."""

import contextlib
import csv
import gzip
import io
import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from sklearn.datasets import dump_svmlight_file

from kernelsvm.errors import KernelSVMError
from tests.tables.files.support import cells, npy, read, values, workbook

seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)
NAMES = ("size", "word", "count")
# Text begins and ends in a letter, since padding is not kept.
words = st.text("ab é€,;|\t\"'\n{%", max_size=8).map(lambda inside: f"w{inside}w")
rows = st.lists(
    st.tuples(st.floats(-1e9, 1e9), words, st.integers(-999, 999)).map(list), min_size=1, max_size=6
)
matrices = arrays(float, array_shapes(min_dims=2, max_dims=2), elements=st.floats(-1e6, 1e6, width=32))


def delimited(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows([NAMES, *rows])
    return text.getvalue()


def arff(rows):
    head = "@relation r\n@attribute size real\n@attribute word string\n@attribute count integer\n@data\n"
    return head + "".join(",".join(map(repr, row)) + "\n" for row in rows)


WRITERS = {
    "csv": lambda rows: delimited(rows).encode(),
    "gzip": lambda rows: gzip.compress(delimited(rows).encode(), mtime=0),
    "arff": lambda rows: arff(rows).encode(),
    "jsonl": lambda rows: "\n".join(json.dumps(dict(zip(NAMES, r, strict=True))) for r in rows).encode(),
    "parquet": lambda rows: pd.DataFrame(rows, columns=NAMES).to_parquet(),
    "xlsx": lambda rows: workbook(Data=[NAMES, *rows]),
}


@settings(seeded, max_examples=200)
@given(
    rows,
    st.sampled_from(",;\t|"),
    st.sampled_from(["\n", "\r\n"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from([1, 200]),
)
def test_delimited_text_round_trips(rows, separator, line_end, quoting, encoding, repeats):
    text = delimited(rows * repeats, delimiter=separator, lineterminator=line_end, quoting=quoting)
    table = read(text.encode(encoding), encoding=encoding if encoding == "cp1252" else None)
    assert (table.names, values(table)) == (NAMES, rows * repeats)


@pytest.mark.parametrize("kind", WRITERS)
@seeded
@given(rows)
def test_tables_round_trip(kind, rows):
    rows = [[float(f"{size:.15g}"), *rest] for size, *rest in rows]  # A workbook keeps no more digits.
    table = read(WRITERS[kind](rows))
    assert (table.names, values(table)) == (NAMES, rows)


@seeded
@given(matrices, st.sampled_from(["<f8", ">f4"]), st.sampled_from("CF"))
def test_npy_and_savetxt_round_trip(matrix, dtype, order):
    assert read(npy(np.array(matrix, dtype, order=order))).matrix.tolist() == matrix.tolist()
    np.savetxt(text := io.BytesIO(), matrix)
    assert values(read(text.getvalue())) == matrix.tolist()


@seeded
@given(matrices, st.booleans())
def test_svmlight_round_trips(matrix, zero_based):
    labels = np.arange(len(matrix)) / 2
    dump_svmlight_file(matrix, labels, text := io.BytesIO(), zero_based=zero_based)
    table = read(text.getvalue(), format="svmlight", first_index=1 - zero_based, n_columns=matrix.shape[1])
    np.testing.assert_allclose(table.matrix.toarray(), matrix, rtol=1e-15)
    assert table.default_target.values == labels.tolist()


SAMPLE = [[1.5, "a, b", 3], [2.5, 'say "c"', 4]]
SOUND = {kind: write(SAMPLE) for kind, write in WRITERS.items()} | {
    "npy": npy(np.eye(2)),
    "svmlight": b"1 1:0.5 3:2\n-1 2:1e-3\n",
}


@pytest.mark.parametrize("kind", SOUND)
@settings(seeded, max_examples=100)
@given(st.floats(0, 1), st.integers(0, 4) | st.just(10**6), st.binary(max_size=4))
def test_damaged_files_give_domain_errors_only(kind, where, n_lost, inserted):
    data = SOUND[kind]
    at = int(where * len(data))
    with contextlib.suppress(KernelSVMError):
        table = read(data[:at] + inserted + data[at + n_lost :])
        assert len(values(table)) == table.n_rows


@settings(seeded, max_examples=500)
@given(st.text('a1,;\t ."#\r\n:[{', max_size=30), st.sampled_from([None, True, False, 2]))
def test_any_text_gives_a_table_or_a_domain_error(text, header):
    with contextlib.suppress(KernelSVMError):
        table = read(text, header=header)
        assert len(cells(table)) == len(values(table)) == table.n_rows > 0
