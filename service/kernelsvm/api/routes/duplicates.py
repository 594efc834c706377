"""`/collections/{collection}/duplicates`"""

from flask import Response, url_for
from marshmallow import Schema

from kernelsvm.api.access.permissions import Access
from kernelsvm.api.application import services
from kernelsvm.api.request.intake import picked, receive_options
from kernelsvm.api.request.query import read_query
from kernelsvm.api.response.streams import rows_reply
from kernelsvm.api.routes.jobs import WAIT, DuplicateCountsSchema, JobSchema, unfinished_reply
from kernelsvm.api.routing import Routes, json_body
from kernelsvm.api.schemas.replies import array, list_of, typed
from kernelsvm.api.schemas.requests import Options, PageQuerySchema
from kernelsvm.options.collections import DUPLICATES_OPTIONS, ID
from kernelsvm.options.kinds import integer
from kernelsvm.storage.registry.job_log import Job
from kernelsvm.usecases.collections.duplicates import read_duplicates, submit_duplicates
from kernelsvm.usecases.jobs import get_job
from kernelsvm.usecases.submission import wait_for

_LIMIT = integer("The most pairs to give, and the most groups.", 1, 10_000, default=1000)


class DuplicatesRequestSchema(Options):
    include = DUPLICATES_OPTIONS
    limit, wait = _LIMIT, WAIT


class DuplicatesQuerySchema(PageQuerySchema):
    limit = _LIMIT


class PairSchema(Schema):
    ids = array(ID, "The two items. The one that was written first comes first.")
    similarity = typed("number", "The kernel's value.")


class DuplicatesSchema(DuplicateCountsSchema):
    job_id = typed("string", "The job that found them.")
    pairs = list_of(PairSchema)
    groups = array(
        {"type": "array", "items": ID}, "The items that pairs link, directly or not. Largest first."
    )
    next = typed("string null", "The path of the next page of both lists.")


routes = Routes("duplicates", "Near-duplicates in a collection")
_REQUEST, _QUERY = DuplicatesRequestSchema(), DuplicatesQuerySchema()


@routes.post("/collections/<collection>/duplicates")
@routes.doc(requestBody=json_body(DuplicatesRequestSchema, {"min_similarity": 0.6}))
@routes.declare(
    "find_duplicates",
    Access.FULL,
    {200: DuplicatesSchema, 202: JobSchema},
    problems=(400, 404, 408, 409, 413, 415, 422, 429),
)
def find(collection: str) -> Response:
    """Find every pair of items from some similarity up, most similar first, and the groups that they form

    Answers 200 with the first page if the job ends within `wait` seconds, and otherwise 202 with the job.
    """
    given = receive_options(_REQUEST)
    job = submit_duplicates(services(), collection, **picked(given, DUPLICATES_OPTIONS))
    job = wait_for(services(), job, given["wait"])
    return unfinished_reply(job) if job.result is None else _page(collection, job, 0, given["limit"])


@routes.get("/collections/<collection>/duplicates/<id>")
@routes.declare(
    "get_duplicates", Access.READ, {200: DuplicatesSchema}, query=DuplicatesQuerySchema, problems=(404, 409)
)
def page(collection: str, id: str) -> Response:
    """A page of the pairs and groups that a job has found"""
    return _page(collection, get_job(services(), id), **read_query(_QUERY))


def _page(name: str, job: Job, offset: int, limit: int) -> Response:
    found = read_duplicates(services(), name, job, offset, limit)
    assert job.result is not None
    following = url_for("duplicates.page", collection=name, id=job.id, offset=offset + limit, limit=limit)
    has_more = offset + limit < job.result["n_pairs"]
    return rows_reply(
        {"job_id": job.id, **job.result, **found._asdict(), "next": following if has_more else None}
    )
