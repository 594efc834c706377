"""The files that no version and no collection names, and which of them are garbage.

A file is noted before it is written, and again when it is let go of. Absence from the registry proves
nothing, since the registry may be new, another's, or an old backup. So only a noted file is ever garbage.
"""

from typing import NamedTuple

import sqlalchemy as sa

from kernelsvm.storage.database.connection import Database
from kernelsvm.storage.database.schema import collection_files, jobs, loose_files, timestamp, versions


class Garbage(NamedTuple):
    key: str
    settled: bool  # Nothing can still be writing it, so its note may go with it.


class LooseFiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, key: str, job_id: str) -> None:
        """Call before writing a file for a job. The job itself may be recorded later, or never."""
        insert = self._database.insert(loose_files).values(key=key, job_id=job_id, noted_at=timestamp())
        with self._database.transaction() as connection:
            connection.execute(insert.on_conflict_do_nothing())

    def garbage(self, grace_seconds: float) -> list[Garbage]:
        """Files of deleted versions, of ended jobs, and of jobs that were not recorded within the grace."""
        quiet_since = sa.func.coalesce(jobs.c.finished_at, loose_files.c.noted_at)
        settled = loose_files.c.job_id.is_(None) | (quiet_since <= timestamp(grace_seconds))
        query = (
            sa.select(loose_files.c.key, settled)
            .outerjoin(jobs, jobs.c.id == loose_files.c.job_id)
            .where(jobs.c.finished_at.is_not(None) | (jobs.c.id.is_(None) & settled))
            .where(loose_files.c.key.not_in(sa.select(versions.c.artifact_key)))
            .where(~sa.exists().where(collection_files.c.key == loose_files.c.key))
        )
        with self._database.transaction() as connection:
            return [Garbage(key, bool(is_settled)) for key, is_settled in connection.execute(query)]

    def forget(self, keys: list[str]) -> None:
        if keys:
            delete = loose_files.delete().where(loose_files.c.key == sa.bindparam("gone"))
            with self._database.transaction() as connection:
                # Sorted, so that two sweeps take their row locks in the same order.
                connection.execute(delete, [{"gone": key} for key in sorted(keys)])
