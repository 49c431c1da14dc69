"""What the pages keep ready for a home-screen app."""

import pytest
from PIL import Image

from gofish_site.serving.assets import SOURCE
from tests.people import Person

pytestmark = pytest.mark.django_db


def is_offered_lost_games(person, url):
    links = person.get(url).page.find_all("a", href="/find-my-games/")
    assert all(link.find_parent("template") for link in links), "an ordinary tab would show it"
    return bool(links)


def test_a_stranger_is_offered_their_games_until_they_play_and_then_in_your_games():
    person, table = Person(), Person().play_computer().url
    for url in ("/", "/daily/", "/me/", table):
        assert is_offered_lost_games(person, url), url
    person.play_computer()
    assert [is_offered_lost_games(person, url) for url in ("/", "/me/")] == [False, True]


def test_the_way_to_find_games_works_as_it_is_told():
    safari, app = Person().play_computer(), Person().get("/find-my-games/")
    table, hand = safari.url, safari.hand
    assert "Open Safari and go to testserver." in app.text

    def tap(person, words):
        assert f"“{words}”" in app.text
        links = person.page.select("a")
        return person.get(next(link["href"] for link in links if link.text.strip() == words))

    tap(tap(safari.get("/"), "Your games"), "Play on another device").submit("form#new-key")
    key = safari.page.select_one("[data-key]").text
    tap(app, "I have a key").submit("form#use-key", key=key)
    assert app.get(table).hand == hand
    assert not is_offered_lost_games(app, "/me/")


def test_the_app_starts_at_home_and_keeps_every_page_inside_it(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert [manifest[key] for key in ("id", "scope", "start_url")] == ["/"] * 3


def test_the_icon_is_opaque_since_ios_would_fill_it_with_black():
    with Image.open(SOURCE / "art" / "icon-180.png") as icon:
        assert icon.convert("RGBA").getextrema()[3] == (255, 255)
