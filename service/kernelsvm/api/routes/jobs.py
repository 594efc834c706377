from typing import Any

from flask import Response
from flask_smorest import Blueprint

from kernelsvm.api.paging import page_reply
from kernelsvm.api.problems import problem_json
from kernelsvm.api.replies import json_reply
from kernelsvm.api.routing import documented, services
from kernelsvm.api.schemas.lifecycle import JobQuerySchema
from kernelsvm.api.schemas.replies import JobPageSchema, JobSchema
from kernelsvm.storage.job_log import Job
from kernelsvm.usecases.jobs import cancel_job, get_job, list_jobs
from kernelsvm.usecases.manage import Page

blueprint = Blueprint("jobs", __name__, description="Follow or cancel a fit")
_QUERY = JobQuerySchema()
_SHOWN = ("state", "model", "version", "progress", "result", "created_at", "started_at", "finished_at")


def job_json(job: Job) -> dict[str, Any]:
    fields = {name: getattr(job, name) for name in _SHOWN}
    return {"id": job.id, "job_id": job.id, **fields, "error": job.error and problem_json(job.error)}


@blueprint.get("/jobs")
@documented(blueprint, "list_jobs", {200: JobPageSchema}, query=JobQuerySchema)
def jobs() -> Response:
    """Training jobs, newest first"""

    def fetch(offset: int, limit: int, **filters: str) -> Page:
        found, total = list_jobs(services(), offset, limit, **filters)
        return Page([job_json(job) for job in found], total)

    return page_reply(fetch, schema=_QUERY)


@blueprint.get("/jobs/<id>")
@documented(blueprint, "get_job", {200: JobSchema}, problems=(404,))
def job(id: str) -> Response:
    """A training job, with its model's card or its problem once it has ended"""
    return json_reply(job_json(get_job(services(), id)))


@blueprint.post("/jobs/<id>/cancel")
@documented(blueprint, "cancel_job", {200: JobSchema}, problems=(404, 409))
def cancel(id: str) -> Response:
    """Stop a queued or running job, which then never gives a version

    Cancelling again does no harm. A job that has succeeded or failed gives 409.
    """
    return json_reply(job_json(cancel_job(services(), id)))
