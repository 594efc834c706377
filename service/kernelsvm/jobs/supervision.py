"""Runs a job's child within its time and its share of the memory."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.child import run_in_child
from kernelsvm.jobs.retry import retry
from kernelsvm.jobs.watchdog import NoRoom, Watchdog
from kernelsvm.jobs.worker import IsOwner
from kernelsvm.serving.memory.ledger import Claim
from kernelsvm.serving.services import Services
from kernelsvm.storage.registry.job_log import TRAIN, Job

log = logging.getLogger(__name__)
# A fit holds its rows as they came, scaled, and laid out for products.
_COPIES_OF_INPUT = 3


def supervise(
    services: Services,
    job: Job,
    is_owner: IsOwner,
    target: str,
    arguments: tuple[Any, ...],
    parent_for: Callable[[Watchdog], Any],
) -> Any:
    """`run_in_child`, and again whenever the child had to give up its memory."""
    n_bytes = expected_bytes(job)
    while True:
        try:
            with Claim(services.memory, is_fit=True) as claim:
                watchdog = watchdog_for(services, job, is_owner, claim)
                watchdog.wait_for_room(n_bytes)
                return run_in_child(target, arguments, watchdog, parent_for(watchdog))
        except NoRoom as error:
            log.warning("Job %s gives its memory to an earlier fit, and will start over", job.id)
            retry(partial(services.queue.cancel_batches, job.id))
            n_bytes = error.n_bytes


def expected_bytes(job: Job) -> int:
    return int(_COPIES_OF_INPUT * job.request["input"]["size_bytes"])


def watchdog_for(
    services: Services, job: Job, is_owner: IsOwner, claim: Claim, *, may_wait: bool = True
) -> Watchdog:
    def is_wanted() -> bool:
        current = services.job_log.find(job.id)
        return current is not None and not current.ended and is_owner()

    seconds = job.request["timeout_seconds"]
    return Watchdog(services.settings, seconds, is_wanted, claim, may_wait=may_wait, is_fit=job.kind == TRAIN)


def report_progress(services: Services, job_id: str, fraction: float) -> None:
    with suppress(Unavailable):  # A job is worth more than its progress bar.
        services.job_log.report(job_id, fraction)
