"""For one language: pytest tests/languages/test_catalogues.py -k "[es]"."""

import gettext
import os
import re
import shutil
from contextlib import chdir
from io import StringIO

import polib
import pytest
from django.core.management import CommandError, call_command
from django.test import override_settings

from gofish_site.catalogues import compile_catalogues
from gofish_site.management.commands.makemessages import SOURCE_FOLDERS
from tests.languages.faults import PLACEHOLDER, fault_of, faults_in
from tests.languages.readers import TRANSLATED, catalogue_of
from tests.programs import need
from tests.server import ROOT

TWO_FORMS = {0: [1], 1: [0, 2, 3]}
FOUR_FORMS = {0: [0], 1: [1], 2: [2], 3: [3, 4]}


def after_makemessages(checkout, language):
    folder = checkout / "gofish_site" / "locale"
    with chdir(checkout), override_settings(LOCALE_PATHS=[folder]):
        call_command("makemessages", locale=[language], stdout=StringIO())
    return catalogue_of(language, folder)


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy, since the command writes beside the templates while it works."""
    need("gettext")
    copy, skipped = tmp_path_factory.mktemp("checkout"), shutil.ignore_patterns("__pycache__")
    for folder in SOURCE_FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder, ignore=skipped)
    return copy


@pytest.fixture(scope="module")
def sentences(checkout):
    return after_makemessages(checkout, "de")


def keys(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_catalogue_has_the_sentences_of_the_source_and_no_others(language, sentences):
    assert keys(catalogue_of(language)) == keys(sentences), "Run: make messages"


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated_with_its_placeholders_and_markup(language):
    faults = [f"{fault}: {entry.msgid}" for entry, fault in faults_in(catalogue_of(language))]
    assert not faults, "\n".join([f"{len(faults)} faults, beginning with:", *faults[:20]])


def test_no_english_singular_assumes_exactly_one(sentences):
    def places(text):
        return set(PLACEHOLDER.findall(text))

    counted = [entry for entry in sentences if entry.msgid_plural]
    assert [each.msgid for each in counted if places(each.msgid) != places(each.msgid_plural)] == []


def test_every_note_in_a_template_reaches_the_translators(sentences):
    templates = "".join(path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.*"))
    notes = set(re.findall(r"\{#-? (Translators: .*?) -?#\}", templates))
    told = " ".join(" ".join(entry.comment.split()) for entry in sentences)
    assert notes
    assert [note for note in notes if note not in told] == []


def test_a_new_language_gets_every_sentence_blank_with_its_own_plural_forms(checkout, sentences):
    polish = after_makemessages(checkout, "pl")
    assert (keys(polish), polish.translated_entries()) == (keys(sentences), [])
    assert polish.metadata["Plural-Forms"].startswith("nplurals=4")


def test_no_catalogue_is_touched_from_outside_a_checkout(tmp_path):
    with pytest.raises(CommandError, match="checkout"):
        after_makemessages(tmp_path, "de")


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Ask {name}", "Pide a {name}", None),
        ("Ask {name}", "", "missing"),
        ("Ask {name}", "Pide a {nombre}", "changed placeholders"),
        ("Ask {name}", "Pide", "changed placeholders"),
        ("Ask {name}", "Pide a {name}}", "stray brace"),
        ("Skill %(skill)s", "Nivel %(skill)d", "changed placeholders"),
        ("Skill %(skill)s", "%(skill)s %", "write %"),
        ("<b>Par</b>", "<i>Par</i>", "changed markup"),
        ("Tap “Add”", 'Toca "Añadir"', "use your own"),
        ("Tap the pond first.", "Tap the pond first.", "still English"),
    ],
)
def test_each_kind_of_fault_is_found(english, translation, fault):
    found = fault_of(polib.POEntry(msgid=english, msgstr=translation), TWO_FORMS)
    assert found.startswith(fault) if fault else found is None


def test_a_fuzzy_translation_is_a_fault():
    assert fault_of(polib.POEntry(msgid="No", msgstr="Non", flags=["fuzzy"]), TWO_FORMS) == "fuzzy"


@pytest.mark.parametrize(
    ("numbers", "forms", "sound"),
    [
        (TWO_FORMS, ["{n} a", "{n} b"], True),
        (TWO_FORMS, ["one a", "{n} b"], False),
        (TWO_FORMS, ["{n} a"], False),
        (FOUR_FORMS, ["none", "one", "two", "{n} b"], True),
        (FOUR_FORMS, ["none", "one", "two", "many"], False),
    ],
)
def test_only_a_language_with_more_than_a_plural_may_spell_a_number_out(numbers, forms, sound):
    counted = {"msgid": "{n} card", "msgid_plural": "{n} cards"}
    entry = polib.POEntry(**counted, msgstr_plural=dict(enumerate(forms)))
    assert (fault_of(entry, numbers) is None) == sound


def test_a_changed_catalogue_is_compiled_again_with_no_gettext_program(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    source = tmp_path / "de" / "LC_MESSAGES" / "django.po"
    source.parent.mkdir(parents=True)
    for moment, word in enumerate(["Teich", "Tümpel"]):
        header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        source.write_text(f'{header}msgid "Pond"\nmsgstr "{word}"\n', "utf-8")
        compile_catalogues(tmp_path)
        with source.with_suffix(".mo").open("rb") as compiled:
            assert gettext.GNUTranslations(compiled).gettext("Pond") == word
        os.utime(source.with_suffix(".mo"), (moment, moment))
