from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.players.languages import LANGUAGES


class Command(BaseCommand):
    help = "In a checkout, bring the translations' catalogues into line with the source."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "-l", "--locale", action="append", help="only this language, such as pt-br"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not (settings.PACKAGE_DIR.parent / "templates").is_dir():
            raise CommandError("This works only in a checkout of the source.")
        # Only a checkout is sure to have polib.
        from gofish_site.catalogues import compiling, extracting

        translated = [code for code in LANGUAGES if code != settings.LANGUAGE_CODE]
        languages = [name.lower().replace("_", "-") for name in options["locale"] or translated]
        if unknown := set(languages) - set(translated):
            raise CommandError(f"Add {', '.join(sorted(unknown))} to LANGUAGES in languages.py.")
        try:
            wanted = extracting.sentences()
        except FileNotFoundError:
            raise CommandError("This needs xgettext. Install GNU gettext.") from None
        for language in languages:
            catalogue, path = (
                extracting.updated(language, wanted),
                extracting.catalogue_path(language),
            )
            path.parent.mkdir(parents=True, exist_ok=True)
            catalogue.save(str(path))
            left = len(catalogue) - len(catalogue.translated_entries())
            self.stdout.write(f"{language}: {left} of {len(catalogue)} to translate")
        compiling.compile_catalogues()
