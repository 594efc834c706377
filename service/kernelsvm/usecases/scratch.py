"""Scratch models are for trying things out, so their fits end when their caller leaves."""

from contextlib import suppress

from kernelsvm.errors import Conflict, NotFound, Unavailable
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.job_log import Job
from kernelsvm.usecases.jobs import cancel_job, get_job
from kernelsvm.usecases.models import Deletion, delete_model


def delete_scratch(services: Services, name: str) -> Deletion:
    """Its jobs go first, so that none publishes afterwards."""
    unfinished = [job for job in services.job_log.open_jobs() if job.model == name]
    for job in unfinished:
        with suppress(Conflict):  # It has just ended.
            cancel_job(services, job.id)
    if unfinished and services.registry.latest_number(name) is None:
        return Deletion(name, [], None)
    return delete_model(services, name)


def abandon(services: Services, job: Job) -> None:
    """Cancel it, or else delete what it made. What this cannot do is left to the sweep."""
    with suppress(NotFound, Unavailable):
        try:
            cancel_job(services, job.id)
        except Conflict:
            if version := get_job(services, job.id).version:
                delete_model(services, f"{job.model}:{version}")
