"""Public tables, read as they are with default options, against scikit-learn on hand-prepared columns."""

import numpy as np
import pytest

from kernelsvm.learning import FitOptions, fit
from kernelsvm.tables import Dataset
from kernelsvm.tables.files import FileRows


@pytest.mark.parametrize(
    ("path", "target", "task", "metric", "reference"),
    [
        ("tables/penguins.csv", "species", "auto", "accuracy", 1.0),
        ("tables/titanic.csv", "Survived", "auto", "accuracy", 0.792),
        ("regression/concrete.csv", "strength", "auto", "r2", 0.812),
        ("regression/winequality-red.csv", "quality", "regression", "r2", 0.369),
        ("regression/california_housing.csv", "median_house_value", "auto", "r2", 0.756),
    ],
)
def test_default_options_reach_the_reference_score(data_dir, path, target, task, metric, reference):
    header, *lines = (data_dir / path).read_bytes().splitlines()
    held = np.arange(len(lines)) % 5 == 4
    train, test = (
        FileRows(b"\n".join([header, *(lines[at] for at in np.flatnonzero(part))])) for part in (~held, held)
    )
    data = Dataset.read(train, target=target)
    model = fit(data.rows, data.encoding.layout, data.y, FitOptions(task=task))
    tested = Dataset.held_out(data.encoding, data.encoding.read(test), classes=model.classes)
    assert model.scored(tested.rows, tested.y).metrics()[metric] >= reference - 0.02


def test_air_quality_needs_no_options(data_dir):
    data = Dataset.read(FileRows((data_dir / "tables/AirQualityUCI.csv").read_bytes()), target="T")
    assert [column["type"] for column in data.encoding.describe()] == ["date", "time"] + ["number"] * 12
    assert len(data.rows) == 9357
    assert data.rows.numbers[0, 0] == np.datetime64("2004-03-10").astype(int)
