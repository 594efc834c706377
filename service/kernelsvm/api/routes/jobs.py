from typing import Any

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.problems import problem_json
from kernelsvm.api.replies import json_reply
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.replies import JobSchema
from kernelsvm.storage.job_log import Job
from kernelsvm.usecases.manage import get_job

blueprint = Blueprint("jobs", __name__, description="Follow a fit")
_SHOWN = ("state", "model", "version", "progress", "result", "created_at", "started_at", "finished_at")


def job_json(job: Job) -> dict[str, Any]:
    fields = {name: getattr(job, name) for name in _SHOWN}
    return {"id": job.id, "job_id": job.id, **fields, "error": job.error and problem_json(job.error)}


@blueprint.get("/jobs/<id>")
@documented(blueprint, "get_job", {200: JobSchema}, problems=(404,))
def job(id: str) -> Response:
    """A training job, with its model's card or its problem once it has ended"""
    return json_reply(job_json(get_job(services(), id)))
