"""What the use cases depend on, put together from the settings."""

import threading
from typing import Any

from kernelsvm.serving.caches import ByteCache, ManifestCache, ReferenceCache
from kernelsvm.serving.memory.ledger import Ledger
from kernelsvm.serving.memory.sizes import Shares
from kernelsvm.settings import Settings
from kernelsvm.storage.blobs.opening import open_blob_store
from kernelsvm.storage.opening import open_database, prepare
from kernelsvm.storage.registry.collections import Collections
from kernelsvm.storage.registry.job_log import JobLog
from kernelsvm.storage.registry.job_queue import JobQueue
from kernelsvm.storage.registry.models import Registry

# Requests of one process that wait for a fit. Each asks the database whenever a job ends.
MAX_WAITERS = 32


class Services:
    """Creates or upgrades the store, then holds no connection and no thread until used: it may be forked."""

    def __init__(self, settings: Settings, *, serves: bool = True) -> None:
        self.settings = settings
        shares = Shares.of(settings, serves=serves)
        self.memory = Ledger(settings, shares)
        self.blobs = open_blob_store(settings)
        self.database = open_database(settings)
        self.queue = JobQueue(self.database)
        self.signals = prepare(settings, self.database, self.queue.migrate)
        self.registry = Registry(self.database, self.signals)
        self.collections = Collections(self.database, self.signals)
        self.job_log = JobLog(self.database, self.signals)
        self.models: ByteCache[Any] = ByteCache(shares.model_cache)  # And the files of collections.
        self.references = ReferenceCache(self.registry, self.signals, self.models, settings.lease_seconds)
        self.manifests = ManifestCache(self.collections, self.signals, self.models, settings.lease_seconds)
        self.waiters = threading.Semaphore(MAX_WAITERS)
