"""Accept a training request: refuse it early, or store it, queue it, and wait a while for the result."""

import logging
import math
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from kernelsvm.allowance import check_wanted, stand_aside, take_memory
from kernelsvm.errors import Busy, CallerGone, Unavailable
from kernelsvm.jobs.cleanup import discard
from kernelsvm.kernels.strings.kernels import with_text
from kernelsvm.learning import FitOptions, check
from kernelsvm.learning.effort import is_quick
from kernelsvm.serving import idempotency
from kernelsvm.serving.limits import check_fit
from kernelsvm.serving.references import check_name
from kernelsvm.serving.services import Services
from kernelsvm.settings import variable
from kernelsvm.storage import artifacts
from kernelsvm.storage.notifications.signals import Topic
from kernelsvm.storage.registry.job_log import Job
from kernelsvm.tables import Dataset, Source
from kernelsvm.tables.columns.kernel_columns import named_columns
from kernelsvm.usecases.jobs import get_job

log = logging.getLogger(__name__)
_waits_end_at = math.inf
_BYTES_A_NUMBER = 16  # For checking the rows, and for writing them.


@dataclass(frozen=True)
class TrainRequest:
    model: str
    dataset: Dataset
    options: FitOptions
    activate: bool = True
    timeout_seconds: float | None = None  # None: the setting.
    idempotency_key: str | None = None


def read_dataset(
    source: Source, options: FitOptions, *, finds_text: bool = False, **table_options: Any
) -> Dataset:
    """Novelty needs no labels. Any that come are passed on, for the fit to say that it ignores them.

    Where no kernel was named, it `finds_text`: free text stays text, for `suited_to` to give it a kernel.
    So it does for the learned kernel.
    """
    labelled = options.task != "novelty" or "y" in table_options or "target" in table_options
    kernels = (options.tune and options.tune.kernels) or (options.kernel,)
    needed = [ref for kernel in kernels for ref in named_columns(kernel)]
    table_options |= {"gram": options.kernel.precomputed, "regression": options.task == "regression"}
    finds_text = finds_text and not (options.tune and options.tune.kernels)
    finds_text |= any(kernel.is_learned for kernel in kernels)
    return Dataset.read(source, labelled=labelled, needed=needed, finds_text=finds_text, **table_options)


def suited_to(options: FitOptions, dataset: Dataset) -> FitOptions:
    """A target that is declared a category gives classes, and text that was found gets a kernel."""
    if options.task == "auto" and dataset.has_classes:
        options = replace(options, task="classification")
    if options.kernel.type == "rbf" and not (options.tune and options.tune.kernels):
        options = replace(options, kernel=with_text(options.kernel, dataset.encoding.layout, dataset.rows))
    return options


def submit(services: Services, request: TrainRequest) -> Job:
    check_name(request.model)
    take_memory(_BYTES_A_NUMBER * request.dataset.rows.numbers.size)
    fingerprint = _fingerprint(request)
    request = replace(request, options=suited_to(request.options, request.dataset))
    # Measured first: if a duplicate of this request has just filled the queue, the next look-up sees it.
    with services.database.transaction() as connection:
        n_queued = services.job_log.queue_length(connection)
    job = None if request.idempotency_key is None else services.job_log.with_key(request.idempotency_key)
    if job is None:
        data = request.dataset
        check_fit(services.settings, data, request.options, request.timeout_seconds)
        check(
            data.rows,
            data.encoding.layout,
            data.y,
            request.options,
            data.sample_weight,
            relations=data.relations,
        )
        _check_room(services, n_queued + 1)
        job = _enqueue(services, request, fingerprint)
    idempotency.check_same_request(job, fingerprint)
    return job


def wait_for(services: Services, job: Job, wait_seconds: float) -> Job:
    """The job as it stands when it ends or the wait is over. A failed job is returned, not raised."""
    stand_aside()
    may_wait = services.waiters.acquire(blocking=False)
    try:
        return _wait(services, job, wait_seconds if may_wait else 0)
    finally:
        if may_wait:
            services.waiters.release()


def _fingerprint(request: TrainRequest) -> str | None:
    if request.idempotency_key is None:
        return None
    idempotency.check_key(request.idempotency_key)
    order = [request.model, request.activate, request.timeout_seconds]
    return idempotency.fingerprint([*order, request.options.to_state(), request.dataset.content()])


def _check_room(services: Services, n_queued: int) -> None:
    if n_queued > (limit := services.settings.max_queued_jobs):
        raise Busy(
            f"The queue is at its limit of {limit:,} waiting jobs ({variable('max_queued_jobs')}). "
            "Send the request again later, or cancel a job.",
            code="queue_full",
        )


def _enqueue(services: Services, request: TrainRequest, fingerprint: str | None) -> Job:
    """The new job, or the one that took the request's key meanwhile."""
    job_id = uuid.uuid4().hex
    key = f"inputs/{job_id}.joblib"
    services.registry.loose_files.note(key, job_id)
    order = _store_input(services, request, key)
    committing, quick = False, is_quick(request.dataset.rows, request.options)
    try:
        with services.database.transaction() as connection:
            job = services.job_log.add(
                connection, job_id, request.model, order, request.idempotency_key, fingerprint
            )
            if job.id == job_id:
                _check_room(services, services.job_log.queue_length(connection))
                services.queue.enqueue(connection, job_id, is_quick=quick)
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


def _store_input(services: Services, request: TrainRequest, key: str) -> dict[str, Any]:
    """Returns what a worker needs to know."""
    options = request.options
    timeout_seconds = request.timeout_seconds or services.settings.fit_timeout_seconds
    if options.tune and options.tune.budget_seconds > timeout_seconds / 2:  # The refit needs time too.
        options = replace(options, tune=replace(options.tune, budget_seconds=timeout_seconds / 2))
    state = {"dataset": request.dataset.to_state(), "options": options.to_state()}
    stored = artifacts.save(services.blobs, key, state)
    return {"input": stored._asdict(), "activate": request.activate, "timeout_seconds": timeout_seconds}


def _confirm(services: Services, job: Job) -> None:
    with suppress(Unavailable):
        if services.job_log.find(job.id):
            return
    raise Unavailable(
        f"The registry failed while it recorded the job, which may yet run: GET /jobs/{job.id} will tell. "
        "With an Idempotency-Key, the request is safe to send again.",
        code="store_unavailable",
    )


def _wait(services: Services, job: Job, wait_seconds: float) -> Job:
    deadline = time.monotonic() + wait_seconds
    # The job is accepted: its caller must learn its id even in an outage, and the log even with no caller.
    with suppress(Unavailable, CallerGone):
        stamp = services.signals.stamp(Topic.JOB_ENDED)
        while not (job := get_job(services, job.id)).ended and not _waits_must_end():
            if (left := deadline - time.monotonic()) <= 0:
                break
            # A worker can die between its commit and its signal, so look again now and then regardless.
            stamp = services.signals.wait(Topic.JOB_ENDED, stamp, min(left, 1.0))
            check_wanted()
    return job


def end_waits_in(seconds: float) -> None:
    """For a process that is about to stop. Takes no lock, so a signal handler may call it."""
    global _waits_end_at
    _waits_end_at = min(_waits_end_at, time.monotonic() + seconds)


def _waits_must_end() -> bool:
    """Once true, answer with the job as it stands: a longer wait would be cut off with no reply at all."""
    return time.monotonic() >= _waits_end_at
