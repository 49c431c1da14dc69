from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from gofish_site.accounts import pruning


class Command(BaseCommand):
    help = "Remove what has expired or long gone unused. It is safe while the site is serving."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="count, and remove nothing")

    def handle(self, *args: str, **options: Any) -> None:
        try:
            for job in pruning.jobs():
                if options["dry_run"]:
                    self.stdout.write(f"{job.name}: {job.due().count()} would be removed")
                else:
                    self.stdout.write(f"{job.name}: {pruning.run_to_the_end(job)} removed")
        except DatabaseError as error:
            raise CommandError(
                f"Cannot use the database: {str(error).splitlines()[0]}. "
                "Run this with the same variables as `gofish serve`."
            ) from error
