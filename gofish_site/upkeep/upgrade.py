"""What must hold before a database is migrated."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import psycopg
from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from gofish_site.upkeep.backup import back_up

ADVISORY_LOCK = int.from_bytes(b"gofish")
SECONDS_TO_WAIT = 3600


@contextmanager
def database_errors_in_one_line() -> Iterator[None]:
    try:
        yield
    except (Error, psycopg.Error, sqlite3.Error) as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"Cannot use the database: {cause}") from error


@contextmanager
def alone(say: Callable[[str], None]) -> Iterator[None]:
    """One process at a time. Either lock ends with its process, so a crash keeps nobody out."""
    if connection.vendor == "postgresql":
        # The lock is a transaction's, since behind PgBouncer a session's would never be released.
        # It is taken outside the pool, which would hide why a connection fails.
        with psycopg.connect(**connection.get_connection_params()) as holder:
            tried = holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            if tried.fetchone() == (False,):
                say("Waiting for another process to finish with the database...")
                holder.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        # An empty SQLite file is a lock that works on every operating system.
        path = settings.DATA_DIR / "migrating.lock"
        with closing(sqlite3.connect(path, timeout=SECONDS_TO_WAIT)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield


def refuse_later_version() -> None:
    loader = MigrationExecutor(connection).loader
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        raise CommandError(
            f"The database is from a later version of Go Fish than {version('gofish-site')}: it "
            f"has {'.'.join(unknown[-1])}. Install that version again, or restore a backup from "
            "before the upgrade."
        )


def copy_before_migrating() -> Path | None:
    """Where the copy is. None for PostgreSQL, a new database, or one that is up to date."""
    executor = MigrationExecutor(connection)
    is_behind = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if connection.vendor != "sqlite" or not (executor.loader.applied_migrations and is_behind):
        return None
    # Named for the last change, so that a migration that keeps failing does not fill the disk.
    changed = datetime.fromtimestamp(Path(connection.settings_dict["NAME"]).stat().st_mtime, UTC)
    name = f"before-{version('gofish-site')}-{changed:%Y%m%d-%H%M%S}"
    folder: Path = settings.DATA_DIR / "backups" / name
    if not folder.exists():
        back_up(folder)
    return folder
