"""Entering a code without a Latin keyboard, and hearing it spelt in one's own language."""

import pytest
from django.utils import translation
from django.utils.text import slugify

from games.lobby import letters
from games.players.limits import WRONG_CODES
from tests.languages.readers import reader
from tests.lobby.test_codes import offer
from tests.people import Person

pytestmark = pytest.mark.django_db


def press(person, *keys):
    for key in keys:
        pad = person.page.select_one("form#letter-pad")
        button = pad.select_one(".rub-out" if key == "back" else f"[data-letter={key}]")
        person.get(pad["action"], **{button["name"]: button["value"]})
    return person


def typed(person):
    return person.page.select_one("#join [name=code]")["value"]


@pytest.mark.parametrize("language", ["ar", "zh-CN"])
def test_a_code_can_be_tapped_out_with_scripts_off(language, monkeypatch):
    offer(monkeypatch, "FKRT")
    link = Person().host().url
    guest = reader(language).get("/friends/")
    guest.get(guest.page.select_one("#join .to-pad")["href"])
    assert typed(press(guest, "F", "K", "B", "back", "R", "T", "Z")) == "FKRT"
    assert guest.submit("form#join").url == link


def test_a_reader_of_latin_letters_meets_the_pad_only_in_need():
    person = Person().get("/friends/")
    assert not person.page.select(".to-pad, #letter-pad")
    assert not person.submit("form#join", code="BBCD").page.select("#letter-pad")
    assert typed(press(person.submit("form#join", code="فكرت"), "F")) == "F"


def test_an_empty_code_opens_the_pad_and_is_no_wrong_guess():
    person = Person().get("/")
    for _ in range(WRONG_CODES.most + 1):
        person.post("/friends/join/", code=" ")
    assert person.status == 200
    assert person.page.select("#letter-pad")
    assert not person.page.select("#complaint")


def test_the_pad_keeps_only_letters_from_its_address():
    assert typed(Person().get("/friends/join/", begun='"><b>ｘ7 longer')) == "BXLO"


def test_capitals_that_look_latin_are_taken_for_them():
    russian = "\N{CYRILLIC SMALL LETTER KA}\N{CYRILLIC CAPITAL LETTER ER}"
    greek = "\N{GREEK CAPITAL LETTER NU}\N{GREEK CAPITAL LETTER TAU}"
    assert letters.letters_in(russian + greek) == "KPNT"


@pytest.mark.parametrize("language", ["es", "fr", "de", "pt-br"])
def test_in_latin_letters_each_spelling_word_begins_with_its_own(language):
    with translation.override(language):
        initials = [slugify(word)[0].upper() for word in letters.WORDS.values()]
    assert initials == list(letters.WORDS)
