"""Rows as an earlier version stored them. A test that uses this needs real transactions."""

from contextlib import contextmanager
from unittest.mock import patch

from django.db import connection, migrations
from django.db.migrations.executor import MigrationExecutor


@contextmanager
def as_of(*targets):
    """Gives each model's manager by its label, and migrates to the present afterwards."""
    executor = MigrationExecutor(connection)
    # The database is empty, so there is nothing for a step back to undo.
    with (
        patch.object(migrations.RunPython, "reversible", True),
        patch.object(migrations.RunPython, "database_backwards"),
    ):
        executor.migrate(list(targets))
    executor = MigrationExecutor(connection)
    apps = executor.loader.project_state(list(executor.loader.applied_migrations)).apps
    try:
        yield lambda label: apps.get_model(label).objects
    finally:
        executor.migrate(executor.loader.graph.leaf_nodes())
