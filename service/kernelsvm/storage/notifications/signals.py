"""Tells the processes that share a store that something changed, for the price of reading eight bytes."""

import mmap
import os
import time
from abc import ABC, abstractmethod
from enum import IntEnum
from pathlib import Path

import sqlalchemy as sa

from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import changes

STAMP_BYTES = 8
_POLL_SECONDS = 0.004


class Topic(IntEnum):
    MODELS = 0  # And collections.
    JOB_QUEUED = 1
    JOB_ENDED = 2


class Signals(ABC):
    """One stamp per topic.

    A writer commits and then announces. A reader takes the stamp and then queries, and may keep the answer
    for as long as the stamp stays the same.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    @abstractmethod
    def stamp(self, topic: Topic) -> bytes: ...

    @abstractmethod
    def announce(self, topic: Topic) -> None:
        """For `MODELS`, this returns only once no process can take an older answer for the current one."""

    @abstractmethod
    def wait(self, topic: Topic, seen: bytes, timeout_seconds: float) -> bytes:
        """The topic's stamp, as soon as it differs from `seen` or the time is up."""

    @abstractmethod
    def in_touch(self) -> bool:
        """Whether the stamp of `MODELS`, taken next, reflects every announcement that has returned."""

    def record(self, connection: sa.Connection) -> None:
        """Count a change to models within its own transaction, in case its writer never gets to announce it.

        Every writer locks the same row for this, so it should be the transaction's last statement.
        """
        connection.execute(self._count(Topic.MODELS))

    def recorded(self) -> int:
        """A number that differs after each recorded change to models. This takes a query."""
        query = sa.select(changes.c.serial).where(changes.c.topic == Topic.MODELS.name)
        with self._database.transaction() as connection:
            return connection.scalar(query) or 0

    def _count(self, topic: Topic) -> sa.Insert:
        first = self._database.insert(changes).values(topic=topic.name, serial=1)
        return first.on_conflict_do_update(index_elements=["topic"], set_={"serial": changes.c.serial + 1})


class FileSignals(Signals):
    """For one host: stamps in a memory-mapped file. They are random, not counted, so writers need no lock."""

    def __init__(self, database: Database, path: Path) -> None:
        super().__init__(database)
        with path.open("a+b", buffering=0) as file:
            # Written out, not left as a hole: touching a hole on a full disk kills the process.
            if os.fstat(file.fileno()).st_size < mmap.PAGESIZE:
                file.write(bytes(mmap.PAGESIZE))
            self._stamps = mmap.mmap(file.fileno(), mmap.PAGESIZE)

    def stamp(self, topic: Topic) -> bytes:
        return self._stamps[topic * STAMP_BYTES : (topic + 1) * STAMP_BYTES]

    def announce(self, topic: Topic) -> None:
        self._stamps[topic * STAMP_BYTES : (topic + 1) * STAMP_BYTES] = os.urandom(STAMP_BYTES)

    def wait(self, topic: Topic, seen: bytes, timeout_seconds: float) -> bytes:
        deadline = time.monotonic() + timeout_seconds
        while (stamp := self.stamp(topic)) == seen and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)
        return stamp

    def in_touch(self) -> bool:
        return True
