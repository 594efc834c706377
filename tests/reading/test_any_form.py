"""A model that is trained on any form of a table gives the same answers for any other form of its rows."""

import json
import random

import numpy as np
import pytest

from kernelsvm.errors import Invalid
from kernelsvm.kernels import parse_kernel
from kernelsvm.learning import FitOptions, fit
from kernelsvm.tables import Encoding
from kernelsvm.tables.files import FileRows
from kernelsvm.usecases.train import read_dataset
from tests.reading.forms import FORMS, KINDS, N_ROWS, table

Y = ["p", "q", "r"] * (N_ROWS // 3)


def kernel_for(columns):
    return (
        {"type": "sum", "kernels": [{"type": "spectrum", "columns": ["note"]}, "rbf"]}
        if "note" in columns
        else "rbf"
    )


def some(columns, rows):
    return {name: [cells[row] for row in rows] for name, cells in columns.items()}


def trained(columns, form):
    options = FitOptions(kernel=parse_kernel(kernel_for(columns)))
    data = read_dataset(FileRows(FORMS[form](columns | {"y": Y})), options, target="y")
    assert [each.type for each in data.encoding.columns] == [KINDS[name].type for name in columns], form
    model = fit(data.rows, data.encoding.layout, data.y, options)
    encoding = Encoding.from_state(data.encoding.to_state())
    return lambda file, **given: (
        model.predict(encoding.encode(encoding.read(FileRows(file)), **given)[0]).scores
    )


@pytest.mark.parametrize("seed", range(12))
def test_the_same_answers_for_the_batch_for_each_row_alone_and_in_any_order(seed):
    columns = table(seed)
    models = {form: trained(columns, form) for form in FORMS}
    expected = models["parquet"](FORMS["parquet"](columns))
    assert len(np.unique(expected.round(6), axis=0)) > 2
    order = random.Random(seed).sample(range(N_ROWS), N_ROWS)
    for asked, write in FORMS.items():
        for rows in (list(range(N_ROWS)), order, *([row] for row in order)):
            file = write(
                dict(reversed(some(columns, rows).items())) if rows is order else some(columns, rows)
            )
            for form, scores in models.items():
                try:
                    found = scores(file)
                except Invalid as error:
                    # Alone, 1/2/2024 is open to a model that never saw such a date. It does not guess.
                    assert (error.code, asked, len(rows)) == ("ambiguous_date", "american csv", 1), (
                        form,
                        error,
                    )
                    assert form != "american csv"
                    found = scores(file, date_order="mdy")
                np.testing.assert_allclose(
                    found, expected[rows], atol=1e-9, err_msg=f"{form}, {asked}, {rows}"
                )


def test_every_route_reads_alike(train):
    columns = table(0)
    model = train(
        FORMS["european csv"](columns | {"y": Y}), target="y", kernel=json.dumps(kernel_for(columns))
    )
    expected, name = model.scores(FORMS["european csv"](columns)), model.card["model"]
    records = json.loads(FORMS["json"](columns))
    found = [model.scores(records), *(model.scores(FORMS[form](columns)) for form in ("xlsx", "parquet"))]
    body = {"dataframe_records": records, "params": {"predict_method": "scores"}}
    found.append(model.client.post(f"/invocations?model={name}", json=body).json["predictions"])
    inputs = [
        {
            "name": key,
            "datatype": "BYTES",
            "shape": [N_ROWS],
            "data": [str(cell) if isinstance(cell, list) else cell for cell in cells],
        }
        for key, cells in ((key, [record[key] for record in records]) for key in columns)
    ]
    reply = model.client.post(
        f"/v2/models/{name}/infer", json={"inputs": inputs, "outputs": [{"name": "scores"}]}
    )
    assert reply.status_code == 200, reply.text
    found.append(np.reshape(reply.json["outputs"][0]["data"], (N_ROWS, -1)))
    np.testing.assert_allclose(found, [expected] * 5, atol=1e-9)
