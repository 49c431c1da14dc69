"""Which language a reader gets."""

import pytest

from games.players.languages import socket_language
from games.players.models import Player
from games.players.preferences import Preferences
from tests.languages.readers import language_of, reader

pytestmark = pytest.mark.django_db

ASKED_FOR = [
    ("es-MX,es;q=0.9,en;q=0.8", "es"),
    ("es-419", "es"),
    ("fr-CA", "fr"),
    ("de-AT", "de"),
    ("pt-PT", "pt-BR"),
    ("pt", "pt-BR"),
    ("zh-TW", "zh-Hans"),
    ("zh-Hant-HK", "zh-Hans"),
    ("zh-CN", "zh-Hans"),
    ("ar-EG", "ar"),
    ("ar-DZ", "ar"),
    ("en-GB,fr;q=0.9", "en"),
    ("ja,de;q=0.5", "de"),
    ("ja", "en"),
    ("*", "en"),
    (";;q=\xff", "en"),
]


@pytest.mark.parametrize(("asked_for", "tag"), ASKED_FOR)
def test_the_browser_chooses_at_first_for_pages_and_sockets_alike(asked_for, tag):
    html = reader(asked_for).get("/how-to-play/").page.html
    assert (html["lang"], html["dir"]) == (tag, "rtl" if tag == "ar" else "ltr")
    handshake = {"cookies": {}, "headers": [(b"accept-language", asked_for.encode("latin-1"))]}
    assert socket_language(handshake) == tag.lower()


@pytest.mark.parametrize("page", ["/", "/how-to-play/?from=here", "/me/", "/no/such/page/"])
def test_the_picker_overrides_the_browser_comes_back_and_stores_nobody(page):
    person = reader("de").get(page).submit("form#language", language="fr")
    assert (language_of(person), person.url) == ("fr", page)
    assert not Player.objects.exists()


def test_each_language_is_offered_under_its_own_name():
    options = reader("ar").get("/").page.select("form#language option")
    assert {each["lang"]: each.text for each in options}.items() >= {
        ("de", "Deutsch"),
        ("zh-Hans", "简体中文"),
    }


@pytest.mark.parametrize("picks_first", [True, False])
def test_the_choice_is_saved_with_the_player(picks_first):
    person = reader("de")
    if not picks_first:
        person.play_computer()
    person.get("/").submit("form#language", language="es").play_computer()
    del person.client.cookies["gofish_language"]
    assert language_of(person.reload()) == "es"


def test_the_menu_changes_it_in_mid_game():
    person = reader("en").play_computer()
    table, hand = person.url, person.hand
    assert len(person.get(f"{table}menu/").page.select("#language")) == 1
    person.submit("form#language", language="ar")
    assert (language_of(person), person.url, person.hand) == ("ar", table, hand)


def test_an_unknown_language_changes_nothing():
    person = reader("en").play_computer().get("/").submit("form#language", language="tlh")
    assert "Please pick one of the languages shown." in person.text
    assert Preferences.from_json(person.player.preferences).language == ""


@pytest.mark.parametrize("stored", [{"pace": "slow"}, {"pace": "slow", "language": "withdrawn"}])
def test_preferences_without_a_known_language_leave_it_to_the_device(stored):
    assert Preferences.from_json(stored) == Preferences(pace="slow")


def test_the_manifest_follows_without_cookies():
    address = reader("de").get("/").page.select_one("link[rel=manifest]")["href"]
    assert reader("en").client.get(address).json()["lang"] == "de"


def test_no_arabic_reader_is_given_an_animal_that_is_an_insult():
    device = reader("ar").get("/players/")
    for number in range(7):
        device.get("/players/").submit("form#add-player", name=f"Name {number}")
    given = set(Player.objects.values_list("animal", flat=True))
    assert len(given) >= 7
    assert not given & {"pig", "dog", "owl"}
