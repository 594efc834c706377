"""Runs a training job in a training worker. Every step is idempotent, since a crash may repeat it."""

import logging
from contextlib import suppress
from functools import partial
from typing import Any

from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.jobs.child import run_in_child
from kernelsvm.jobs.cleanup import discard, retain
from kernelsvm.jobs.distributed_search import QueuePool, expected_bytes, watchdog_for
from kernelsvm.jobs.retry import retry
from kernelsvm.jobs.watchdog import NoRoom, Watchdog
from kernelsvm.jobs.worker import IsOwner
from kernelsvm.serving import model_file
from kernelsvm.serving.activation import decide_activation
from kernelsvm.serving.memory.ledger import Claim
from kernelsvm.serving.services import Services
from kernelsvm.storage.artifacts import Artifact, Missing
from kernelsvm.storage.notifications.signals import Topic
from kernelsvm.storage.registry.job_log import Job

log = logging.getLogger(__name__)
_FIT = "kernelsvm.jobs.fit_process:fit_and_save"


def run_job(services: Services, job_id: str, is_owner: IsOwner = lambda: True) -> None:
    job = retry(partial(services.job_log.find, job_id))
    if job is None or job.ended:
        return
    failure: KernelSVMError | None = None
    try:
        if retry(partial(_start, services, job)):
            _fit_and_publish(services, job, is_owner)
    except Missing:
        # An earlier run may have died in `end_job`, between deleting the input and recording why.
        log.warning("Job %s has lost its input, %s", job.id, job.request["input"]["key"])
        failure = _interrupted()
    except KernelSVMError as error:
        failure = error
    except Exception:
        log.exception("Job %s hit an unexpected error", job.id)
        failure = KernelSVMError("The job hit an unexpected error. The server's log has the cause.")

    def end() -> None:
        # A run that was frozen past its deadline must not fail the job that another has taken over.
        if failure is None or is_owner():
            end_job(services, job, failure)
        else:
            log.info("Job %s was stopped here: it is cancelled, or another worker's", job.id)

    retry(end, include_permanent=True)


def end_job(services: Services, job: Job, failure: KernelSVMError | None = None) -> None:
    """A job has succeeded if it published a version, whatever happened afterwards."""
    version = services.registry.published_by(job.id)
    # First: on a full disk, that makes room to record the end.
    discard(services, job.request["input"]["key"])
    if version is None:
        failure = failure or _interrupted()
        services.job_log.fail(job.id, failure)
        log.info("Job %s failed: %s", job.id, failure.code, extra={"job_id": job.id})
        return
    # An earlier run may have died before telling the web workers, and they must know before the caller does.
    services.signals.announce(Topic.MODELS)
    retain(services, job.model)
    services.job_log.succeed(job.id, version.number)
    log.info("Job %s trained %s:%d", job.id, job.model, version.number, extra={"job_id": job.id})


def _interrupted() -> Unavailable:
    return Unavailable("The job was interrupted. Send it again.", code="interrupted")


def _start(services: Services, job: Job) -> bool:
    """Whether there is a fit to do."""
    if job.state == "running":  # An earlier run had started it.
        if services.registry.published_by(job.id) is not None:
            return False
        services.queue.cancel_batches(job.id)
    return services.job_log.start(job.id)


def _fit_and_publish(services: Services, job: Job, is_owner: IsOwner) -> None:
    key = model_file.new_key(job.model)
    retry(partial(services.registry.loose_files.note, key, job.id))
    log.info("Job %s is fitted here", job.id, extra={"job_id": job.id})
    artifact, card = _fit(services, job, key, is_owner)
    decide = partial(decide_activation, job.model, card, job.request["activate"])
    try:
        retry(partial(services.registry.publish, job.model, job.id, artifact, decide))
    finally:
        version = retry(partial(services.registry.published_by, job.id))
        if version is None or version.artifact.key != key:
            discard(services, key)


def _fit(services: Services, job: Job, key: str, is_owner: IsOwner) -> tuple[Artifact, dict[str, Any]]:
    arguments = (services.settings, Artifact(**job.request["input"]), key, job.request["timeout_seconds"])
    n_bytes = expected_bytes(job)
    while True:
        try:
            with Claim(services.memory, is_fit=True) as claim:
                watchdog = watchdog_for(services, job, is_owner, claim)
                watchdog.wait_for_room(n_bytes)
                return run_in_child(_FIT, arguments, watchdog, _Parent(services, job.id, watchdog))
        except NoRoom as error:
            log.warning("Job %s gives its memory to an earlier fit, and will start over", job.id)
            retry(partial(services.queue.cancel_batches, job.id))
            n_bytes = error.n_bytes


class _Parent(QueuePool):
    """The worker's end of `fit_process.Parent`."""

    def __init__(self, services: Services, job_id: str, watchdog: Watchdog) -> None:
        super().__init__(services, job_id, watchdog.stopped)
        self.run_clock = watchdog.run_clock

    def progress(self, fraction: float) -> None:
        with suppress(Unavailable):  # A fit is worth more than its progress bar.
            self._services.job_log.report(self._job_id, fraction)
