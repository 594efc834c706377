"""Signals between hosts: counts in PostgreSQL, NOTIFY to have them read at once, and leases."""

import os
import threading
import time

import sqlalchemy as sa

from kernelsvm.errors import Unavailable
from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import changes
from kernelsvm.storage.notifications.leases import await_holders
from kernelsvm.storage.notifications.listener import CHANNEL, Listener
from kernelsvm.storage.notifications.signals import Signals, Topic


class ClusterSignals(Signals):
    """Each process starts its own listener when it first reads a stamp, and so after any fork."""

    def __init__(self, database: Database, lease_seconds: float) -> None:
        super().__init__(database)
        self._lease_seconds = lease_seconds
        self._started: Listener | None = None
        self._starting = threading.Lock()

    def stamp(self, topic: Topic) -> bytes:
        return self._listener().stamps[topic]

    def announce(self, topic: Topic) -> None:
        """Never fails: what is announced has been committed, and is found by polling if need be."""
        leases_end = time.monotonic() + self._lease_seconds
        count = self._count(topic).returning(changes.c.serial, sa.func.pg_notify(CHANNEL, ""))
        try:
            with self._database.autocommit() as connection:
                serial = connection.execute(count).scalar_one()
            if topic is Topic.MODELS:
                await_holders(self._database, serial)
        except Unavailable:
            if topic is Topic.MODELS:
                # By then each replica has read the recorded change, or has lost its lease and says so.
                time.sleep(max(0.0, leases_end - time.monotonic()))

    def wait(self, topic: Topic, seen: bytes, timeout_seconds: float) -> bytes:
        listener = self._listener()
        with listener.news:
            listener.news.wait_for(lambda: listener.stamps[topic] != seen, timeout_seconds)
            return listener.stamps[topic]

    def in_touch(self) -> bool:
        return self._listener().holds_lease()

    def _listener(self) -> Listener:
        if self._started is None or self._started.pid != os.getpid():
            with self._starting:
                if self._started is None or self._started.pid != os.getpid():
                    self._started = Listener(self._database, self._lease_seconds)
        return self._started
