"""Accept a training request: refuse it early, or store it, queue it, and wait a while for the result."""

import time
import uuid
from dataclasses import dataclass, replace
from typing import Any

from kernelsvm.learning import FitOptions, check
from kernelsvm.storage import artifacts
from kernelsvm.storage.job_log import Job
from kernelsvm.storage.signals import Topic
from kernelsvm.tables import Dataset, Source
from kernelsvm.usecases.manage import get_job
from kernelsvm.usecases.named_columns import named_columns
from kernelsvm.usecases.references import check_name
from kernelsvm.usecases.services import Services


@dataclass(frozen=True)
class TrainRequest:
    model: str
    dataset: Dataset
    options: FitOptions
    activate: bool = True
    timeout_seconds: float | None = None  # None: the setting.


def read_dataset(source: Source, options: FitOptions, **table_options: Any) -> Dataset:
    """Novelty needs no labels. Any that come are passed on, for the fit to say that it ignores them."""
    labelled = options.task != "novelty" or "y" in table_options or "target" in table_options
    kernels = (options.tune and options.tune.kernels) or (options.kernel,)
    needed = [ref for kernel in kernels for ref in named_columns(kernel)]
    return Dataset.read(source, labelled=labelled, needed=needed, **table_options)


def submit(services: Services, request: TrainRequest, wait_seconds: float) -> Job:
    """The job as it stands when it ends or the wait is over. A failed job is returned, not raised."""
    check_name(request.model)
    data = request.dataset
    check(data.rows, data.encoding.layout, data.y, request.options, data.sample_weight)
    job_id = _enqueue(services, request)
    if not services.waiters.acquire(blocking=False):
        return get_job(services, job_id)
    try:
        return _wait(services, job_id, wait_seconds)
    finally:
        services.waiters.release()


def _enqueue(services: Services, request: TrainRequest) -> str:
    job_id = uuid.uuid4().hex
    options = request.options
    timeout_seconds = request.timeout_seconds or services.settings.fit_timeout_seconds
    if options.tune and options.tune.budget_seconds > timeout_seconds / 2:  # The refit needs time too.
        options = replace(options, tune=replace(options.tune, budget_seconds=timeout_seconds / 2))
    state = {"dataset": request.dataset.to_state(), "options": options.to_state()}
    stored = artifacts.save(services.blobs, f"inputs/{job_id}.joblib", state)
    order = {
        "input": stored._asdict(),
        "activate": request.activate,
        "timeout_seconds": timeout_seconds,
    }
    try:
        with services.database.transaction() as connection:
            services.job_log.add(connection, job_id, request.model, order)
            services.queue.enqueue(connection, job_id)
    except Exception:
        services.blobs.delete(stored.key)
        raise
    services.signals.announce(Topic.JOB_QUEUED)
    return job_id


def _wait(services: Services, job_id: str, wait_seconds: float) -> Job:
    deadline = time.monotonic() + wait_seconds
    stamp = services.signals.stamp(Topic.JOB_ENDED)
    while not (job := get_job(services, job_id)).ended and (left := deadline - time.monotonic()) > 0:
        # A worker can die between its commit and its signal, so look again now and then regardless.
        stamp = services.signals.wait(Topic.JOB_ENDED, stamp, min(left, 1.0))
    return job
