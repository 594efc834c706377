"""Follow jobs, and cancel them."""

import logging
import re
from dataclasses import replace
from typing import Any

from kernelsvm.errors import Conflict, NotFound, shown
from kernelsvm.jobs.cleanup import discard
from kernelsvm.serving.references import check_collection_name, check_name
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.job_log import COLLECTION, DUPLICATES, Job
from kernelsvm.usecases.models import card_of

log = logging.getLogger(__name__)


def get_job(services: Services, job_id: str) -> Job:
    job = services.job_log.find(job_id) if re.fullmatch(r"[0-9a-f]{32}", job_id) else None
    if job is None:
        raise NotFound(f"There is no job {shown(job_id)}.", code="job_not_found")
    return _with_results(services, [job])[0]


def list_jobs(services: Services, offset: int, limit: int, **filters: str) -> tuple[list[Job], int]:
    """Newest first, and how many there are on all pages. Filters are `state`, `model` and `collection`."""
    if "collection" in filters:
        check_collection_name(filters["collection"])
    if "model" in filters:
        check_name(filters["model"])
    jobs, total = services.job_log.page(offset, limit, **filters)
    return _with_results(services, jobs), total


def cancel_job(services: Services, job_id: str) -> Job:
    """The job log decides. What follows only frees resources, and a second call repeats it."""
    services.job_log.cancel(get_job(services, job_id).id)
    job = get_job(services, job_id)
    if job.state != "cancelled":
        made = f" It gave '{job.model}:{job.version}'." if job.version else ""
        raise Conflict(
            f"Job {job.id} has already {job.state}, and cannot be cancelled.{made}", code="job_ended"
        )
    services.queue.cancel(job.id)
    discard(services, job.request["input"]["key"])
    log.info("Job %s was cancelled", job.id)
    return job


def _with_results(services: Services, jobs: list[Job]) -> list[Job]:
    versions = services.registry.find_many([(job.model, job.version) for job in jobs if job.version])
    cards = {(version.model, version.number): card_of(version) for version in versions}
    names = [job.model for job in jobs if job.kind == COLLECTION and job.state == "succeeded"]
    made = {each.job_id: each for each in services.collections.summaries(names).values()} if names else {}

    def result(job: Job) -> dict[str, Any] | None:
        """None too for a model or a collection that is gone."""
        if job.state == "succeeded" and job.id in made:
            return made[job.id].as_card()
        if job.state == "succeeded" and job.kind == DUPLICATES:
            return {"collection": job.model, **(job.outcome or {})}
        return cards.get((job.model, job.version or 0))

    return [replace(job, result=result(job)) for job in jobs]
