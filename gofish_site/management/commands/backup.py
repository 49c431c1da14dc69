import errno
import os
import shutil
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from gofish_site import environment

NEEDS_TO_WRITE = ("SQLITE_CANTOPEN", "SQLITE_READONLY")


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key into a new folder, even during play."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="it becomes a data folder in its own right")

    def handle(self, *args: str, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("Back PostgreSQL up with pg_dump, and keep GOFISH_SECRET_KEY too.")
        source = Path(connection.settings_dict["NAME"])
        os.umask(0o077)
        try:
            if not source.exists():
                raise CommandError(f"There is no database in {source.parent}. Set GOFISH_DATA_DIR.")
            key = environment.existing_secret_key(settings.DATA_DIR)
            _back_up(source, key, folder)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(f"Cannot make a backup in {folder}: {cause}.") from error
        if not key:
            self.stderr.write("No secret key was found. Keep GOFISH_SECRET_KEY with this backup.")
        self.stdout.write(f"Backed up to {folder}")


def _back_up(source: Path, key: str, folder: Path) -> None:
    """The folder appears whole and on the disk, or not at all."""
    if folder.exists():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".unfinished-", dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir()
        readable = source if _opens(source) else _copy_at_rest(source, Path(scratch))
        # A plain copy would miss the moves that are still in the write-ahead log.
        with closing(sqlite3.connect(readable)) as database:
            database.execute("VACUUM INTO ?", [str(draft / source.name)])
        if key:
            (draft / "secret-key").write_text(key)
        for path in draft.iterdir():
            with path.open("r+b") as file:
                os.fsync(file)
        draft.rename(folder)


def _opens(source: Path) -> bool:
    """Even to read, SQLite must make files beside the database, unless a running site has."""
    try:
        with closing(sqlite3.connect(source)) as database:
            database.execute("PRAGMA schema_version")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith(NEEDS_TO_WRITE):
            return False
        raise
    return True


def _copy_at_rest(source: Path, scratch: Path) -> Path:
    """With its log. No lock can be taken, so the copy counts only if neither has changed."""
    before = _stamps(source)
    for path in before:
        shutil.copyfile(path, scratch / path.name)
    if _stamps(source) != before:
        raise OSError(errno.EBUSY, "the database changed while it was being copied, so try again")
    return scratch / source.name


def _stamps(source: Path) -> dict[Path, tuple[int, int]]:
    paths = (source, source.with_name(f"{source.name}-wal"))
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in paths if path.exists()}
