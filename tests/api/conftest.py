import uuid

import pytest
import yaml
from jsonschema import Draft202012Validator

from kernelsvm.api.openapi.spec import as_yaml

SPEC = yaml.safe_load(as_yaml())  # Another test holds `openapi.yaml` to it.


class Caller:
    """Calls the real server, and holds each reply to its status and to the OpenAPI document."""

    def __init__(self, server):
        self.server = server

    def checked(self, reply, method, route, status):
        assert reply.status_code == status, reply.text[:2000]
        content = SPEC["paths"][route][method]["responses"][str(status)]["content"]
        schema = content[reply.headers["Content-Type"]]["schema"]
        if len(reply.content) < 100_000:
            Draft202012Validator(schema | {"components": SPEC["components"]}).validate(reply.json())
        return reply.json()

    def get(self, path, route=None, status=200):
        return self.checked(self.server.get(path), "get", route or path.partition("?")[0], status)

    def post(self, route, body=None, status=200, **options):
        return self.checked(self.server.post(route, body, **options), "post", route, status)

    def train(self, status=201, **body):
        return self.post("/train", {"model": f"m{uuid.uuid4().hex}", "wait": 200} | body, status)

    def upload(self, route, data, status=200, headers=None, **query):
        """A file as the body, with options in the query."""
        data = data.encode() if isinstance(data, str) else data
        return self.post(route, status=status, data=data, params=query, headers=headers)

    def train_on(self, data, status=201, **query):
        return self.upload("/train", data, status, **{"model": f"m{uuid.uuid4().hex}", "wait": 200} | query)

    def predict(self, card, X, status=200, **body):
        return self.post("/predict", {"model": card["model"], "X": X} | body, status)

    def similarity(self, status=200, **body):
        return self.post("/kernel/similarity", body, status)


@pytest.fixture
def api(server):
    return Caller(server)
