"""One method for each route."""

import os
import sys
import time
import uuid
from typing import Any, Literal, Self, Unpack

import orjson

from kernelsvm.client import retries
from kernelsvm.client.address import DEFAULT_URL, KEY_VARIABLE, URL_VARIABLE
from kernelsvm.client.bodies import post
from kernelsvm.client.collection import Collection, Progress
from kernelsvm.client.converting import model_bytes
from kernelsvm.client.error import ClientError
from kernelsvm.client.options import (
    CheckOptions,
    DriftOptions,
    Estimator,
    EvaluateOptions,
    File,
    InspectOptions,
    Kernel,
    OneARow,
    PredictOptions,
    Rows,
    SimilarityOptions,
    State,
    TrainOptions,
)
from kernelsvm.client.results import (
    Alias,
    Checked,
    CollectionCard,
    Deletion,
    Drift,
    Evaluation,
    Inspection,
    Job,
    ModelCard,
    Predictions,
    Similarities,
)
from kernelsvm.client.routes import path_of, query_of, warn
from kernelsvm.client.transport import Http, Reply, Request, Transport
from kernelsvm.client.values import to_json
from kernelsvm.errors import Invalid, shown

_PAGE = 100
_FIRST_POLL_SECONDS = 0.02
_LONGEST_POLL_SECONDS = 0.5
# A job outlives its server's restart, so waiting for one is worth more patience than a call is.
_OUTAGE_SECONDS = 300.0
_BRIEF_CALL_SECONDS = 10.0


class Client:
    """A kernelsvm server. Threads may share one.

    `url` and `key` default to KERNELSVM_URL and KERNELSVM_KEY. `timeout_seconds` is how long a reply may
    take to start, and `retry_seconds` how long a call that is safe to repeat is tried again.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        key: str | None = None,
        timeout_seconds: float = 300.0,
        retry_seconds: float = 30.0,
    ) -> None:
        if not (0 < timeout_seconds <= 1e9 and retry_seconds >= 0):
            raise Invalid("timeout_seconds must be above 0 and finite, and retry_seconds at least 0.")
        url = url or os.environ.get(URL_VARIABLE) or DEFAULT_URL
        key = os.environ.get(KEY_VARIABLE, "") if key is None else key
        self._transport: Transport = Http(url.strip(), key.strip())
        self._timeout_seconds, self._retry_seconds = timeout_seconds, retry_seconds

    @classmethod
    def _over(cls, transport: Transport, retry_seconds: float) -> Self:
        """For the commands, which can call the application in their own process."""
        client = cls(DEFAULT_URL, key="", retry_seconds=retry_seconds)
        client._transport = transport
        return client

    def __repr__(self) -> str:
        return f"Client({self._transport.place!r})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connections that are kept between calls."""
        self._transport.close()

    def train(
        self,
        X: Rows,
        y: OneARow | None = None,
        *,
        progress: Progress | None = None,
        idempotency_key: str | None = None,
        **options: Unpack[TrainOptions],
    ) -> ModelCard:
        """Fit a model's next version: `submit`, then `wait`. Ctrl-C during the wait cancels the job."""
        return self._see_through(self.submit(X, y, idempotency_key=idempotency_key, **options), progress)

    def submit(
        self,
        X: Rows,
        y: OneARow | None = None,
        *,
        idempotency_key: str | None = None,
        **options: Unpack[TrainOptions],
    ) -> Job:
        """Queue a fit. Calls with one `idempotency_key` share a job; by default each has a key of its own."""
        if "wait" in options:
            raise TypeError("wait is no option here: train waits for its job, and submit does not.")
        request = post("/train", {**options, "y": y, "wait": 0}, decides_types=True, X=X)
        answer = self._json(_once(request, idempotency_key))
        return answer if "id" in answer else self.job(answer["job_id"])

    def wait(
        self, job: Job | str, *, progress: Progress | None = None, timeout_seconds: float | None = None
    ) -> Any:
        """A job's result, such as a `ModelCard`, or its error. `progress` gets the job at each look."""
        deadline = time.monotonic() + (float("inf") if timeout_seconds is None else timeout_seconds)
        job, pause = self.job(job) if isinstance(job, str) else job, _FIRST_POLL_SECONDS
        while True:
            if progress:
                progress(job)
            if job["error"]:
                raise ClientError._from_problem(job["error"] | {"job_id": job["id"]})
            if job["state"] == "succeeded":
                return warn(job["result"] or self._gone(job))
            if (left := deadline - time.monotonic()) <= 0:
                message = f"Job {job['id']} is still {job['state']} after {timeout_seconds:g} s, and goes on."
                raise ClientError(message, "wait_timed_out", job_id=job["id"])
            time.sleep(min(pause, left))
            pause = min(1.5 * pause, _LONGEST_POLL_SECONDS)
            job = self._poll(job["id"], min(left, max(self._retry_seconds, _OUTAGE_SECONDS)))

    def predict(self, X: Rows, **options: Unpack[PredictOptions]) -> Predictions:
        return warn(self._json(post("/predict", options, X=X)))

    def predict_csv(self, X: Rows, **options: Unpack[PredictOptions]) -> bytes:
        """The predictions as a CSV file, in which no text can start a spreadsheet's formula."""
        return self._file(_with_header(post("/predict", options, X=X), "Accept", "text/csv"))

    def evaluate(self, X: Rows, y: OneARow | None = None, **options: Unpack[EvaluateOptions]) -> Evaluation:
        return warn(self._json(post("/evaluate", {**options, "y": y}, X=X)))

    def drift(self, X: Rows, Y: Rows | None = None, **options: Unpack[DriftOptions]) -> Drift:
        """Test X against a model's training rows, or against Y."""
        decides_types = options.get("model") is None
        return warn(self._json(post("/drift", options, decides_types=decides_types, X=X, Y=Y)))

    def inspect(self, X: Rows, **options: Unpack[InspectOptions]) -> Inspection:
        """How training would read these rows."""
        return warn(self._json(post("/inspect", options, decides_types=True, X=X)))

    def similarity(
        self, X: Rows | None, Y: Rows | None = None, **options: Unpack[SimilarityOptions]
    ) -> Similarities:
        decides_types = options.get("model") is None and options.get("collection") is None
        request = post("/kernel/similarity", options, decides_types=decides_types, X=X, Y=Y)
        return warn(self._json(request))

    def collection(self, name: str) -> Collection:
        """For calls on the collection of this name, which need not exist yet."""
        return Collection(self, name)

    def collections(self) -> list[CollectionCard]:
        """One card for each, by name."""
        return self._listed("/collections")

    def check_kernel(
        self, kernel: Kernel, X: Rows | None = None, y: OneARow | None = None, **options: Unpack[CheckOptions]
    ) -> Checked:
        """Test Mercer's conditions on X, or on seeded samples."""
        request = post("/kernel/check", {**options, "kernel": kernel, "y": y}, decides_types=True, X=X)
        return warn(self._json(request))

    def models(self) -> list[ModelCard]:
        """One card for each model, by name."""
        return self._listed("/models")

    def model(self, ref: str) -> ModelCard:
        """The card of `iris`, `iris:3` or `iris@production`."""
        return self._json(Request("GET", path_of("models", ref)))

    def versions(self, name: str) -> list[ModelCard]:
        """Newest first."""
        return self._listed(path_of("models", name, "versions"))

    def set_alias(self, name: str, alias: str, version: int) -> Alias:
        # A second one could undo another caller's move, and would lose `previous_version`.
        path, body = path_of("models", name, "aliases", alias), to_json({"version": version})
        return self._json(Request("PUT", path, body, {"Content-Type": "application/json"}, repeatable=False))

    def delete_alias(self, name: str, alias: str) -> Alias:
        return self._json(Request("DELETE", path_of("models", name, "aliases", alias), repeatable=False))

    def delete_model(self, ref: str) -> Deletion:
        """Delete one version (`iris:3`), or all of them (`iris`)."""
        # A second one could delete a version that was trained in between.
        return self._json(Request("DELETE", path_of("models", ref), repeatable=False))

    def export_model(
        self, ref: str, format: Literal["portable", "onnx", "libsvm", "joblib"] = "portable"
    ) -> bytes:
        return self._file(Request("GET", path_of("models", ref, "export") + query_of(format=format)))

    def import_model(
        self,
        archive: File | Estimator,
        *,
        scaler: File | Estimator | None = None,
        model: str | None = None,
        activate: bool | None = None,
        idempotency_key: str | None = None,
    ) -> ModelCard:
        """Store a portable export, a LIBSVM model or a fitted scikit-learn SVM as a model's next version.

        `scaler` is what the rows went through first: svm-scale's range file, or a fitted scaler.
        """
        path = "/models/import" + query_of(model=model, activate=activate)
        request = Request(
            "POST", path, model_bytes(archive, scaler), {"Content-Type": "application/octet-stream"}
        )
        return warn(self._json(_once(request, idempotency_key)))

    def jobs(
        self,
        *,
        state: State | None = None,
        model: str | None = None,
        collection: str | None = None,
        limit: int = 100,
    ) -> list[Job]:
        """The newest `limit` jobs, newest first."""
        return self._listed("/jobs", limit, state=state, model=model, collection=collection)

    def job(self, job_id: str) -> Job:
        return self._json(Request("GET", path_of("jobs", job_id)))

    def cancel(self, job_id: str) -> Job:
        return self._json(_cancellation(job_id))

    def _gone(self, job: Job) -> Any:
        """What the job made was deleted, which this raises, or replaced."""
        if job["collection"]:
            return self.collection(job["collection"]).card()
        return self.model(f"{job['model']}:{job['version']}")

    def _see_through(self, job: Job | str, progress: Progress | None) -> Any:
        try:
            return self.wait(job, progress=progress)
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(self._abandon(job if isinstance(job, str) else job["id"]))
            raise

    def _poll(self, job_id: str, retry_seconds: float) -> Job:
        try:
            return self._briefly(Request("GET", path_of("jobs", job_id)), retry_seconds)
        except ClientError as error:
            message = f"Job {job_id} could not be followed, and may go on. {error.message}"
            raise ClientError(message, "wait_failed", job_id=job_id) from error

    def _abandon(self, job_id: str) -> str:
        """Says what became of the job."""
        try:
            self._briefly(_cancellation(job_id), min(self._retry_seconds, 2.0))
        except ClientError as error:
            return f"Job {job_id} was not cancelled. {error.message}"
        return f"Job {job_id} was cancelled."

    def _listed(self, path: str, limit: int = sys.maxsize, **filters: str | None) -> list[Any]:
        items: list[Any] = []
        while True:
            query = query_of(**filters, offset=len(items), limit=min(_PAGE, limit - len(items)))
            page = self._json(Request("GET", path + query))
            items += page["items"]
            if page["next"] is None or len(items) >= limit:
                return items

    def _briefly(self, request: Request, retry_seconds: float) -> Any:
        seconds = min(self._timeout_seconds, _BRIEF_CALL_SECONDS)
        reply = retries.exchange(self._transport, request, seconds, retry_seconds)
        return retries.document(self._transport, reply)

    def _file(self, request: Request) -> bytes:
        reply = self._send(request)
        if "Kernelsvm-Warnings" not in reply.headers:  # Such as a proxy's login page.
            raise retries.foreign(self._transport, reply)
        warn({"warnings": orjson.loads(reply.headers["Kernelsvm-Warnings"])})
        return reply.body

    def _json(self, request: Request) -> Any:
        return retries.document(self._transport, self._send(request))

    def _send(self, request: Request) -> Reply:
        return retries.exchange(self._transport, request, self._timeout_seconds, self._retry_seconds)


def _cancellation(job_id: str) -> Request:
    return Request("POST", path_of("jobs", job_id, "cancel"))


def _once(request: Request, idempotency_key: str | None) -> Request:
    """With the key that makes it safe to repeat."""
    key = str(uuid.uuid4() if idempotency_key is None else idempotency_key)
    if not (key.isascii() and key.isprintable()):
        raise Invalid(f"An idempotency key must be printable ASCII, got {shown(key)}.")
    return _with_header(request, "Idempotency-Key", key)


def _with_header(request: Request, name: str, value: str) -> Request:
    return request._replace(headers={**request.headers, name: value})
