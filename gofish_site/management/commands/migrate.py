from typing import Any

from django.core.management.commands import migrate

from gofish_site.upkeep import upgrade


class Command(migrate.Command):
    """Django's own, which first refuses a later version's database and copies a SQLite one."""

    def handle(self, *args: str, **options: Any) -> None:
        upgrade.refuse_later_version()
        only_looks = options["plan"] or options["check_unapplied"]
        if not only_looks and (folder := upgrade.copy_before_migrating()):
            self.stdout.write(f"The database and its key were copied to {folder} before upgrading.")
            self.stdout.flush()
        super().handle(*args, **options)
