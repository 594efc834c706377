"""A lease is a replica's right to answer from memory. A change waits for each lease's holder, or its end."""

import time
import uuid

import sqlalchemy as sa

from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import leases

_LONGEST_PAUSE_SECONDS = 0.05


class Lease:
    """One process's row. Its name is new each time, so that no process speaks for an earlier one."""

    def __init__(self, database: Database, seconds: float) -> None:
        self._database = database
        self._seconds = seconds
        self._replica = uuid.uuid4().hex

    def renew(self, connection: sa.Connection, serial: int) -> float:
        """Acknowledge the changes up to `serial`, and return the new end by the monotonic clock.

        It is counted from before the statement is sent, so it is never later than the end that others see.
        """
        ends = time.monotonic() + self._seconds
        terms = {"serial": serial, "ends_at": self._database.now() + self._seconds}
        row = self._database.insert(leases).values(replica=self._replica, **terms)
        connection.execute(row.on_conflict_do_update(index_elements=["replica"], set_=terms))
        return ends

    def give_up(self, connection: sa.Connection) -> None:
        connection.execute(leases.delete().where(leases.c.replica == self._replica))


def forget_ended(database: Database, connection: sa.Connection) -> None:
    connection.execute(leases.delete().where(leases.c.ends_at < database.now()))


def await_holders(database: Database, serial: int) -> None:
    """Return once every lease from before the committed change `serial` is acknowledged or over."""
    longest = sa.select(sa.func.max(leases.c.ends_at) - database.now()).where(leases.c.serial < serial)
    deadline, pause_seconds = float("inf"), 0.002
    while True:
        with database.autocommit() as connection:
            left_seconds = connection.scalar(longest) or 0.0
        # Whoever renews from now on reads the change before relying on the renewal, so this never moves out.
        now = time.monotonic()
        deadline = min(deadline, now + left_seconds)
        if deadline <= now:
            return
        time.sleep(min(pause_seconds, deadline - now))
        pause_seconds = min(1.5 * pause_seconds, _LONGEST_PAUSE_SECONDS)
