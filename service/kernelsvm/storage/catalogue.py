"""Every version in the registry, without the cards, which are too large to read all at once."""

from typing import NamedTuple

import sqlalchemy as sa

from kernelsvm.storage.database import Database
from kernelsvm.storage.schema import versions


class Entry(NamedTuple):
    model: str
    number: int
    artifact_key: str


def entries(database: Database, model: str | None = None) -> list[Entry]:
    """Those of one model or of all, by name and then by number."""
    query = sa.select(versions.c.model, versions.c.version, versions.c.artifact_key)
    with database.transaction() as connection:
        rows = connection.execute(query if model is None else query.where(versions.c.model == model))
        return sorted(map(Entry._make, rows))
