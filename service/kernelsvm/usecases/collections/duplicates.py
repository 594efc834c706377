"""Queue a search for near-duplicates, and read its pairs and groups."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any, NamedTuple

from kernelsvm.allowance import take_memory
from kernelsvm.arrays import Array
from kernelsvm.collection.intake.ids import Id, as_sent
from kernelsvm.collection.search.filters import Filter
from kernelsvm.errors import Conflict, NotFound
from kernelsvm.serving.collections.opening import open_collection, opener
from kernelsvm.serving.limits import check_timeout
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.job_log import DUPLICATES, Job
from kernelsvm.usecases.submission import Order, check_room, enqueue, queue_length

_QUICK_WORK = 1e10
_BYTES_AN_ID = 100


class DuplicatesPage(NamedTuple):
    pairs: list[dict[str, Any]]
    groups: list[list[Id]]


def submit_duplicates(
    services: Services,
    name: str,
    min_similarity: float,
    where: Mapping[str, Any] | None = None,
    date_order: str | None = None,
    timeout_seconds: float | None = None,
) -> Job:
    check_timeout(services.settings, timeout_seconds)
    snapshot = open_collection(services, name).snapshot
    n_items = len(Filter.of(snapshot.reading, where or {}, date_order).narrow(snapshot))
    check_room(services, queue_length(services) + 1)
    sample = snapshot.sample if n_items else None
    work = snapshot.measure.work(sample, sample, n_items) * n_items / len(sample) if sample else 0
    state = {"min_similarity": min_similarity, "where": dict(where or {}), "date_order": date_order}
    terms = {"timeout_seconds": timeout_seconds or services.settings.fit_timeout_seconds}
    return enqueue(services, Order(DUPLICATES, name, state, terms, work <= _QUICK_WORK))


def read_duplicates(services: Services, name: str, job: Job, offset: int, limit: int) -> DuplicatesPage:
    """The same stretch of the pairs and of the groups."""
    if (job.kind, job.model) != (DUPLICATES, name):
        raise NotFound(f"Job {job.id} is no search for duplicates in this collection.", code="job_not_found")
    if job.state != "succeeded":
        state = "has failed" if job.state == "failed" else f"is {job.state}"
        raise Conflict(
            f"Job {job.id} {state}, so it has no pairs. GET /jobs/{job.id} tells more.", code="no_result"
        )
    are_numbers = open_collection(services, name).snapshot.reading.ids_are_numbers
    if (artifact := services.collections.duplicates_of(job)) is None:
        raise NotFound(
            f"The pairs of job {job.id} went with the collection that they were in.", code="job_not_found"
        )
    found = opener(services, name).duplicates(artifact)

    def ids(rows: Array) -> list[Id]:
        take_memory(_BYTES_AN_ID * len(rows))
        return [as_sent(text, numbers=are_numbers) for text in found.ids.at(rows)]

    page = slice(offset, offset + limit)
    pairs = zip(
        ids(found.pairs[page, 0]), ids(found.pairs[page, 1]), found.values[page].tolist(), strict=True
    )
    groups = [
        ids(found.members[start:end]) for start, end in pairwise(found.starts[offset : offset + limit + 1])
    ]
    return DuplicatesPage([{"ids": [a, b], "similarity": value} for a, b, value in pairs], groups)
