"""Copies a SQLite database and its secret key into a new data folder, even during play."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection

from gofish_site import environment

NEEDS_TO_WRITE = ("SQLITE_CANTOPEN", "SQLITE_READONLY")


def back_up(folder: Path) -> None:
    source = Path(connection.settings_dict["NAME"])
    try:
        if not source.exists():
            raise CommandError(f"There is no database in {source.parent}. Set GOFISH_DATA_DIR.")
        _copy(source, environment.existing_secret_key(settings.DATA_DIR), folder)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise CommandError(f"Cannot make a backup in {folder}: {cause}.") from error


def _copy(source: Path, key: str, folder: Path) -> None:
    """The folder appears whole and on the disk, or not at all."""
    if folder.exists():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".unfinished-", dir=folder.parent) as scratch:
        draft = Path(scratch, "draft")
        draft.mkdir(mode=0o700)
        readable = source if _opens(source) else _copy_at_rest(source, Path(scratch))
        # A plain copy would miss the moves that are still in the write-ahead log.
        with closing(sqlite3.connect(readable)) as database:
            database.execute("VACUUM INTO ?", [str(draft / source.name)])
        if key:
            (draft / "secret-key").write_text(key)
        for path in draft.iterdir():
            path.chmod(0o600)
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
