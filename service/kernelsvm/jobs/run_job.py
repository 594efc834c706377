"""Runs a job in a training worker. Every step is idempotent, since a crash may repeat it."""

import logging
from functools import partial

from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.jobs.cleanup import discard, retain
from kernelsvm.jobs.collection_jobs import find_duplicates, make_collection
from kernelsvm.jobs.distributed_search import QueuePool
from kernelsvm.jobs.retry import retry
from kernelsvm.jobs.supervision import report_progress, supervise
from kernelsvm.jobs.watchdog import Watchdog
from kernelsvm.jobs.worker import IsOwner
from kernelsvm.serving import model_file
from kernelsvm.serving.activation import decide_activation
from kernelsvm.serving.services import Services
from kernelsvm.storage.artifacts import Artifact, Missing
from kernelsvm.storage.notifications.signals import Topic
from kernelsvm.storage.registry.job_log import COLLECTION, DUPLICATES, TRAIN, Job

log = logging.getLogger(__name__)
_FIT = "kernelsvm.jobs.fit_process:fit_and_save"


def run_job(services: Services, job_id: str, is_owner: IsOwner = lambda: True) -> None:
    job = retry(partial(services.job_log.find, job_id))
    if job is None or job.ended:
        return
    failure: KernelSVMError | None = None
    try:
        if retry(partial(_start, services, job)):
            _WORK[job.kind](services, job, is_owner)
    except Missing as error:
        # An earlier run may have died in `end_job`, between deleting the input and recording why.
        log.warning("Job %s has lost the file %s", job.id, error.key)
        failure = _interrupted() if error.key == job.request["input"]["key"] else error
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
    """A job has succeeded if it published, whatever happened afterwards."""
    version, latest = services.registry.published_by(job.id), services.job_log.find(job.id)
    # First: on a full disk, that makes room to record the end.
    discard(services, job.request["input"]["key"])
    if version is None and (latest is None or latest.outcome is None):
        failure = failure or _interrupted()
        services.job_log.fail(job.id, failure)
        log.info("Job %s failed: %s", job.id, failure.code, extra={"job_id": job.id})
        return
    # An earlier run may have died before telling the web workers, and they must know before the caller does.
    services.signals.announce(Topic.MODELS)
    if version is None:
        services.job_log.succeed(job.id, None)
        log.info("Job %s for the collection %s has succeeded", job.id, job.model, extra={"job_id": job.id})
        return
    retain(services, job.model)
    services.job_log.succeed(job.id, version.number)
    log.info("Job %s trained %s:%d", job.id, job.model, version.number, extra={"job_id": job.id})


def _interrupted() -> Unavailable:
    return Unavailable("The job was interrupted. Send it again.", code="interrupted")


def _start(services: Services, job: Job) -> bool:
    """Whether there is work to do."""
    if job.state == "running":  # An earlier run had started it.
        if job.outcome is not None or services.registry.published_by(job.id) is not None:
            return False
        services.queue.cancel_batches(job.id)
    return services.job_log.start(job.id)


def _fit_and_publish(services: Services, job: Job, is_owner: IsOwner) -> None:
    key = model_file.new_key(job.model)
    retry(partial(services.registry.loose_files.note, key, job.id))
    log.info("Job %s is fitted here", job.id, extra={"job_id": job.id})
    arguments = (services.settings, Artifact(**job.request["input"]), key, job.request["timeout_seconds"])
    artifact, card = supervise(services, job, is_owner, _FIT, arguments, partial(_Parent, services, job.id))
    decide = partial(decide_activation, job.model, card, job.request["activate"])
    try:
        retry(partial(services.registry.publish, job.model, job.id, artifact, decide))
    finally:
        version = retry(partial(services.registry.published_by, job.id))
        if version is None or version.artifact.key != key:
            discard(services, key)


_WORK = {TRAIN: _fit_and_publish, COLLECTION: make_collection, DUPLICATES: find_duplicates}


class _Parent(QueuePool):
    """The worker's end of `fit_process.Parent`."""

    def __init__(self, services: Services, job_id: str, watchdog: Watchdog) -> None:
        super().__init__(services, job_id, watchdog.stopped)
        self.run_clock, self.progress = watchdog.run_clock, partial(report_progress, services, job_id)
