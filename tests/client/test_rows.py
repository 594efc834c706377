"""Whatever holds the rows, the answer is the one that plain JSON gets."""

import datetime as dt
import io
import json
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from kernelsvm import ClientError

pytestmark = pytest.mark.filterwarnings("ignore::kernelsvm.KernelSVMWarning")
RANDOM = np.random.default_rng(0)
WIDE = RANDOM.normal(size=(150, 8)) * 10
LABELS = (WIDE[:, 0] + WIDE[:, 1] > 0).astype(int)


def fitted(card):
    return {name: card[name] for name in ("columns", "classes", "kernel", "bias", "metrics", "warnings")}


@pytest.fixture(scope="module")
def wide(server):
    reply = server.post(
        "/train", {"model": "client-wide", "X": WIDE.tolist(), "y": LABELS.tolist(), "wait": 200}
    )
    assert reply.status_code == 201
    return reply.json()


ARRAYS = {
    "float64": WIDE,
    "float32": WIDE.astype(np.float32),
    "float16": WIDE.astype(np.float16),
    "long double": WIDE.astype(np.longdouble),
    "big-endian": WIDE.astype(">f8"),
    "int8": WIDE.astype(np.int8),
    "bool": WIDE > 0,
    "fortran": np.asfortranarray(WIDE),
    "strided": np.repeat(WIDE, 2, axis=1)[::-1, ::2],
    "with gaps": np.where(WIDE > 20, np.nan, WIDE),
}


@pytest.mark.parametrize("array", ARRAYS.values(), ids=ARRAYS)
def test_an_array_goes_in_binary_if_large_and_gets_exactly_the_answers_of_json(
    svm, proxy, server, wide, array
):
    for rows, is_binary in ((array, True), (array[:3], False), (array[0], False)):
        lists = np.where(np.isnan(rows), None, rows.astype(float)).tolist()
        expected = server.post("/predict", {"model": wide["model"], "X": lists}).json()
        assert svm.predict(rows, model=wide["model"]) == expected
        assert (b"\x93NUMPY" in proxy.seen[-1].body) == is_binary


def test_training_on_binary_rows_gives_the_model_that_json_does(svm, proxy, wide, name):
    assert fitted(svm.train(WIDE, LABELS[:, None], model=name)) == fitted(wide)
    assert b"\x93NUMPY" in proxy.seen[0].body


def test_other_holders_of_numbers_get_the_same_answers(svm, wide, tmp_path):
    rows = WIDE[:4]
    text = "\n".join(",".join(map(repr, row)) for row in rows.tolist())
    path = tmp_path / 'ro"wsé.csv'
    path.write_text(text)
    expected = svm.predict(rows.tolist(), model=wide["model"])
    holders = [
        *(list(rows), tuple(map(tuple, rows)), rows.astype(object), np.ma.masked_invalid(rows)),
        *(pd.DataFrame(rows), pd.DataFrame(rows).convert_dtypes(), sparse.csr_matrix(rows)),
        [[Decimal(repr(cell)) for cell in row] for row in rows.tolist()],
        *(path, str(path), text.encode(), io.StringIO(text), io.BytesIO(text.encode())),
    ]
    for holder in holders:
        assert svm.predict(holder, model=wide["model"])["scores"] == expected["scores"], type(holder)


def test_a_masked_cell_is_missing_whatever_lies_under_it(svm, wide):
    masked = svm.predict(np.ma.masked_greater(WIDE, 20), model=wide["model"])
    assert masked == svm.predict(ARRAYS["with gaps"], model=wide["model"])


def test_infinity_is_refused_and_not_taken_for_missing(svm, wide):
    rows = WIDE.copy()
    rows[1, 2] = np.inf
    for holder in (rows, rows[:2], rows.tolist(), pd.DataFrame(rows, columns=list("abcdefgh"))):
        with pytest.raises(ClientError, match=r"not_finite: X row 1, column (2|'c')"):
            svm.predict(holder, model=wide["model"])


def test_a_sparse_matrix_stays_sparse_and_keeps_its_empty_rows_and_columns(svm, proxy, name):
    dense = np.pad(np.where(abs(WIDE) > 12, WIDE, 0), ((0, 0), (0, 2000)))
    dense[[0, -1]] = 0
    options = {"model": name, "scale": "none", "kernel": {"type": "rbf", "gamma": 0.01}, "tol": 1e-9}
    card = svm.train(sparse.coo_array(dense), LABELS, **options)
    assert (card["n_samples"], card["n_features"]) == dense.shape
    assert len(proxy.seen[0].body) < dense.size / 10
    scores = svm.predict(sparse.csc_matrix(dense), model=name)["scores"]
    svm.train(dense, LABELS, **options)
    np.testing.assert_allclose(scores, svm.predict(dense, model=name)["scores"], atol=1e-7)


def test_x_and_y_of_a_similarity_may_come_in_different_holders(svm):
    twice = sparse.coo_array(
        (np.tile(WIDE.ravel() / 2, 2), np.tile(np.indices(WIDE.shape).reshape(2, -1), 2))
    )
    for X, Y in ((WIDE, WIDE[:2].tolist()), (WIDE[:2], WIDE), (twice, WIDE), (WIDE, sparse.lil_array(WIDE))):
        product = (WIDE if X is twice else X) @ (Y.toarray() if sparse.issparse(Y) else np.array(Y)).T
        np.testing.assert_allclose(svm.similarity(X, Y, kernel="linear")["similarity"], product, atol=1e-9)


@pytest.fixture
def frame():
    n = 40
    frame = pd.DataFrame(
        {
            "size": WIDE[:n, 0].astype(np.float32),
            "count": pd.array(np.arange(n) % 7, dtype="Int64"),
            "zip": pd.Categorical([1001, 2002, 3003, 4004] * 10),
            "city": pd.Categorical(["Oslo", "Łódź"] * 20),
            "word": pd.array(["a", "b", "c", "d"] * 10, dtype="string"),
            "band": pd.cut(WIDE[:n, 1], [-99, 0, 99]),
            "at": pd.date_range("2024-01-02 03:04", periods=n, freq="37h", tz="Europe/Oslo"),
            "day": [dt.date(2020, 1, 1) + dt.timedelta(9 * at) for at in range(n)],
            "span": pd.to_timedelta(np.arange(n) ** 2, unit="min"),
            "flag": pd.array(WIDE[:n, 2] > 0, dtype="boolean"),
        },
        index=pd.Index(np.arange(n)[::-1], name="position"),
    )
    for at in range(frame.shape[1]):
        frame.iloc[at + 1, at] = None
    return frame


def records_of(frame):
    """Written by pandas, not by the client."""
    frame = frame.assign(span=frame["span"].dt.total_seconds(), band=frame["band"].cat.rename_categories(str))
    records = json.loads(frame.to_json(orient="records", date_format="iso"))
    sizes = [None if np.isnan(size) else float(size) for size in frame["size"]]  # pandas would round them.
    return [record | {"size": size} for record, size in zip(records, sizes, strict=True)]


def test_a_frame_keeps_names_categories_dates_and_gaps(svm, proxy, server, frame, name):
    y = pd.Series(LABELS[:40] == 1, index=frame.index)
    card = svm.train(frame, y, model=name)
    assert b"PAR1" in proxy.seen[0].body
    kinds = ["number"] * 2 + ["category"] * 4 + ["date"] * 2 + ["number", "boolean"]
    assert [(each["name"], each["type"]) for each in card["columns"]] == list(zip(frame, kinds, strict=True))

    sent = {"model": name, "X": records_of(frame)}
    expected = server.post("/predict", sent).json()
    for holder in (frame, frame[frame.columns[::-1]], frame.to_dict("records"), dict(frame.items())):
        assert svm.predict(holder, model=name)["scores"] == expected["scores"]
    for at in range(12):
        assert svm.predict(frame.iloc[at], model=name)["scores"] == [pytest.approx(expected["scores"][at])]
    sent |= {"y": y.tolist(), "column_types": {"zip": "category"}, "wait": 200}
    from_records = server.post("/train", sent).json()
    # pandas wrote the times in UTC, and the durations as bare seconds.
    for column in (*card["columns"], *from_records["columns"]):
        column.pop("reading", None)
    assert fitted(from_records) == fitted(card)


def test_a_column_of_mixed_types_is_sent_as_it_is(svm, name):
    frame = pd.DataFrame(
        {"x": [0.0, 1, 2, 3], "code": [1, "b", "c", None], "n": pd.Categorical([1, 2, 1, 2])}
    )
    card = svm.train(frame, [0, 0, 1, 1], model=name, column_types={"n": "number"})
    assert [each["type"] for each in card["columns"]] == ["number", "category", "number"]
    assert svm.predict(frame, model=name, keep=["code"])["kept"] == {"code": [1, "b", "c", None]}


@pytest.mark.parametrize(
    ("labels", "classes"),
    [
        (np.array([True, False]), [False, True]),
        (np.array(["01", "1"]), ["01", "1"]),
        (pd.Series(["NA", "é"], dtype="category"), ["NA", "é"]),
        (pd.Series([2**60 + 1, 3], dtype="Int64"), [3, 2**60 + 1]),
        (np.array([1.0, 2.0], np.float32), [1.0, 2.0]),
    ],
    ids=str,
)
def test_labels_come_back_with_their_type(svm, name, labels, classes):
    frame = pd.DataFrame({"x": [0, 1], "label": labels})
    weights = {labels[0]: 1.5}
    for card in (
        svm.train(frame["x"], labels, model=name, class_weight=weights),
        svm.train(frame, target="label", model=name),
    ):
        assert repr(card["classes"]) == repr(classes)
    assert repr(sorted(svm.predict(frame["x"], model=name)["predictions"])) == repr(classes)


def test_records_and_texts_in_arrays_are_read_as_their_lists_are(svm):
    stamps = np.array(["2024-01-01", "2024-01-03"], "M8[ns]")
    records = np.rec.fromarrays([[1.0, 2.0], stamps], names="a,day")
    lists = [{"a": 1, "day": "2024-01-01"}, {"a": 2, "day": "2024-01-03"}]
    assert svm.similarity(records) == svm.similarity(lists)
    texts = ["GATTACA", "GATT ACA "]
    for holder in (np.array(texts), pd.Series(texts)):
        assert svm.similarity(holder, kernel="spectrum") == svm.similarity(texts, kernel="spectrum")


def test_what_cannot_be_sent_is_refused_before_any_request(svm, proxy, tmp_path):
    for rows, error in (
        ([[object()]], TypeError),
        (WIDE.astype(complex), TypeError),
        (pd.DataFrame([[1, 2]], columns=[1, "1"]), ValueError),
        (tmp_path / "absent.csv", FileNotFoundError),
    ):
        with pytest.raises(error):
            svm.predict(rows)
    assert not proxy.seen
