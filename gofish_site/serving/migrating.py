"""Brings the database up to date, one process at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

import psycopg
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import Error, connection, connections

ADVISORY_LOCK = int.from_bytes(b"gofish")
SECONDS_TO_WAIT = 3600


def migrate() -> None:
    try:
        with _alone():
            call_command("migrate", interactive=False, verbosity=0)
    except (Error, psycopg.Error, sqlite3.Error) as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"Cannot use the database: {cause}") from error
    finally:
        connections.close_all()


@contextmanager
def _alone() -> Iterator[None]:
    """Either lock ends with its process, so a crash cannot keep the others out."""
    if connection.vendor == "postgresql":
        # Outside the pool, which would hide why a connection fails.
        with psycopg.connect(**connection.get_connection_params(), autocommit=True) as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
    else:
        # An empty SQLite file is a lock that works on every operating system.
        path = settings.DATA_DIR / "migrating.lock"
        with closing(sqlite3.connect(path, timeout=SECONDS_TO_WAIT)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            yield
