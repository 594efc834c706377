"""The side of the queue that web workers see. They add jobs and never run one."""

from functools import cached_property

import sqlalchemy as sa
from dbos import DBOS, DBOSClient, DBOSPortableJSONSerializer, EnqueueOptions

from kernelsvm.storage.database import Database

# Queued jobs carry these names, so changing one would strand them. That includes the version, which DBOS
# would otherwise derive from the code.
APPLICATION = "kernelsvm"
APPLICATION_VERSION = "1"
QUEUE = "fits"
WORKFLOW = "train"


class JobQueue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def migrate(self) -> None:
        DBOS.migrate(self._database.url)

    def enqueue(self, connection: sa.Connection, job_id: str) -> None:
        """Queue a job in the caller's transaction, so that it is recorded and queued, or neither."""
        options: EnqueueOptions = {
            "workflow_name": WORKFLOW,
            "queue_name": QUEUE,
            "workflow_id": job_id,
            "app_version": APPLICATION_VERSION,
        }
        self._client.enqueue_in_transaction(connection, options, job_id)

    @cached_property
    def _client(self) -> DBOSClient:
        return DBOSClient(
            system_database_engine=self._database.engine,
            application_name=APPLICATION,
            serializer=DBOSPortableJSONSerializer(),
            lazy=True,
            retry_connection_errors=False,
        )
