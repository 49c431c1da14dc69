"""No sentence goes round the catalogues."""

import ast
import re

import pytest
from babel.dates import format_date
from django.utils.translation import trans_real

from games.players.language_names import LANGUAGES
from games.tables.wording import times
from tests.languages import tour
from tests.languages.readers import lines_in
from tests.server import ROOT

NOT_PROSE = '[translate="no"]'
NOT_WORDS = re.compile("|".join([r"http://\S+", r"gofish_\w+", *tour.NAMES, tour.USERNAME]))
TEMPLATE_SYNTAX = re.compile(
    r"\{% (blocktranslate|comment|block body_class) .*?\{% end\1 %\}"
    r"|\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}",
    re.S,
)
SENTENCE = re.compile(r"[A-Z][a-z’]*,? [^\n]*[.!?…]|[A-Z][a-z’]+( [a-z’]+)+")
READERS_CODE = (
    *("games/families", "games/lobby", "games/players", "games/tables"),
    *("dailydeal", "gofish_site"),
)
STAYS_ENGLISH = re.compile(
    "management|migrations|serving|upkeep|backends|catalogues|environment|health|pruning"
)
MARKERS = re.compile(r"_|n?p?gettext(_lazy|_noop)?")
NOT_FOR_READERS = re.compile(
    r"startswith|logged|warning|error|exception|Form|PruneJob|(?!Validation|CannotAdd)\w+Error"
)


def unmarked_in(html):
    while (bare := re.sub("«[^«»]*»", "", html)) != html:
        html = bare
    lines = lines_in(html, NOT_PROSE)
    return [line for line in lines if re.search("[A-Za-z]{2}", NOT_WORDS.sub("", line))]


def unmarked_in_template(source):
    arguments = re.findall(r'=("[A-Z][a-z][^"]*")', " ".join(re.findall(r"\{%.*?%\}", source)))
    return arguments + unmarked_in(TEMPLATE_SYNTAX.sub(" ", source))


def unmarked_in_python(node):
    if isinstance(node, ast.Constant):
        return [node.value] if SENTENCE.fullmatch(str(node.value)) else []
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return []
    if isinstance(node, ast.Call):
        called = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        if MARKERS.fullmatch(called) or NOT_FOR_READERS.fullmatch(called):
            return []
    if isinstance(node, ast.Assign | ast.AnnAssign) and ast.unparse(node).startswith("_NOTES"):
        return []
    return [found for child in ast.iter_child_nodes(node) for found in unmarked_in_python(child)]


def unmarked_in_script(source):
    code = re.sub(r"/\*.*?\*/|(?<![:\\])//[^\n]*|new Error\([^\n]*", "", source, flags=re.S)
    return [text for _, text in re.findall(r'(["`])(.*?)\1', code) if SENTENCE.fullmatch(text)]


def found_in(paths, find):
    found = {str(path.relative_to(ROOT)): find(path.read_text("utf-8")) for path in paths}
    assert found
    return {path: sentences for path, sentences in found.items() if sentences}


def test_templates_have_no_unmarked_words():
    assert found_in((ROOT / "templates").rglob("*.*"), unmarked_in_template) == {}


def test_python_has_no_unmarked_sentences():
    paths = (path for folder in READERS_CODE for path in (ROOT / folder).rglob("*.py"))
    paths = (path for path in paths if not STAYS_ENGLISH.search(str(path.relative_to(ROOT))))
    assert found_in(paths, lambda source: unmarked_in_python(ast.parse(source))) == {}


def test_scripts_have_no_sentences():
    assert found_in((ROOT / "gofish_site/static/js").rglob("*.js"), unmarked_in_script) == {}


def test_the_scans_find_what_they_look_for():
    template = (
        '<a aria-label="Close">Hello {% translate "you" %}</a>{% include "x" with a="Go on" %}'
    )
    assert unmarked_in_template(template) == ['"Go on"', "Close", "Hello"]
    code = ast.parse('say("Try again."); say(_("Well done."))')
    assert unmarked_in_python(code) == ["Try again."]
    assert unmarked_in_script('toast("Try again."); // "Not this."') == ["Try again."]


@pytest.fixture
def pseudo(monkeypatch, settings):
    """A language in which whatever went through a catalogue is «in these marks»."""
    settings.LANGUAGES = [*settings.LANGUAGES, ("sv", "Svenska")]
    monkeypatch.setitem(LANGUAGES, "sv", "Svenska")
    catalogue = trans_real.translation("sv")

    def marked(message):
        return f"«{message.rpartition(chr(4))[2]}»"

    monkeypatch.setattr(catalogue, "gettext", marked)
    monkeypatch.setattr(catalogue, "ngettext", lambda one, many, n: marked(many if n != 1 else one))
    # Dates come from CLDR.
    monkeypatch.setattr(times, "format_date", lambda *date: marked(format_date(*date)))
    return "sv"


@pytest.mark.django_db
def test_every_word_of_every_page_and_of_a_game_comes_from_a_catalogue(pseudo):
    stops = [*tour.pages(pseudo), *tour.game(pseudo, players=3, preset="little")]
    assert len(stops) > 60
    unmarked = {line: heading for heading, html in stops for line in unmarked_in(html)}
    assert not unmarked, str(unmarked)
