"""Look at models and jobs, and delete models."""

import logging
import re
from dataclasses import replace
from typing import Any, NamedTuple

from kernelsvm.errors import NotFound, shown
from kernelsvm.storage.job_log import Job
from kernelsvm.storage.registry import Version
from kernelsvm.usecases.references import resolve, versions_meant
from kernelsvm.usecases.services import Services

log = logging.getLogger(__name__)


class Page(NamedTuple):
    items: list[dict[str, Any]]
    total: int


class Deletion(NamedTuple):
    model: str
    deleted_versions: list[int]
    active_version: int | None


def list_models(services: Services, offset: int, limit: int) -> Page:
    """One card for each model, by name: that of its active version, or else of its latest."""
    versions, total = services.registry.page(offset, limit)
    return Page([_card(version) for version in versions], total)


def model_card(services: Services, ref: str) -> dict[str, Any]:
    return _card(resolve(services.registry, ref))


def delete_model(services: Services, ref: str) -> Deletion:
    """The records go before the files, so that a crash leaves a spare file and never a broken model."""
    name, number = versions_meant(services.registry, ref)
    removed, active = services.registry.remove(name, number)
    for version in removed:
        try:
            services.blobs.delete(version.artifact.key)
        except OSError as error:
            log.error("The file %s of a deleted model remains: %s", version.artifact.key, error.strerror)
        log.info("Deleted %s:%d", name, version.number)
    return Deletion(name, [version.number for version in removed], active)


def get_job(services: Services, job_id: str) -> Job:
    job = services.job_log.find(job_id) if re.fullmatch(r"[0-9a-f]{32}", job_id) else None
    if job is None:
        raise NotFound(f"There is no job {shown(job_id)}.", code="job_not_found")
    version = None if job.version is None else services.registry.find(job.model, job.version)
    return job if version is None else replace(job, result=_card(version))


def _card(version: Version) -> dict[str, Any]:
    return {
        "model": version.model,
        "version": version.number,
        "active": version.active,
        **version.card,
        "created_at": version.created_at,
        "aliases": [],
    }
