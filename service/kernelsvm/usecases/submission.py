"""Store a job's input, queue the job, and wait a while for its result."""

import logging
import math
import time
import uuid
from contextlib import suppress
from typing import Any, NamedTuple

from kernelsvm.allowance import check_wanted, stand_aside
from kernelsvm.errors import Busy, CallerGone, Unavailable
from kernelsvm.jobs.cleanup import discard
from kernelsvm.serving.references import is_scratch_name
from kernelsvm.serving.services import Services
from kernelsvm.settings import variable
from kernelsvm.storage import artifacts
from kernelsvm.storage.notifications.signals import Topic
from kernelsvm.storage.registry.job_log import Job
from kernelsvm.usecases.jobs import get_job
from kernelsvm.usecases.scratch import abandon

log = logging.getLogger(__name__)
_waits_end_at = math.inf


class Order(NamedTuple):
    """The `input` goes to a file, and the `terms`, which hold `timeout_seconds`, to the registry."""

    kind: str
    name: str
    input: dict[str, Any]
    terms: dict[str, Any]
    is_quick: bool
    idempotency_key: str | None = None
    fingerprint: str | None = None


def queue_length(services: Services) -> int:
    with services.database.transaction() as connection:
        return services.job_log.queue_length(connection)


def check_room(services: Services, n_queued: int) -> None:
    if n_queued > (limit := services.settings.max_queued_jobs):
        raise Busy(
            f"The queue is at its limit of {limit:,} waiting jobs ({variable('max_queued_jobs')}). "
            "Send the request again later, or cancel a job.",
            code="queue_full",
        )


def enqueue(services: Services, order: Order) -> Job:
    """The new job, or the one that took the request's key meanwhile."""
    job_id = uuid.uuid4().hex
    key = f"inputs/{job_id}.joblib"
    services.registry.loose_files.note(key, job_id)
    request = {"input": artifacts.save(services.blobs, key, order.input)._asdict(), **order.terms}
    committing = False
    try:
        with services.database.transaction() as connection:
            job = services.job_log.add(
                connection, job_id, order.name, request, order.idempotency_key, order.fingerprint, order.kind
            )
            if job.id == job_id:
                check_room(services, services.job_log.queue_length(connection))
                services.queue.enqueue(connection, job_id, is_quick=order.is_quick)
            committing = True
    except Exception:
        if not committing:
            discard(services, key)
            raise
        # A commit may take effect although its answer is lost, so the input stays until a sweep knows.
        log.exception("The commit of job %s was not confirmed", job.id)
        _confirm(services, job)
    if job.id != job_id:
        discard(services, key)
    with suppress(Unavailable):  # Workers also poll.
        services.signals.announce(Topic.JOB_QUEUED)
    return job


def _confirm(services: Services, job: Job) -> None:
    with suppress(Unavailable):
        if services.job_log.find(job.id):
            return
    raise Unavailable(
        f"The registry failed while it recorded the job, which may yet run: GET /jobs/{job.id} will tell. "
        "With an Idempotency-Key, the request is safe to send again.",
        code="store_unavailable",
    )


def wait_for(services: Services, job: Job, wait_seconds: float) -> Job:
    """The job as it stands when it ends or the wait is over. A failed job is returned, not raised."""
    stand_aside()
    may_wait = services.waiters.acquire(blocking=False)
    try:
        return _wait(services, job, wait_seconds if may_wait else 0)
    finally:
        if may_wait:
            services.waiters.release()


def _wait(services: Services, job: Job, wait_seconds: float) -> Job:
    deadline = time.monotonic() + wait_seconds
    # The job is accepted: its caller must learn its id even in an outage, and the log even with no caller.
    try:
        stamp = services.signals.stamp(Topic.JOB_ENDED)
        while not (job := get_job(services, job.id)).ended and not _waits_must_end():
            if (left := deadline - time.monotonic()) <= 0:
                break
            # A worker can die between its commit and its signal, so look again now and then regardless.
            stamp = services.signals.wait(Topic.JOB_ENDED, stamp, min(left, 1.0))
            check_wanted()
    except Unavailable:
        pass
    except CallerGone:
        if is_scratch_name(job.model):
            abandon(services, job)
    return job


def end_waits_in(seconds: float) -> None:
    """For a process that is about to stop. Takes no lock, so a signal handler may call it."""
    global _waits_end_at
    _waits_end_at = min(_waits_end_at, time.monotonic() + seconds)


def _waits_must_end() -> bool:
    """Once true, answer with the job as it stands: a longer wait would be cut off with no reply at all."""
    return time.monotonic() >= _waits_end_at
