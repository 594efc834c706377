"""Collections, their files, and jobs of other kinds than training."""

import sqlalchemy as sa
from alembic import op

revision = "004"
down_revision = "003"


def upgrade() -> None:
    op.add_column("jobs", sa.Column("kind", sa.Text, nullable=False, server_default="train"))
    op.add_column("jobs", sa.Column("outcome", sa.JSON(none_as_null=True)))
    op.create_table(
        "collections",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("job_id", sa.Text, nullable=False),
        sa.Column("card", sa.JSON, nullable=False),
        sa.Column("asked_at", sa.Text, nullable=False),
        sa.Column("created_at", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Text, nullable=False),
    )
    op.create_table(
        "collection_files",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("collection", sa.Text, sa.ForeignKey("collections.name"), nullable=False),
        sa.Column("role", sa.Text, nullable=False),
        sa.Column("sha256", sa.Text, nullable=False),
        sa.Column("size_bytes", sa.BigInteger, nullable=False),
        sa.Column("place", sa.BigInteger),
        sa.Column("n_rows", sa.Integer),
        sa.Column("n_live", sa.Integer),
        sa.Column("live", sa.LargeBinary),
        sa.Column("job_id", sa.Text),
        sa.Column("since", sa.Text),
    )
    op.create_index("ix_collection_files_role", "collection_files", ["collection", "role"])
