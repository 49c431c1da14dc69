import os
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key into a new folder, even during play."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="it becomes a data folder in its own right")

    def handle(self, *args: str, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("Back PostgreSQL up with pg_dump, and keep GOFISH_SECRET_KEY too.")
        source = Path(connection.settings_dict["NAME"])
        if not source.exists():
            raise CommandError(f"There is no database in {source.parent}. Set GOFISH_DATA_DIR.")
        os.umask(0o077)
        try:
            folder.mkdir(parents=True)
            (folder / "secret-key").write_text(str(settings.SECRET_KEY))
            # A plain copy would miss the moves that are still in the write-ahead log.
            with closing(sqlite3.connect(source)) as database:
                database.execute("VACUUM INTO ?", [str(folder / source.name)])
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise CommandError(f"Cannot make a backup in {folder}: {cause}.") from error
        self.stdout.write(f"Backed up to {folder}")
