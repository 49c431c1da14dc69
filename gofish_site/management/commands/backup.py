from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from gofish_site.upkeep.backup import back_up


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key into a new folder, even during play."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="it becomes a data folder in its own right")

    def handle(self, *args: str, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("Back PostgreSQL up with pg_dump, and keep GOFISH_SECRET_KEY too.")
        back_up(folder)
        if not (folder / "secret-key").exists():
            self.stderr.write("No secret key was found. Keep GOFISH_SECRET_KEY with this backup.")
        self.stdout.write(f"Backed up to {folder}")
