"""`/jobs`: follow and cancel jobs."""

from typing import Any

from flask import Response, url_for
from marshmallow import Schema, fields

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.access.withholding import visible_card, visible_error
from kernelsvm.api.application import services
from kernelsvm.api.response.paging import page_reply
from kernelsvm.api.response.problems import problem_json, problem_reply
from kernelsvm.api.response.replies import json_reply
from kernelsvm.api.routing import Routes
from kernelsvm.api.schemas.replies import PageSchema, ProblemSchema, list_of, one_of, raw, typed
from kernelsvm.api.schemas.requests import PageQuerySchema
from kernelsvm.options.kinds import choice, number, text
from kernelsvm.storage.registry.job_log import KINDS, STATES, TRAIN, Job
from kernelsvm.usecases.jobs import cancel_job, get_job, list_jobs
from kernelsvm.usecases.models import Page


class DuplicateCountsSchema(Schema):
    collection = typed("string", "The name.")
    min_similarity = typed("number", "As it was asked for.")
    n_items = typed("integer", "Items that were compared.")
    n_pairs = typed("integer", "On all pages.")
    n_groups = typed("integer", "On all pages.")


class JobSchema(Schema):
    id = typed("string", "The job's id.")
    job_id = typed("string", "The same id, under the name that a finished training gives it.")
    state = raw("", {"type": "string", "enum": list(STATES)})
    kind = raw("What it makes.", {"title": "JobKind", "type": "string", "enum": list(KINDS)})
    model = typed("string null", "The name that it trains.")
    collection = typed("string null", "The collection that it makes, or searches for duplicates.")
    version = typed("integer null", "Of the model. Null until it has succeeded.")
    progress = typed("number", "An estimate from 0 to 1.")
    result = one_of(
        "By its kind. Null until it has succeeded.", "ModelCard", "CollectionCard", "DuplicateCounts"
    )
    error = fields.Nested(ProblemSchema, required=True, allow_none=True)
    created_at = typed("string", "UTC, as ISO 8601.")
    started_at = typed("string null", "UTC, as ISO 8601.")
    finished_at = typed("string null", "UTC, as ISO 8601.")


class JobPageSchema(PageSchema):
    items = list_of(JobSchema)


class JobQuerySchema(PageQuerySchema):
    state = choice("Only the jobs in this state.", STATES)
    model = text("Only the jobs that train the model of this name.")
    collection = text("Only the jobs of the collection of this name.")


WAIT = number("Seconds to wait for the job before answering 202.", 0, 3600, default=30)
routes = Routes("jobs", "Follow or cancel a job")
_QUERY = JobQuerySchema()
_SHOWN = (
    "state",
    "kind",
    "model",
    "version",
    "progress",
    "result",
    "created_at",
    "started_at",
    "finished_at",
)


def job_json(job: Job) -> dict[str, Any]:
    fields = {name: getattr(job, name) for name in _SHOWN}
    fields |= {
        "model": job.model if job.kind == TRAIN else None,
        "collection": None if job.kind == TRAIN else job.model,
        "result": job.result and visible_card(job.result),
        "error": job.error and problem_json(visible_error(job.error)),
    }
    return {"id": job.id, "job_id": job.id, **fields}


def unfinished_reply(job: Job) -> Response:
    """For a request that waited for its job, and has no result to give."""
    if job.error is not None:
        return problem_reply(problem_json(job.error) | {"job_id": job.id})
    reply = json_reply(job_json(job), 202)
    reply.headers["Location"] = url_for("jobs.job", id=job.id)
    return reply


@routes.get("/jobs")
@routes.declare("list_jobs", Access.READ, {200: JobPageSchema}, query=JobQuerySchema)
def jobs() -> Response:
    """Jobs, newest first"""

    def fetch(offset: int, limit: int, **filters: str) -> Page:
        found, total = list_jobs(services(), offset, limit, **filters)
        return Page([job_json(job) for job in found], total)

    return page_reply(fetch, schema=_QUERY)


@routes.get("/jobs/<id>")
@routes.declare("get_job", Access.READ, {200: JobSchema}, problems=(404,))
def job(id: str) -> Response:
    """A job, with its result or its problem once it has ended"""
    return json_reply(job_json(get_job(services(), id)))


@routes.post("/jobs/<id>/cancel")
@routes.declare("cancel_job", Access.FULL, {200: JobSchema}, problems=(404, 409))
def cancel(id: str) -> Response:
    """Stop a queued or running job, which then never gives a result

    Cancelling again does no harm. A job that has succeeded or failed gives 409.
    """
    return json_reply(job_json(cancel_job(services(), id)))
