"""Django's command, with this project's options and the entries that no scan could find."""

from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from django.core.management.commands import makemessages
from django.utils.translation import to_locale

from games.players import ready_made
from games.players.language_names import LANGUAGES
from games.tables.wording import naming, ranks

SOURCE_FOLDERS = ("games", "dailydeal", "gofish_site", "templates")


class Command(makemessages.Command):
    help = "In a checkout, bring the translations' catalogues into line with the source."
    # A reworded sentence is left blank, so that nobody keeps a translation that only looks right.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.set_defaults(
            extensions=["py", "html", "jinja"],
            ignore_patterns=["locale"],
            add_location="file",
            no_obsolete=True,
            no_wrap=True,
            verbosity=0,
        )

    def handle(self, *args: Any, **options: Any) -> None:
        # Anywhere else it would find no sentences, and so delete their translations.
        if not all(Path(folder).is_dir() for folder in SOURCE_FOLDERS):
            raise CommandError("Run this in the top folder of a checkout of the source.")
        import polib  # Only a checkout is sure to have it.

        translated = [code for code in LANGUAGES if code != settings.LANGUAGE_CODE]
        options["locale"] = [to_locale(code) for code in options["locale"] or translated]
        super().handle(*args, **options)
        for locale in options["locale"]:
            catalogue = polib.pofile(_in_locale_folder(locale, "LC_MESSAGES", "django.po"))
            left = len(catalogue) - len(catalogue.translated_entries())
            self.stdout.write(f"{locale}: {left} of {len(catalogue)} to translate")

    def find_files(self, root: str) -> list[makemessages.TranslatableFile]:
        find = super().find_files
        return [file for folder in SOURCE_FOLDERS for file in find(f"{root}/{folder}")]

    def process_files(self, file_list: list[makemessages.TranslatableFile]) -> None:
        """Django adds what it finds to the end of the file of forms."""
        _write_forms(_in_locale_folder("django.pot"))
        super().process_files(file_list)


def _in_locale_folder(*path: str) -> str:
    return str(Path(settings.LOCALE_PATHS[0], *path))


def _write_forms(path: str) -> None:
    """The entries that are made from tables of ranks and names."""
    import polib

    entries = polib.POFile()
    entries.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    entries.extend(
        polib.POEntry(
            msgctxt=form.context,
            msgid=form.english,
            comment=f"Translators: {form.note}",
            occurrences=[(module.__name__.replace(".", "/") + ".py", "")],
            flags=["python-brace-format"] if "{" in form.english else [],
        )
        for module in (ranks, ready_made, naming)
        for form in module.forms()
    )
    entries.save(path)
