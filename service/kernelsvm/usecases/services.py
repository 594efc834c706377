"""What the use cases depend on, put together from the settings."""

import threading
from typing import Any

import sqlalchemy as sa

from kernelsvm.errors import Unavailable
from kernelsvm.jobs.queue import JobQueue
from kernelsvm.settings import Settings
from kernelsvm.storage.artifacts import Artifact
from kernelsvm.storage.blobs import open_blob_store
from kernelsvm.storage.database import Database, file_lock
from kernelsvm.storage.job_log import JobLog
from kernelsvm.storage.registry import Registry
from kernelsvm.storage.signals import Signals
from kernelsvm.usecases.cache import ByteCache


class Services:
    """Creates or upgrades the store, then holds no connection and no thread until used: it may be forked."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.blobs = open_blob_store(settings)
        self.database = Database.in_folder(settings.store)
        self.queue = JobQueue(self.database)
        self.signals = self._prepare_store()
        self.registry = Registry(self.database, self.signals)
        self.job_log = JobLog(self.database, self.signals)
        # Reference -> the stamp of the registry when it was looked up, and the answer.
        self.references: dict[str, tuple[bytes, str, int, Artifact]] = {}
        self.models: ByteCache[Any] = ByteCache(settings.model_cache_bytes)
        # Callers that wait for a fit may take half of the threads; the rest stay free to predict.
        self.waiters = threading.Semaphore(settings.web_threads // 2)

    def _prepare_store(self) -> Signals:
        folder = self.settings.store
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with file_lock(folder / "schema.lock"):
                self.database.migrate()
                self.queue.migrate()
                return Signals(folder / "signals")
        except (OSError, sa.exc.DatabaseError) as error:
            cause = error.strerror if isinstance(error, OSError) else error.orig
            message = f"The store {folder} cannot be used: {cause}. Repair it, or name another with --store."
            raise Unavailable(message, code="store_unavailable") from error
        finally:
            self.database.engine.dispose()
