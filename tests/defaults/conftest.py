import numpy as np
import pytest

from kernelsvm.learning import FitOptions, fit
from kernelsvm.tables import Dataset, JsonRows
from kernelsvm.usecases.train import read_dataset, suited_to
from tests.reading.conftest import send, train  # noqa: F401 (a fixture)


def listed(columns):
    return {name: np.asarray(values).tolist() for name, values in columns.items()}


def codes(reply):
    return [each["code"] for each in reply["warnings"]]


def days(numbers, start="2024-01-01"):
    return (np.datetime64(start) + np.asarray(numbers)).astype(str)


class Fitted:
    """What /train and /evaluate do, in this process. Rows are columns by name, or any source."""

    def __init__(self, rows, y=None, table=None, **given):
        options = FitOptions.from_json({"kernel": "rbf"} | given)
        table = (table or {}) | ({} if y is None else {"y": np.asarray(y).tolist()})
        self.data = data = read_dataset(_source(rows), options, finds_text="kernel" not in given, **table)
        task = data.rows, data.encoding.layout, data.y, suited_to(options, data), data.sample_weight
        self.model = fit(*task, relations=data.relations)
        self.card = self.model.summary()

    def predict(self, rows):
        encoding = self.data.encoding
        return self.model.predict(encoding.encode(encoding.read(_source(rows)))[0])

    def evaluate(self, rows, y=None):
        encoding, y = self.data.encoding, None if y is None else np.asarray(y).tolist()
        held = Dataset.held_out(
            encoding, encoding.read(_source(rows)), y=y, classes=self.model.classes or None
        )
        return self.model.scored(held.rows, held.y).metrics()

    def accuracy(self, rows, y=None):
        return self.evaluate(rows, y)["accuracy"]


def _source(rows):
    return JsonRows(listed(rows)) if isinstance(rows, dict) else rows


@pytest.fixture
def similarity(client):
    return lambda X, status=200, **options: send(client, "/kernel/similarity", X, status, options)
