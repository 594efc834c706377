"""The registry's tables as they are today. A change here needs a migration; a test compares the two."""

import time
from datetime import UTC, datetime

import sqlalchemy as sa

metadata = sa.MetaData()

# A model whose name starts so is a scratch model: no list shows it or its jobs, and the sweep deletes both.
SCRATCH = "_"

# Only a scratch model's row is ever deleted, so that `last_version` never hands out a number twice.
models = sa.Table(
    "models",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("last_version", sa.Integer, nullable=False),
    sa.Column("active_version", sa.Integer),
)

versions = sa.Table(
    "model_versions",
    metadata,
    sa.Column("model", sa.Text, sa.ForeignKey("models.name"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("job_id", sa.Text, unique=True),
    sa.Column("artifact_key", sa.Text, nullable=False),
    sa.Column("sha256", sa.Text, nullable=False),
    sa.Column("size_bytes", sa.BigInteger, nullable=False),
    sa.Column("card", sa.JSON, nullable=False),
    sa.Column("created_at", sa.Text, nullable=False),
    # Whether the bare name has ever meant this version, and so may fall back to it.
    sa.Column("activated", sa.Boolean, nullable=False, server_default=sa.false()),
)

aliases = sa.Table(
    "model_aliases",
    metadata,
    sa.Column("model", sa.Text, primary_key=True),
    sa.Column("alias", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.Text, nullable=False),
    sa.ForeignKeyConstraint(["model", "version"], ["model_versions.model", "model_versions.version"]),
)

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("model", sa.Text, nullable=False),
    sa.Column("state", sa.Text, nullable=False, index=True),
    sa.Column("progress", sa.Float, nullable=False),
    sa.Column("request", sa.JSON, nullable=False),
    sa.Column("version", sa.Integer),
    sa.Column("error", sa.JSON),
    sa.Column("created_at", sa.Text, nullable=False),
    sa.Column("started_at", sa.Text),
    sa.Column("finished_at", sa.Text),
    # A retry brings the same key, and must bring the same request: the fingerprint is a digest of that.
    sa.Column("idempotency_key", sa.Text, index=True, unique=True),
    sa.Column("fingerprint", sa.Text),
    # For the kinds other than "train", `model` names a collection, and an `outcome` shows that it published.
    sa.Column("kind", sa.Text, nullable=False, server_default="train"),
    sa.Column("outcome", sa.JSON(none_as_null=True)),
    sa.Index("ix_jobs_created_at", "created_at"),
)

collections = sa.Table(
    "collections",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("job_id", sa.Text, nullable=False),
    sa.Column("card", sa.JSON, nullable=False),
    sa.Column("asked_at", sa.Text, nullable=False),  # When its job was accepted.
    sa.Column("created_at", sa.Text, nullable=False),
    sa.Column("updated_at", sa.Text, nullable=False),
)

# `registry.manifests` has the roles, and says what a segment's columns mean.
collection_files = sa.Table(
    "collection_files",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("collection", sa.Text, sa.ForeignKey("collections.name"), nullable=False),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("sha256", sa.Text, nullable=False),
    sa.Column("size_bytes", sa.BigInteger, nullable=False),
    sa.Column("place", sa.BigInteger),
    sa.Column("n_rows", sa.Integer),
    sa.Column("n_live", sa.Integer),
    sa.Column("live", sa.LargeBinary),
    sa.Column("job_id", sa.Text),  # That found these duplicates.
    sa.Column("since", sa.Text),  # For a retired file, when it was retired.
    sa.Index("ix_collection_files_role", "collection", "role"),
)

# Files that this registry has asked for, or let go of, and that nothing names. Only these are ever swept.
loose_files = sa.Table(
    "loose_files",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("job_id", sa.Text),  # Null for a file that was let go of.
    sa.Column("noted_at", sa.Text, nullable=False),
)

# The tables below hold no lasting data. Their times are seconds since 1970 by the database's clock.

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("topic", sa.Text, primary_key=True),
    sa.Column("serial", sa.BigInteger, nullable=False),
)

leases = sa.Table(
    "leases",
    metadata,
    sa.Column("replica", sa.Text, primary_key=True),
    sa.Column("serial", sa.BigInteger, nullable=False),  # The last change to models that it has seen.
    sa.Column("ends_at", sa.Double, nullable=False),
)


def is_scratch(name: sa.ColumnElement[str]) -> sa.ColumnElement[bool]:
    return name.startswith(SCRATCH, autoescape=True)


def timestamp(seconds_ago: float = 0) -> str:
    """RFC 3339 text in UTC, which sorts by time and reads the same from every database."""
    moment = datetime.fromtimestamp(max(time.time() - seconds_ago, 0), UTC)
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
