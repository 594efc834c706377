from flask import Response, request, url_for
from flask_smorest import Blueprint

from kernelsvm.api.intake import picked, receive
from kernelsvm.api.memory import give_back_if_large
from kernelsvm.api.problems import problem_json, problem_reply
from kernelsvm.api.replies import json_reply
from kernelsvm.api.routes.jobs import job_json
from kernelsvm.api.routing import documented, idempotency_key, services
from kernelsvm.api.schemas.replies import JobSchema, TrainedSchema
from kernelsvm.api.schemas.requests import TrainRequestSchema
from kernelsvm.kernels import parse_kernel
from kernelsvm.learning import FitOptions, Tuning
from kernelsvm.storage.job_log import Job
from kernelsvm.usecases.retries import KEY_HEADER
from kernelsvm.usecases.train import TrainRequest, read_dataset, submit

blueprint = Blueprint("train", __name__, description="Fit a model")
_REQUEST = TrainRequestSchema()
_FIT_OPTIONS = (
    "task",
    "nu",
    "epsilon",
    "probability",
    "cv",
    "class_weight",
    "scale",
    "solver",
    "tol",
    "seed",
)
_TABLE_OPTIONS = ("y", "target", "sample_weight", "ignore", "column_types", "missing", "date_order")
_EXAMPLE = {
    "model": "xor",
    "X": [[0, 0], [0, 1], [1, 0], [1, 1]],
    "y": [0, 1, 1, 0],
    "kernel": {"type": "rbf", "sigma": 1},
    "C": 10,
}
_KEY = idempotency_key("A retry with the same key gets the first job.")


@blueprint.post("/train", parameters=[_KEY])
@documented(
    blueprint,
    "train",
    {201: TrainedSchema, 202: JobSchema},
    body=TrainRequestSchema,
    example=_EXAMPLE,
    problems=(409,),
)
def train() -> Response:
    """Fit an SVM and store it as the model's next version

    Answers 201 with the model's card if the job ends within `wait` seconds, and otherwise 202 with the job.
    """
    given, source, _ = receive(_REQUEST)
    options = FitOptions(
        kernel=parse_kernel(given["kernel"]),
        C=float(given["C"]),
        tune=Tuning.parse(given.get("tune")),
        **picked(given, _FIT_OPTIONS),
    )
    dataset = read_dataset(source, options, **picked(given, _TABLE_OPTIONS))
    give_back_if_large()
    order = TrainRequest(
        given["model"],
        dataset,
        options,
        given["activate"],
        given.get("timeout_seconds"),
        request.headers.get(KEY_HEADER),
    )
    return _outcome(submit(services(), order, given["wait"]))


def _outcome(job: Job) -> Response:
    if job.error is not None:
        return problem_reply(problem_json(job.error) | {"job_id": job.id})
    if job.result is None:
        reply, location = json_reply(job_json(job), 202), url_for("jobs.job", id=job.id)
    else:
        reply = json_reply({"state": job.state, "job_id": job.id, **job.result}, 201)
        location = url_for("models.model", ref=f"{job.model}:{job.version}")
    reply.headers["Location"] = location
    return reply
