"""Both ends of a search that is spread over workers: handing out its legs, and running one."""

import logging
import threading
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from kernelsvm.errors import KernelSVMError, Unavailable
from kernelsvm.jobs.child import run_in_child
from kernelsvm.jobs.leash import Leash
from kernelsvm.jobs.roster import responsive_workers
from kernelsvm.jobs.worker import IsHeld
from kernelsvm.learning.tuning.legs import Leg, LegResult
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.job_log import Job
from kernelsvm.storage.signals import Topic
from kernelsvm.usecases.services import Services

log = logging.getLogger(__name__)
_LEG = "kernelsvm.usecases.fit_process:search_leg"
# Polls thin out as legs go on, since each takes processor time from this worker's own leg.
_FIRST_POLL_SECONDS, _LONGEST_POLL_SECONDS, _POLL_GROWTH = 0.05, 0.4, 1.15
# A leg that no responsive worker has held for this long is taken back.
_UNCLAIMED_SECONDS = 2.0


class QueueCrew:
    """Runs a job's legs through the queue. It raises nothing: the search runs whatever is left undone."""

    def __init__(self, services: Services, job_id: str, given_up: threading.Event) -> None:
        self._services, self._job_id, self._given_up = services, job_id, given_up

    def crew_size(self) -> int:
        """This worker, and the others that have nothing to do."""
        try:
            others = self._responsive()
            return 1 if len(others) < 2 else 1 + len(others - set(self._services.queue.holders().values()))
        except Unavailable:
            return 1

    def run_legs(self, legs: list[Leg], seconds_left: float) -> list[LegResult | None]:
        services = self._services
        try:
            with services.database.transaction() as connection:
                ends_at = _now(services, connection) + seconds_left
                orders = [{"leg": leg, "ends_at": ends_at} for leg in legs]
                ids = [services.queue.enqueue_leg(connection, self._job_id, order) for order in orders]
            services.signals.announce(Topic.JOB_QUEUED)
        except Unavailable:
            return [None] * len(legs)
        results = self._gather(ids)
        return [results.get(leg_id) for leg_id in ids]

    def _gather(self, ids: list[str]) -> dict[str, LegResult | None]:
        queue = self._services.queue
        results: dict[str, LegResult | None] = {}
        last_held = dict.fromkeys(ids, time.monotonic())
        pause_seconds = _FIRST_POLL_SECONDS
        while last_held and not self._given_up.wait(pause_seconds):
            pause_seconds = min(pause_seconds * _POLL_GROWTH, _LONGEST_POLL_SECONDS)
            asked_at = time.monotonic()
            with suppress(Unavailable):
                holders, responsive = queue.holders(), self._responsive()
                last_held |= {each: asked_at for each in last_held if holders.get(each) in responsive}
                for leg_id in queue.over([each for each in last_held if each not in holders]):
                    results[leg_id] = queue.result(leg_id)
                    del last_held[leg_id]
            for leg_id in [each for each, at in last_held.items() if asked_at - at > _UNCLAIMED_SECONDS]:
                log.info("Job %s takes back a leg of its search", self._job_id)
                del last_held[leg_id]
                with suppress(Unavailable):
                    queue.cancel(leg_id)
        return results

    def _responsive(self) -> set[str]:
        return responsive_workers(self._services.database, self._services.settings)


def run_leg(services: Services, job_id: str, order: dict[str, Any], is_held: IsHeld) -> LegResult | None:
    """None if it did not get to its end, for whatever reason."""
    try:
        job = services.job_log.find(job_id)
        if job is None or job.ended:
            return None
        # The database's clock is the one that all hosts share.
        with services.database.transaction() as connection:
            deadline = time.monotonic() + order["ends_at"] - _now(services, connection)
        log.info("Job %s has a leg of its search run here, on fold %d", job_id, order["leg"]["fold"] + 1)
        arguments = (services.settings, Artifact(**job.request["input"]), order["leg"], deadline)
        return run_in_child(_LEG, arguments, leash_for(services, job, is_held), None)
    except KernelSVMError as error:
        log.info("Job %s had a leg of its search stopped: %s", job_id, error.code)
        return None


def leash_for(services: Services, job: Job, is_held: IsHeld) -> Leash:
    def is_wanted() -> bool:
        current = services.job_log.find(job.id)
        return current is not None and not current.ended and is_held()

    return Leash(services.settings, job.request["timeout_seconds"], is_wanted)


def _now(services: Services, connection: sa.Connection) -> float:
    return float(connection.execute(sa.select(services.database.now())).scalar_one())
