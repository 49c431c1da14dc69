"""People with a language, and the words that they are shown."""

import re

import polib
from bs4 import BeautifulSoup
from django.utils.translation import to_locale

from games.players.language_names import LANGUAGES
from gofish_site.catalogues import LOCALE_DIR
from tests.accounts.members import Member

TRANSLATED = [language for language in LANGUAGES if language != "en"]
WORDED = ("aria-label", "title", "placeholder", "alt", "data-called", "data-text", "data-title")
INLINE = {"a", "b", "bdi", "em", "i", "strong", "time", "abbr", "kbd", "code"}


def reader(asked_for):
    """Someone whose browser asks for these languages."""
    person = Member()
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = asked_for
    return person


def language_of(person):
    return person.page.html["lang"]


def catalogue_of(language, folder=LOCALE_DIR):
    return polib.pofile(folder / to_locale(language) / "LC_MESSAGES" / "django.po")


def lines_in(html, leaving_out="option"):
    """All that can be seen or heard, a phrase to a line."""
    page = BeautifulSoup(html, "lxml")
    for unread in page.select(f"script, style, {leaving_out}"):
        unread.extract()
    for tag in page.find_all():
        labels = [tag[name] for name in WORDED if tag.get(name)]
        if tag.name == "meta" and re.search(
            "description|title", str(tag.get("name") or tag.get("property"))
        ):
            labels.append(tag["content"])
        in_a_sentence = any(
            str(each).strip() for each in tag.parent.find_all(string=True, recursive=False)
        )
        if not (in_a_sentence and tag.name in INLINE | {"span"}) and tag.name != "bdi":
            tag.insert_before("\0")
            tag.insert_after("\0")
        for label in labels:
            tag.insert_before(f"\0{label}\0")
    # Not get_text(), which leaves out what a <template> holds.
    text = "".join(each for each in page.find_all(string=True) if not each.PREFIX)
    lines = (" ".join(line.split()) for line in text.split("\0"))
    return [line for line in lines if re.search(r"[^\W\d]", line)]
