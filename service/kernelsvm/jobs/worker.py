"""Takes jobs, and batches of a search, off the queues and runs them as DBOS workflows. One per process."""

import contextvars
import logging
import threading
from collections.abc import Callable
from typing import Any

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, error

from kernelsvm.jobs.heartbeat import Heartbeat
from kernelsvm.settings import Settings
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.registry.job_queue import (
    APPLICATION,
    APPLICATION_VERSION,
    BATCH_QUEUE,
    BATCH_WORKFLOW,
    QUEUE,
    QUICK_QUEUE,
    WORKFLOW,
    JobQueue,
)

log = logging.getLogger(__name__)
# A job that brings its worker down must not do so for ever.
MAX_RECOVERIES = 5

# Whether this run still owns its workflow: it was neither cancelled nor given to another run.
IsOwner = Callable[[], bool]


class Worker:
    def __init__(self, database: Database, queue: JobQueue, settings: Settings) -> None:
        self._database, self._queue, self._settings = database, queue, settings
        self._heartbeat = Heartbeat(database, settings)
        self._losses: dict[str, threading.Event] = {}  # For the latest run here of each workflow.
        self._lock = threading.Lock()
        self.id = self._heartbeat.id

    def start(
        self, run_job: Callable[[str, IsOwner], None], run_batch: Callable[[str, Any, IsOwner], Any]
    ) -> None:
        """Each is called with what was queued, on a thread of its own, and again if its worker dies."""
        self._heartbeat.start()  # Register first: jobs of unknown workers are requeued.
        config: DBOSConfig = {
            "name": APPLICATION,
            "application_version": APPLICATION_VERSION,
            "executor_id": self.id,
            "system_database_url": self._database.url,
            "serializer": DBOSPortableJSONSerializer(),
            "run_migrations": False,
            "enable_otlp": False,
            "log_level": "WARNING",
        }
        DBOS(config=config)
        logging.getLogger("dbos").addFilter(_is_no_cancellation)
        self._define(WORKFLOW, run_job)
        self._define(BATCH_WORKFLOW, run_batch)
        DBOS.launch()
        # A batch uses every core of its worker, so a second is better left to another worker.
        n_fits = self._settings.concurrent_fits
        for queue, concurrency in ((QUEUE, n_fits), (QUICK_QUEUE, n_fits), (BATCH_QUEUE, 1)):
            DBOS.register_queue(queue, worker_concurrency=concurrency, on_conflict="always_update")

    def wake(self) -> None:
        """Look at the queues now, not at their next poll in up to a second."""
        for queue in (QUICK_QUEUE, QUEUE, BATCH_QUEUE):
            DBOS.wake_queue(queue)

    def take_over(self) -> bool:
        """Requeue the workflows of dead workers, and say whether there were any."""
        # In this order, a worker that registers in between owns nothing yet.
        owners = set(self._queue.owners().values())
        dead = owners - self._heartbeat.survivors()
        recovered = DBOS.recover_workflows(sorted(dead)) if dead else []
        for handle in recovered:
            log.warning("Job %s has lost its worker, and is queued again", handle.get_workflow_id())
        return bool(recovered)

    def leave(self) -> None:
        """Give up all work to the others. The process must exit next, before it takes more."""
        self._queue.requeue_all(self.id)
        self._heartbeat.stop()

    def _define(self, name: str, run: Callable[..., Any]) -> None:
        @DBOS.step(name="run" if name == WORKFLOW else name)  # Stored jobs carry these names too.
        def step(*arguments: Any) -> Any:
            assert DBOS.workflow_id is not None
            # In an empty context, or DBOS would take our own calls on the queue for parts of this step.
            return contextvars.Context().run(self._run, DBOS.workflow_id, run, arguments)

        @DBOS.workflow(name=name, max_recovery_attempts=MAX_RECOVERIES)
        def workflow(*arguments: Any) -> Any:
            try:
                return step(*arguments)
            finally:
                # The slot is free only once DBOS has recorded the end, a moment after this returns.
                for delay_seconds in (0.01, 0.1):
                    threading.Timer(delay_seconds, self.wake).start()

    def _run(self, workflow_id: str, run: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        # A workflow that was taken away can come back to this worker, beside the run that lost it.
        lost = threading.Event()
        with self._lock:
            if earlier := self._losses.get(workflow_id):
                earlier.set()
            self._losses[workflow_id] = lost

        def is_owner() -> bool:
            if self._queue.owners().get(workflow_id) != self.id:
                lost.set()
            return not lost.is_set()

        try:
            return run(*arguments, is_owner)
        finally:
            with self._lock:
                if self._losses.get(workflow_id) is lost:
                    del self._losses[workflow_id]


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """DBOS logs the end of a cancelled run as an error, with a traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], error.DBOSAwaitedWorkflowCancelledError))
