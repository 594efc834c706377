"""Remember which versions have been active. Of those already stored, only the active one is known."""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    column = sa.Column("activated", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("model_versions", column)
    op.execute(
        "UPDATE model_versions SET activated = TRUE "
        "WHERE version = (SELECT active_version FROM models WHERE name = model_versions.model)"
    )
