"""Alembic's entry point. `Database.migrate` supplies the connection and owns its transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="kernelsvm_migrations")
context.run_migrations()
