"""The queues of DBOS, as any process sees them. Only `jobs.worker` runs what is on them."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus

from kernelsvm.storage.database.connection import Database

# Queued jobs carry these names, so changing one would strand them. That includes the version, which DBOS
# would otherwise derive from the code.
APPLICATION = "kernelsvm"
APPLICATION_VERSION = "1"
QUEUE = "fits"
WORKFLOW = "train"
# Quick fits have a queue of their own, so that they do not wait for long ones.
QUICK_QUEUE = "quick_fits"
# The batches of a search have their own queue, so that jobs which wait for them cannot take their places.
BATCH_QUEUE = "legs"
BATCH_WORKFLOW = "search_leg"

_RUNNING = "PENDING"
_OVER = ["SUCCESS", "CANCELLED", "ERROR", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_IDS_PER_QUERY = 200


class JobQueue:
    """A workflow is a job, under the job's id, or a batch of one."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def migrate(self) -> None:
        DBOS.migrate(self._database.url)

    def enqueue(self, connection: sa.Connection, job_id: str, *, is_quick: bool = False) -> None:
        """Queue a job in the caller's transaction, so that it is recorded and queued, or neither."""
        options = _options(WORKFLOW, QUICK_QUEUE if is_quick else QUEUE, job_id)
        self._client.enqueue_in_transaction(connection, options, job_id)

    def enqueue_batch(self, connection: sa.Connection, job_id: str, order: dict[str, Any]) -> str:
        batch_id = f"{job_id}/{uuid.uuid4().hex}"
        options = _options(BATCH_WORKFLOW, BATCH_QUEUE, batch_id)
        self._client.enqueue_in_transaction(connection, options, job_id, order)
        return batch_id

    def cancel(self, workflow_id: str) -> None:
        """It will not start, and a worker that runs it no longer owns it."""
        with self._reaching() as client:
            client.cancel_workflow(workflow_id)

    def cancel_batches(self, job_id: str) -> None:
        for batch in self._list(workflow_id_prefix=f"{job_id}/", status=["ENQUEUED", _RUNNING]):
            self.cancel(batch.workflow_id)

    def forget(self, job_ids: list[str]) -> None:
        """Delete what DBOS keeps about these jobs and their batches."""
        for some in _chunks(job_ids):
            batches = self._list(name=BATCH_WORKFLOW, workflow_id_prefix=[f"{job_id}/" for job_id in some])
            with self._reaching() as client:
                client.delete_workflows([*some, *(batch.workflow_id for batch in batches)])

    def owners(self) -> dict[str, str]:
        """The worker that each running workflow belongs to."""
        return {each.workflow_id: each.executor_id or "" for each in self._list(status=_RUNNING)}

    def requeue_all(self, worker_id: str) -> None:
        """Queue this worker's workflows again. This does not count as a retry."""
        if owned := [each for each, owner in self.owners().items() if owner == worker_id]:
            with self._reaching() as client:
                client.resume_workflows(owned)

    def ended(self, workflow_ids: list[str]) -> set[str]:
        """Those of these that will not be run again."""
        found = (self._list(workflow_ids=some, status=_OVER) for some in _chunks(workflow_ids))
        return {each.workflow_id for batch in found for each in batch}

    def result(self, workflow_id: str) -> Any:
        """What a workflow returned; None if it has not."""
        found = self._list(workflow_ids=[workflow_id], status="SUCCESS", load_output=True)
        return found[0].output if found else None

    def _list(self, load_output: bool = False, **filters: Any) -> list[WorkflowStatus]:
        with self._reaching() as client:
            return client.list_workflows(**filters, load_input=False, load_output=load_output)

    @contextmanager
    def _reaching(self) -> Iterator[DBOSClient]:
        with self._database.reporting_faults():
            yield self._client

    @cached_property
    def _client(self) -> DBOSClient:
        return DBOSClient(
            system_database_engine=self._database.engine,
            application_name=APPLICATION,
            serializer=DBOSPortableJSONSerializer(),
            lazy=True,
            retry_connection_errors=False,
        )


def _options(workflow: str, queue: str, workflow_id: str) -> EnqueueOptions:
    return {
        "workflow_name": workflow,
        "queue_name": queue,
        "workflow_id": workflow_id,
        "app_version": APPLICATION_VERSION,
    }


def _chunks(ids: list[str]) -> list[list[str]]:
    return [ids[at : at + _IDS_PER_QUERY] for at in range(0, len(ids), _IDS_PER_QUERY)]
