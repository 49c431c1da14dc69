"""A browser whose player has gone from it, by another tab's doing or another device's."""

import pytest

from dailydeal import attempts
from dailydeal.models import Attempt
from games.players.identity import viewer_for_cookie
from games.players.models import Player
from games.players.sessions import own_key
from games.players.viewer import Viewer
from games.tables.links import table_url
from tests.accounts.members import NEW_PASSWORD, PASSWORD, Member, finished, playing, solo
from tests.dailydeal.results import DAY


def change_password(member):
    fields = {"password": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert member.get("/account/password/").post("/account/password/", **fields).url == "/me/"


def who(member):
    return member.client.get("/me/who/").json()["who"]


@pytest.mark.parametrize("page", ["home", "me", "solo", "look back", "daily try", "friends"])
def test_a_device_signed_out_by_a_new_password_is_told_and_led_back(page):
    robin = Member().sign_up()
    address = {
        "home": lambda: "/",
        "me": lambda: "/me/",
        "solo": lambda: table_url(solo(robin)),
        "look back": lambda: f"{table_url(finished(solo(robin)))}games/1/",
        "daily try": lambda: attempts.table_url(attempts.claim(robin.player, DAY)),
        "friends": lambda: table_url(playing(robin, Member().arrive())),
    }[page]()
    tablet = Member().sign_in()
    change_password(robin)
    (note,) = tablet.get(address).page.select("#signed-out")
    assert "password was changed" in note.text
    assert "another browser" not in tablet.text
    assert "No games yet" not in tablet.text
    tablet.get(tablet.page.select_one("a[href^='/account/login/?next=']")["href"])
    tablet.submit("form#login", username="robin", password=NEW_PASSWORD)
    assert (tablet.url, tablet.status) == (address, 200)
    assert not tablet.page.select("#signed-out")


@pytest.mark.parametrize("has_its_own_player", [False, True])
def test_a_page_left_open_deals_nothing_to_anyone_else_after_a_new_password(has_its_own_player):
    robin, tablet = Member().sign_up(), Member().add(*["Cy"] * has_its_own_player)
    tablet.sign_in().get("/daily/")
    change_password(robin)
    assert "password was changed" in tablet.submit("form#daily-start").text
    assert (Player.objects.count(), Attempt.objects.count()) == (1 + has_its_own_player, 0)


def test_nobody_else_is_told_of_a_new_password():
    robin, left, erased = Member().sign_up(), Member().sign_in().sign_out(), Member().arrive()
    change_password(robin)
    erased.player.delete()
    for member in (robin, left, erased, Member()):
        assert not member.get("/me/").page.select("#signed-out")


def test_a_second_sign_out_is_as_good_as_the_first():
    robin = Member().sign_up().get("/me/")
    other_tab = robin.page
    robin.sign_out().page = other_tab
    assert (robin.submit("form#logout").status, robin.url) == (200, "/")
    assert "You have signed out" in robin.text


def test_a_second_erase_finds_nothing_left():
    robin = Member().arrive().get("/me/erase/")
    other_tab = robin.page
    robin.erase().page = other_tab
    assert "Nothing is stored" in robin.submit("form#erase").text


def test_an_open_page_can_tell_when_its_player_has_changed():
    robin = Member().arrive()
    seen = [who(robin), who(robin.sign_up()), who(robin.sign_out())]
    assert len(set(seen)) == 3
    assert robin.sign_in().page.select_one("[data-who]")["data-who"] == who(robin) == seen[1]


@pytest.mark.postgres
@pytest.mark.parametrize("key", ["abcdefgh\0ijklmnop", "\0" * 32, "é" * 32, "a" * 4000])
def test_a_mangled_session_cookie_is_no_cookie(key):
    visitor = Member()
    for address in ("/", "/me/", "/daily/"):
        visitor.client.cookies["gofish_session"] = key
        assert visitor.get(address).status == 200
    visitor.client.cookies["gofish_session"] = key
    assert visitor.submit("form#daily-start").phase == "ask"
    assert viewer_for_cookie(own_key({"gofish_session": key})) == Viewer()
