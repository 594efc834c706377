"""A search on several workers: queueing its batches, and running one."""

import logging
import threading
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.jobs.child import run_in_child
from kernelsvm.jobs.heartbeat import responsive_workers
from kernelsvm.jobs.supervision import expected_bytes, watchdog_for
from kernelsvm.jobs.worker import IsOwner
from kernelsvm.learning.tuning.batches import Batch, BatchResult
from kernelsvm.serving.memory.ledger import Claim
from kernelsvm.serving.services import Services
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.notifications.signals import Topic

log = logging.getLogger(__name__)
_BATCH = "kernelsvm.jobs.fit_process:search_batch"
# Polls thin out as batches go on, since each takes processor time from this worker's own batch.
_FIRST_POLL_SECONDS, _LONGEST_POLL_SECONDS, _POLL_GROWTH = 0.05, 0.4, 1.15
# A batch that no responsive worker has owned for this long is taken back.
_UNCLAIMED_SECONDS = 2.0


class QueuePool:
    """Runs a job's batches through the queue. It raises nothing: the search runs whatever is left undone."""

    def __init__(self, services: Services, job_id: str, stopped: threading.Event) -> None:
        self._services, self._job_id, self._stopped = services, job_id, stopped

    def pool_size(self) -> int:
        """This worker, and the others that have nothing to do."""
        try:
            others = self._responsive()
            return 1 if len(others) < 2 else 1 + len(others - set(self._services.queue.owners().values()))
        except Unavailable:
            return 1

    def run_batches(self, batches: list[Batch], seconds_left: float) -> list[BatchResult | None]:
        services = self._services
        try:
            with services.database.transaction() as connection:
                ends_at = _now(services, connection) + seconds_left
                orders = [{"leg": batch, "ends_at": ends_at} for batch in batches]
                ids = [services.queue.enqueue_batch(connection, self._job_id, order) for order in orders]
            services.signals.announce(Topic.JOB_QUEUED)
        except Unavailable:
            return [None] * len(batches)
        results = self._gather(ids)
        return [results.get(batch_id) for batch_id in ids]

    def _gather(self, ids: list[str]) -> dict[str, BatchResult | None]:
        queue = self._services.queue
        results: dict[str, BatchResult | None] = {}
        last_owned = dict.fromkeys(ids, time.monotonic())
        pause_seconds = _FIRST_POLL_SECONDS
        while last_owned and not self._stopped.wait(pause_seconds):
            pause_seconds = min(pause_seconds * _POLL_GROWTH, _LONGEST_POLL_SECONDS)
            asked_at = time.monotonic()
            with suppress(Unavailable):
                owners, responsive = queue.owners(), self._responsive()
                last_owned |= {each: asked_at for each in last_owned if owners.get(each) in responsive}
                for batch_id in queue.ended([each for each in last_owned if each not in owners]):
                    results[batch_id] = queue.result(batch_id)
                    del last_owned[batch_id]
            for batch_id in [each for each, at in last_owned.items() if asked_at - at > _UNCLAIMED_SECONDS]:
                log.info("Job %s takes back a batch of its search", self._job_id)
                del last_owned[batch_id]
                with suppress(Unavailable):
                    queue.cancel(batch_id)
        return results

    def _responsive(self) -> set[str]:
        return responsive_workers(self._services.database, self._services.settings)


def run_batch(
    services: Services, job_id: str, order: dict[str, Any], is_owner: IsOwner
) -> BatchResult | None:
    """None if it did not get to its end, for whatever reason."""
    try:
        job = services.job_log.find(job_id)
        if job is None or job.ended:
            return None
        # The database's clock is the one that all hosts share.
        with services.database.transaction() as connection:
            deadline = time.monotonic() + order["ends_at"] - _now(services, connection)
        log.info("Job %s has a batch of its search run here, on fold %d", job_id, order["leg"]["fold"] + 1)
        arguments = (services.settings, Artifact(**job.request["input"]), order["leg"], deadline)
        with Claim(services.memory, is_fit=True) as claim:
            # The memory that it would wait for may be its own search's.
            watchdog = watchdog_for(services, job, is_owner, claim, may_wait=False)
            watchdog.wait_for_room(expected_bytes(job))
            return run_in_child(_BATCH, arguments, watchdog, None)
    except KernelSVMError as error:
        log.info("Job %s had a batch of its search stopped: %s", job_id, error.code)
        return None


def _now(services: Services, connection: sa.Connection) -> float:
    return float(connection.execute(sa.select(services.database.now())).scalar_one())
