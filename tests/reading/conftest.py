import io
import json
import uuid

import pyarrow as pa
import pyarrow.parquet as pq
import pytest


def parquet(columns, **options):
    pq.write_table(pa.table(columns), saved := io.BytesIO(), **options)
    return saved.getvalue()


def send(client, route, rows, status, options):
    """Text and bytes go as a file, and anything else as JSON's X."""
    if isinstance(rows, str | bytes):
        reply = client.post(route, data=rows, query_string=options, content_type="text/plain")
    else:
        # Flask's own writer would sort the keys.
        reply = client.post(route, data=json.dumps(options | {"X": rows}), content_type="application/json")
    assert reply.status_code == status, reply.text[:2000]
    return reply.json


class Trained:
    def __init__(self, client, card):
        self.client, self.card = client, card
        self.columns = {each["name"] or each["position"]: each for each in card.get("columns", ())}

    def ask(self, rows, status=200, route="/predict", **options):
        return send(self.client, route, rows, status, {"model": self.card["model"]} | options)

    def labels(self, rows, **options):
        return self.ask(rows, **options)["predictions"]

    def scores(self, rows, **options):
        return self.ask(rows, **options)["scores"]

    def refusal(self, rows, **options):
        return self.ask(rows, 422, **options)["detail"]


@pytest.fixture
def train(client):
    def trained(rows, status=201, **options):
        card = send(client, "/train", rows, status, {"model": f"r{uuid.uuid4().hex}", "wait": 200} | options)
        return Trained(client, card)

    return trained
