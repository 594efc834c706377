"""`/jobs`: follow and cancel fits."""

from typing import Any

from flask import Response
from marshmallow import Schema, fields

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.access.withholding import visible_card, visible_error
from kernelsvm.api.application import services
from kernelsvm.api.response.paging import page_reply
from kernelsvm.api.response.problems import problem_json
from kernelsvm.api.response.replies import json_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import ModelCardSchema, PageSchema, ProblemSchema, list_of, raw, typed
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.options.kinds import choice, text
from kernelsvm.storage.registry.job_log import STATES, Job
from kernelsvm.usecases.jobs import cancel_job, get_job, list_jobs
from kernelsvm.usecases.models import Page


class JobSchema(Schema):
    id = typed("string", "The job's id.")
    job_id = typed("string", "The same id, under the name that a finished training gives it.")
    state = raw("", {"type": "string", "enum": list(STATES)})
    model = typed("string", "The name that it trains.")
    version = typed("integer null", "Null until it has succeeded.")
    progress = typed("number", "An estimate from 0 to 1.")
    result = fields.Nested(ModelCardSchema, required=True, allow_none=True)
    error = fields.Nested(ProblemSchema, required=True, allow_none=True)
    created_at = typed("string", "UTC, as ISO 8601.")
    started_at = typed("string null", "UTC, as ISO 8601.")
    finished_at = typed("string null", "UTC, as ISO 8601.")


class JobPageSchema(PageSchema):
    items = list_of(JobSchema)


class JobQuerySchema(PageQuerySchema):
    state = choice("Only the jobs in this state.", STATES)
    model = text("Only the jobs that train the model of this name.")


routes = Routes("jobs", "Follow or cancel a fit")
_QUERY = JobQuerySchema()
_SHOWN = ("state", "model", "version", "progress", "result", "created_at", "started_at", "finished_at")


def job_json(job: Job) -> dict[str, Any]:
    fields = {name: getattr(job, name) for name in _SHOWN}
    fields |= {
        "result": job.result and visible_card(job.result),
        "error": job.error and problem_json(visible_error(job.error)),
    }
    return {"id": job.id, "job_id": job.id, **fields}


@routes.get("/jobs")
@routes.declare("list_jobs", Access.READ, {200: JobPageSchema}, query=JobQuerySchema)
def jobs() -> Response:
    """Training jobs, newest first"""

    def fetch(offset: int, limit: int, **filters: str) -> Page:
        found, total = list_jobs(services(), offset, limit, **filters)
        return Page([job_json(job) for job in found], total)

    return page_reply(fetch, schema=_QUERY)


@routes.get("/jobs/<id>")
@routes.declare("get_job", Access.READ, {200: JobSchema}, problems=(404,))
def job(id: str) -> Response:
    """A training job, with its model's card or its problem once it has ended"""
    return json_reply(job_json(get_job(services(), id)))


@routes.post("/jobs/<id>/cancel")
@routes.declare("cancel_job", Access.FULL, {200: JobSchema}, problems=(404, 409))
def cancel(id: str) -> Response:
    """Stop a queued or running job, which then never gives a version

    Cancelling again does no harm. A job that has succeeded or failed gives 409.
    """
    return json_reply(job_json(cancel_job(services(), id)))
