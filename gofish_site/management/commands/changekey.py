from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from gofish_site.upkeep import secret_key, upgrade


class Command(BaseCommand):
    help = (
        "Move the database to the site's present secret key, or to a new one if there is none. "
        "Stop the site first, and move the old key out of its place."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        old = parser.add_mutually_exclusive_group(required=True)
        old.add_argument("old_key_file", nargs="?", type=Path, help="everyone keeps their games")
        old.add_argument("--lost", action="store_true", help="every browser becomes a stranger")

    def handle(self, *args: str, old_key_file: Path | None, **options: Any) -> None:
        with upgrade.database_errors_in_one_line(), upgrade.alone(self.stdout.write):
            old_key = _key_in(old_key_file) if old_key_file else ""
            call_command("migrate", interactive=False, verbosity=0)
            secret_key.sign_again(old_key)
        if old_key:
            self.stdout.write("The key is changed, and every browser keeps its games.")
        else:
            self.stdout.write("The site can start. Every browser is now a stranger to it.")


def _key_in(path: Path) -> str:
    try:
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
    if not secret_key.opens_database(key):
        raise CommandError(f"{path} is not the key that this database was used with.")
    return key
