import json

import pytest
from sklearn.datasets import load_svmlight_file

from tests.tables.files.support import cells, read

# Rows, columns, and whether the file names them.
SHAPES = {
    "bench/letter-recognition.data": (20000, 17, False),
    "bench/magic04.data": (19020, 11, False),
    "bench/Skin_NonSkin.txt": (245057, 4, True),
    "bench/mnist_5k.csv.gz": (5000, 785, False),
    "regression/california_housing.csv": (20640, 10, True),
    "regression/concrete.csv": (1030, 9, True),
    "regression/winequality-red.csv": (1599, 12, True),
    "regression/abalone.data": (4177, 9, False),
    "strings/splice.data": (3190, 3, False),
    "strings/SMSSpamCollection": (5574, 2, False),
    "tables/penguins.csv": (344, 8, True),
    "tables/titanic.csv": (891, 12, True),
    "tables/auto-mpg.data": (398, 9, False),
    "tables/AirQualityUCI.csv": (9357, 15, True),
    "tables/credit.g.arff": (1000, 21, True),
    "tables/labor.arff": (57, 17, True),
    "novelty/outlier_cardio.csv": (1831, 22, False),
}


@pytest.mark.parametrize("path", SHAPES)
def test_public_tables_read_as_they_are(data_dir, path):
    table = read((data_dir / path).read_bytes())
    assert (table.n_rows, table.n_columns, table.names is not None) == SHAPES[path]


@pytest.mark.parametrize("path", ["guide/svmguide1", "guide/svmguide2", "guide/heart_scale", "bench/w8a"])
def test_svmlight_files_read_as_in_scikit_learn(data_dir, path):
    X, y = load_svmlight_file(data_dir / path)
    table = read((data_dir / path).read_bytes())
    assert (table.matrix != X).nnz == 0
    assert table.default_target.values == y.tolist()


def test_csv_spectrum_parses_to_its_expected_rows(data_dir):
    paths = sorted((data_dir / "csv-spectrum/csvs").glob("*.csv"))
    assert len(paths) == 11
    for path in paths:
        table = read(path.read_bytes())
        rows = [dict(zip(table.names, (cell or "" for cell in row), strict=True)) for row in cells(table)]
        assert rows == json.loads((data_dir / f"csv-spectrum/json/{path.stem}.json").read_bytes()), path.name
