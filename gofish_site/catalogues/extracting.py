"""Every sentence of the source, and each catalogue brought into line with them. Needs xgettext.

Django's own command would write files beside the templates, and drop the forms of ranks and names.
"""

import subprocess
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

import polib
from django.conf import settings
from django.utils.translation import templatize, to_locale

from games.players import ready_made
from games.tables.play import naming
from games.tables.wording import ranks
from gofish_site.catalogues.compiling import LOCALE_DIR
from gofish_site.catalogues.notes import NOTES

ROOT = settings.PACKAGE_DIR.parent
PACKAGES = ("games", "dailydeal", "gofish_site")
KEYWORDS = (
    *("gettext_noop", "gettext_lazy", "ngettext_lazy:1,2"),
    *("pgettext:1c,2", "pgettext_lazy:1c,2", "npgettext:1c,2,3", "npgettext_lazy:1c,2,3"),
)
USUAL_PLURALS = "nplurals=2; plural=(n != 1);"


def catalogue_path(language: str) -> Path:
    return LOCALE_DIR / to_locale(language) / "LC_MESSAGES" / "django.po"


def sentences() -> list[polib.POEntry]:
    """Forms come first, since the sentences are built on them."""
    made = [
        polib.POEntry(
            msgctxt=form.context,
            msgid=form.english,
            comment=f"Translators: {form.note}",
            occurrences=[(module.__name__.replace(".", "/") + ".py", "")],
            flags=["python-brace-format"] if "{" in form.english else [],
        )
        for module in (ranks, ready_made, naming)
        for form in module.forms()
    ]
    keys = {entry.msgid_with_context for entry in made}
    marked = [entry for entry in _marked() if entry.msgid_with_context not in keys]
    for entry in marked:
        if entry.msgid in NOTES and not entry.comment and not entry.msgctxt:
            entry.comment = f"Translators: {NOTES[entry.msgid]}"
    return made + marked


def updated(language: str, wanted: list[polib.POEntry]) -> polib.POFile:
    """With each translation whose English is unchanged, and a blank for every other."""
    path = catalogue_path(language)
    old = polib.pofile(path) if path.exists() else polib.POFile()
    known = {(entry.msgid_with_context, entry.msgid_plural): entry for entry in old}
    new = polib.POFile(wrapwidth=0)
    new.header = "Written by a model. docs/languages.md says how to correct it."
    new.metadata = {
        "Project-Id-Version": "gofish-site",
        "Language": to_locale(language),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": USUAL_PLURALS,
    } | old.metadata
    for entry in deepcopy(wanted):
        before = known.get((entry.msgid_with_context, entry.msgid_plural), polib.POEntry())
        entry.msgstr, entry.tcomment = before.msgstr, before.tcomment
        entry.flags += ["fuzzy"] if before.fuzzy else []
        if entry.msgid_plural:
            forms = range(plural_count(new))
            entry.msgstr_plural = {form: before.msgstr_plural.get(form, "") for form in forms}
        new.append(entry)
    return new


def plural_count(catalogue: polib.POFile) -> int:
    return int(catalogue.metadata["Plural-Forms"].split(";")[0].split("=")[1])


def _marked() -> polib.POFile:
    code = [path for package in PACKAGES for path in sorted((ROOT / package).rglob("*.py"))]
    templates = sorted(path for path in (ROOT / "templates").rglob("*") if path.is_file())
    names = [str(path.relative_to(ROOT)) for path in (*code, *templates)]
    with TemporaryDirectory() as folder:
        # The board's Jinja templates mark a sentence as Django's may: {{ _("Hello") }}.
        for path in templates:
            as_python = Path(folder, path.relative_to(ROOT))
            as_python.parent.mkdir(parents=True, exist_ok=True)
            as_python.write_text(templatize(path.read_text("utf-8"), origin=str(path)), "utf-8")
        command = [
            *("xgettext", "--language=Python", "--from-code=UTF-8", "--output=-", "--no-wrap"),
            *("--add-comments=Translators", "--add-location=file"),
            *(f"--directory={folder}", f"--directory={ROOT}"),
            *(f"--keyword={keyword}" for keyword in KEYWORDS),
        ]
        found = subprocess.run([*command, *names], check=True, capture_output=True).stdout
    return polib.pofile(found.decode())
