"""The side of the queue that runs jobs, as DBOS workflows. One per process."""

import threading
from collections.abc import Callable

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer

from kernelsvm.jobs.queue import APPLICATION, APPLICATION_VERSION, QUEUE, WORKFLOW

# A job that brings its worker down must not do so for ever.
MAX_RECOVERIES = 5
_GIVEN_UP = ["ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]


class Worker:
    """Calls `run(job_id)` for each queued job, and again for any that an earlier worker of this name left."""

    def __init__(self, database_url: str, name: str, concurrency: int, run: Callable[[str], None]) -> None:
        config: DBOSConfig = {
            "name": APPLICATION,
            "application_version": APPLICATION_VERSION,
            "executor_id": name,
            "system_database_url": database_url,
            "serializer": DBOSPortableJSONSerializer(),
            "enable_otlp": False,
            "log_level": "WARNING",
        }
        DBOS(config=config)

        @DBOS.step(name="run")
        def step(job_id: str) -> None:
            run(job_id)

        @DBOS.workflow(name=WORKFLOW, max_recovery_attempts=MAX_RECOVERIES)
        def workflow(job_id: str) -> None:
            step(job_id)
            # The place is free only once DBOS has recorded the end, a moment after this returns.
            for delay_seconds in (0.01, 0.1):
                threading.Timer(delay_seconds, self.wake).start()

        DBOS.launch()
        DBOS.register_queue(QUEUE, worker_concurrency=concurrency, on_conflict="always_update")

    def wake(self) -> None:
        """Look at the queue now, not at its next poll in up to a second."""
        DBOS.wake_queue(QUEUE)

    def given_up(self, job_ids: list[str]) -> set[str]:
        """Those of these jobs that will not be run again although they did not complete."""
        if not job_ids:
            return set()
        found = DBOS.list_workflows(
            workflow_ids=job_ids, status=_GIVEN_UP, load_input=False, load_output=False
        )
        return {status.workflow_id for status in found}
