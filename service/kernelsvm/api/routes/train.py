"""`/train`"""

from flask import Response, request, url_for

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.intake import picked, receive
from kernelsvm.api.response.replies import json_reply
from kernelsvm.api.routes.jobs import WAIT, JobSchema, unfinished_reply
from kernelsvm.api.routing import Routes, idempotency_key
from kernelsvm.api.schemas.replies import ModelCardSchema, typed
from kernelsvm.api.schemas.requests import LabelledRequestSchema
from kernelsvm.kernels.shorthand import kernel_with
from kernelsvm.learning import FitOptions
from kernelsvm.options.training import FIT_OPTIONS, JOB_OPTIONS, KERNEL_OPTIONS, TABLE_OPTIONS
from kernelsvm.serving.idempotency import KEY_HEADER
from kernelsvm.storage.registry.job_log import Job
from kernelsvm.usecases.submission import wait_for
from kernelsvm.usecases.train import TrainRequest, read_dataset, submit


class TrainRequestSchema(LabelledRequestSchema):
    include = {"model": JOB_OPTIONS["model"]} | TABLE_OPTIONS | FIT_OPTIONS | KERNEL_OPTIONS | JOB_OPTIONS
    wait = WAIT


class TrainedSchema(ModelCardSchema):
    state = typed("string", "succeeded.")
    job_id = typed("string", "The job that trained it.")


routes = Routes("train", "Fit a model")
_REQUEST = TrainRequestSchema()
_EXAMPLE = {
    "model": "xor",
    "X": [[0, 0], [0, 1], [1, 0], [1, 1]],
    "y": [0, 1, 1, 0],
    "kernel": {"type": "rbf", "sigma": 1},
    "C": 10,
}
_KEY = idempotency_key("A retry with the same key gets the first job.")


@routes.post("/train", parameters=[_KEY])
@routes.declare(
    "train",
    Access.FULL,
    {201: TrainedSchema, 202: JobSchema},
    body=TrainRequestSchema,
    example=_EXAMPLE,
    problems=(409,),
)
def train() -> Response:
    """Fit an SVM and store it as the model's next version

    Answers 201 with the model's card if the job ends within `wait` seconds, and otherwise 202 with the job.
    """
    return _outcome(wait_for(services(), *_submitted()))


def _submitted() -> tuple[Job, float]:
    """The job, and the seconds to wait for it. The rows are freed as this returns."""
    given, source, _ = receive(_REQUEST)
    kernel = kernel_with(given.get("kernel", "rbf"), picked(given, KERNEL_OPTIONS))
    options = FitOptions.from_json(picked(given, FIT_OPTIONS) | {"kernel": kernel})
    dataset = read_dataset(source, options, finds_text="kernel" not in given, **picked(given, TABLE_OPTIONS))
    key = request.headers.get(KEY_HEADER)
    order = TrainRequest(dataset=dataset, options=options, idempotency_key=key, **picked(given, JOB_OPTIONS))
    return submit(services(), order), given["wait"]


def _outcome(job: Job) -> Response:
    if job.result is None:
        return unfinished_reply(job)
    reply = json_reply({"state": job.state, "job_id": job.id, **job.result}, 201)
    reply.headers["Location"] = url_for("models.model", ref=f"{job.model}:{job.version}")
    return reply
