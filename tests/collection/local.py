"""The application in the test's own process, which also runs the jobs."""

from jsonschema import Draft202012Validator

from kernelsvm.api.application import SERVICES
from kernelsvm.app import create_app
from kernelsvm.jobs.run_job import run_job
from tests.api.conftest import SPEC


class Local:
    """Calls are about the collection `c`. A new one on the same settings is a restart, or a replica."""

    def __init__(self, settings, key=None):
        app = create_app(settings)
        self.settings, self.services, self.client = settings, app.extensions[SERVICES], app.test_client()
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}

    def call(self, method, path, status=200, **how):
        reply = self.client.open(path, method=method, headers=self.headers, **how)
        assert reply.status_code == status, reply.text[:1000]
        return reply.json

    def _send(self, method, path, X, status, options):
        if isinstance(X, str | bytes):
            return self.call(method, path, status, data=X, query_string=options)
        return self.call(
            method, path, status, json={"X": X.tolist() if hasattr(X, "tolist") else X, **options}
        )

    def submit(self, X, status=202, name="c", **options):
        return self._send("PUT", f"/collections/{name}", X, status, options | {"wait": 0})

    def finish(self, job):
        run_job(self.services, job["id"])
        return self.call("GET", f"/jobs/{job['id']}")

    def put(self, X, **options):
        job = self.finish(self.submit(X, **options))
        assert job["state"] == "succeeded", job["error"]
        return job["result"]

    def upsert(self, X, status=200, **options):
        return self._send("POST", "/collections/c/items", X, status, options)

    def delete(self, ids):
        return self.call("POST", "/collections/c/delete", json={"ids": ids})

    def search(self, X=None, status=200, **options):
        return self._send("POST", "/kernel/similarity", X, status, options | {"collection": "c"})

    def found(self, X=None, **options):
        """The first query's neighbours' ids."""
        return [each["id"] for each in self.search(X, **options)["neighbors"][0]]

    def items(self):
        return self.call("GET", "/collections/c/items?limit=1000")["items"]

    def duplicates(self, min_similarity, query="", **options):
        body = {"min_similarity": min_similarity, "wait": 0, **options}
        job = self.finish(self.call("POST", "/collections/c/duplicates", 202, json=body))
        assert job["state"] == "succeeded", job["error"]
        return self.call("GET", f"/collections/c/duplicates/{job['id']}?{query}")

    def files(self):
        return sorted(self.services.blobs.list("collections/"))


def assert_fits(body, component):
    schema = {"$ref": f"#/components/schemas/{component}", "components": SPEC["components"]}
    Draft202012Validator(schema).validate(body)
