import numpy as np
import pytest

from kernelsvm.errors import Invalid
from kernelsvm.tables import Dataset, JsonRows
from kernelsvm.tables.files import FileRows

GAPS = b"a,c,w,y\n1,red,1,p\nNA,red,2,q\n3,,3,p\n4,blue,4,\n5,blue,5,q\n"
SVMLIGHT = b"+1 1:0.5 3:2\n-1 2:1\n"


def labels_of(*labels, **options):
    text = "x,y\n" + "".join(f"0.5,{label}\n" for label in labels)
    return Dataset.read(FileRows(text.encode()), target="y", **options).y.tolist()


def test_imputing_keeps_every_labelled_row():
    data = Dataset.read(FileRows(GAPS), target="y", sample_weight="w")
    np.testing.assert_array_equal(data.rows.numbers[:, 0], [1, np.nan, 3, 5])
    assert data.sample_weight.tolist() == [1, 2, 3, 5]
    assert [notice.code for notice in data.warnings] == ["unlabelled_rows", "missing_values"]


def test_dropping_keeps_labels_and_weights_in_step():
    data = Dataset.read(FileRows(GAPS), target="y", sample_weight="w", missing="drop")
    assert data.rows.numbers[:, 0].tolist() == data.sample_weight.tolist() == [1, 5]
    assert data.y.tolist() == ["p", "q"]


def test_missing_error_names_the_line():
    with pytest.raises(Invalid, match="line 5, column 'y'"):
        Dataset.read(FileRows(GAPS), target="y", missing="error")
    with pytest.raises(Invalid, match="line 3, column 'a'"):
        Dataset.read(FileRows(GAPS), y=[0, 1, 0, 1, 0], missing="error")


def test_dropping_every_row_is_refused():
    with pytest.raises(Invalid, match="None is left"):
        Dataset.read(JsonRows([[1, None], [None, 2]]), y=[0, 1], missing="drop")


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (["1", "1.0", "1e0", "-2"], [1, 1, 1, -2]),
        (["0.5", "2", "?"], [0.5, 2.0]),
        (["01", "1"], ["01", "1"]),
        (["1", "two"], ["1", "two"]),
        (["EU", "NA"], ["EU", "NA"]),
        (["EMEA", "NA", ""], ["EMEA", "NA"]),
        (["YES", "NO", "NA"], ["YES", "NO"]),
        (["M", "F", "NA"], ["M", "F"]),
        (["9007199254740993", "1"], [9007199254740993, 1]),
    ],
)
def test_labels_of_a_text_file(written, expected):
    assert repr(labels_of(*written)) == repr(expected)


def test_a_word_for_missing_can_be_a_label():
    assert labels_of("Asia", "NA", column_types={"y": "category"}) == ["Asia", "NA"]
    assert Dataset.read(JsonRows([[0], [1], [2]]), y=["é", "NA", None]).y.tolist() == ["é", "NA"]


def test_a_word_among_quantities_is_refused():
    with pytest.raises(Invalid, match=r"line 22.*column_types"):
        labels_of(*np.linspace(0, 1, 20), "about 2")


@pytest.mark.parametrize("twin", ["Café ", "cafe\u0301", "\uff43afé", "café."])
def test_labels_that_look_alike_are_reported(twin):
    data = Dataset.read(JsonRows([[0], [1]]), y=["café", twin])
    assert [notice.code for notice in data.warnings] == ["similar_labels"]


def test_sparse_rows_stay_sparse_in_the_stored_state():
    data = Dataset.from_state(Dataset.read(FileRows(SVMLIGHT)).to_state())
    assert data.rows.numbers.toarray().tolist() == [[0.5, 0, 2], [0, 1, 0]]
    assert data.y.tolist() == [1, -1]


def test_a_column_ignored_in_a_sparse_file_is_ignored_later_too():
    encoding = Dataset.read(FileRows(SVMLIGHT), ignore=[0]).encoding
    rows, _ = encoding.encode(encoding.read(FileRows(b"1 1:7 2:8\n")))
    assert rows.numbers.toarray().tolist() == [[8, 0]]


def test_novelty_needs_no_labels_and_never_learns_from_a_target():
    data = Dataset.read(FileRows(GAPS), target="y", ignore=["c", "w"], labelled=False)
    assert data.y is None
    assert data.rows.numbers.shape == (5, 1)


@pytest.mark.parametrize("classes", [[0, 1], ["0", "1"]])
@pytest.mark.parametrize(
    "source", [FileRows(b"Y,b,a\n1.0,2,3\n,0,0\n0,4,5\n"), JsonRows([[3, 1, 2], [0, None, 0], [5, 0, 4]])]
)
def test_held_out_rows_find_the_target_and_the_model_s_classes(source, classes):
    encoding = Dataset.read(JsonRows([[0, 0, 0]], columns=["a", "y", "b"]), target="y").encoding
    data = Dataset.held_out(encoding, encoding.read(source), classes=classes)
    assert data.y.tolist() == classes[::-1]
    assert data.rows.numbers.tolist() == [[3, 2], [5, 4]]
    assert [notice.code for notice in data.warnings] == ["unlabelled_rows"]
