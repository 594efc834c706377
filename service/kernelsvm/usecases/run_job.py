"""See a training job through, in the training worker. A crash may repeat any of it, and no harm is done."""

import logging
import uuid
from contextlib import suppress
from functools import partial
from typing import Any

from kernelsvm.errors import KernelSVMError, Notice, Unavailable
from kernelsvm.jobs.child import run_in_child
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.job_log import Job
from kernelsvm.storage.registry import Release
from kernelsvm.storage.signals import Topic
from kernelsvm.usecases.references import DEFAULT_MODEL
from kernelsvm.usecases.services import Services

log = logging.getLogger(__name__)
_FIT = "kernelsvm.usecases.fit_process:fit_and_save"


def run_job(services: Services, job_id: str) -> None:
    job = services.job_log.find(job_id)
    if job is None or job.ended:
        return
    failure = None
    try:
        if services.registry.published_by(job.id) is None:
            _fit_and_publish(services, job)
    except KernelSVMError as error:
        failure = error
    except Exception:
        log.exception("Job %s hit an unexpected error", job.id)
        failure = KernelSVMError("The job hit an unexpected error. The server's log has the cause.")
    end_job(services, job, failure)


def end_job(services: Services, job: Job, failure: KernelSVMError | None = None) -> None:
    """A job has succeeded if it published a version, whatever befell it afterwards."""
    version = services.registry.published_by(job.id)
    services.blobs.delete(job.request["input"]["key"])
    if version is None:
        failure = failure or Unavailable("The job was interrupted. Send it again.", code="interrupted")
        services.job_log.fail(job.id, failure)
        log.info("Job %s failed: %s", job.id, failure.code)
        return
    # An earlier run may have died before telling the web workers, and they must know before the caller does.
    services.signals.announce(Topic.MODELS)
    services.job_log.succeed(job.id, version.number)
    log.info("Job %s trained %s:%d", job.id, job.model, version.number)


def _fit_and_publish(services: Services, job: Job) -> None:
    def report(fraction: float) -> None:
        with suppress(Unavailable):  # A fit is worth more than its progress bar.
            services.job_log.report(job.id, fraction)

    services.job_log.start(job.id)
    # A key for each attempt, so that a straggler cannot overwrite a published file.
    key = f"artifacts/{job.model}-{uuid.uuid4().hex}.joblib"
    arguments = (services.settings, Artifact(**job.request["input"]), key, job.request["timeout_seconds"])
    artifact, card = run_in_child(_FIT, arguments, job.request["timeout_seconds"], report)
    services.registry.publish(job.model, job.id, artifact, partial(_release, job, card))


def _release(job: Job, card: dict[str, Any], active: int | None) -> Release:
    """Whether the new version takes over from the `active` one, and what the caller should know of that."""
    activate = job.request["activate"]
    if not activate or active is None:
        return Release(card, activate)
    if not card["solver"]["converged"]:
        message = (
            f"The fit did not converge, so '{job.model}' still means version {active}. "
            "Ask for this version by its number to use it all the same."
        )
        return Release(_warned(card, Notice("not_activated", message)), activate=False)
    if job.model == DEFAULT_MODEL:
        message = (
            f"This replaces the model '{DEFAULT_MODEL}'; the one before is still '{DEFAULT_MODEL}:{active}'. "
            "Give each model a name in `model` to keep them apart."
        )
        card = _warned(card, Notice("default_replaced", message))
    return Release(card, activate=True)


def _warned(card: dict[str, Any], notice: Notice) -> dict[str, Any]:
    return {**card, "warnings": [*card["warnings"], notice._asdict()]}
