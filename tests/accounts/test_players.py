"""Several players in one browser: adding, switching, and what each keeps as their own."""

import pytest

from dailydeal.models import Attempt
from games.players import limits
from games.players.household import MOST_PLAYERS
from games.players.models import Player
from games.tables.links import table_url
from tests.accounts.members import Member, solo
from tests.dailydeal.results import result


@pytest.fixture
def tablet():
    """Ann came first, and Ben is playing."""
    return Member().add("Ann", "Ben")


def named(name):
    return Player.objects.get(typed_name=name)


def test_someone_alone_meets_one_quiet_link_and_nothing_else():
    ann = Member().arrive("Ann")
    for path in ("/", "/me/", "/daily/", "/settings/", "/privacy/", "/me/erase/"):
        links = "a[href^='/players/']:not([href$='key/']), .together"
        assert not ann.get(path).page.select(links), path
    assert len(ann.get("/settings/name/").page.select("button[formaction='/players/']")) == 1


def test_looking_stores_nobody_and_the_first_name_added_is_the_only_player():
    visitor = Member()
    assert (visitor.faces, Player.objects.count()) == ({}, 0)
    assert list(visitor.add("Ann").faces) == ["Ann"]


def test_the_header_shows_whoever_was_added_or_picked_and_leads_back(tablet):
    assert tablet.get("/").page.select_one(".who bdi").text == "Ben"
    tablet.get(tablet.get("/daily/").page.select_one(".who")["href"])
    tablet.submit("form#switch-player", player=named("Ann").pk)
    assert (tablet.url, tablet.page.select_one(".who bdi").text) == ("/daily/", "Ann")


def test_eight_players_have_eight_faces_and_a_ninth_is_refused(tablet):
    tablet.add(*[""] * (MOST_PLAYERS - 2)).add("Ivy")
    assert tablet.status == 400
    assert "room for 8 players" in tablet.page.select_one("[role=alert]").text
    assert tablet.page.select_one("#add-player [name=name]")["value"] == "Ivy"
    assert len(tablet.faces) == len(set(Player.objects.values_list("animal"))) == MOST_PLAYERS


@pytest.mark.parametrize("name", ["", "Cy"])
def test_a_double_tap_adds_one_player(tablet, name):
    other_half = tablet.get("/players/").twin()
    for tap in (tablet, other_half):
        assert tap.submit("form#add-player", name=name).status == 200
    assert len(tablet.faces) == 3


def test_two_players_cannot_share_a_name(tablet):
    assert "Ann already plays here" in tablet.add(" aNN").text
    assert "Ann already plays here" in tablet.arrive("ann").text
    assert list(tablet.faces) == ["Ann", "Ben"]


def test_added_players_count_against_the_address(tablet, monkeypatch):
    monkeypatch.setattr(limits, "NEW_PLAYERS", limits.Rate("players", 2, 600, "Too many."))
    assert tablet.add("Cy").status == 429
    assert Player.objects.count() == 2


def test_renaming_another_player_switches_to_nobody(tablet):
    tablet.get(f"/players/{named('Ann').pk}/").submit("form#rename-player", name="<b>Annie")
    assert (list(tablet.faces), tablet.player.name) == (["<b>Annie", "Ben"], "Ben")


def test_another_browser_s_player_is_out_of_reach(tablet):
    stranger = Member().arrive("Zed").player
    fields = {"player": stranger.pk, "drawn_for": tablet.player.pk, "name": "X", "pace": "fast"}
    own = (f"/players/{stranger.pk}/", f"/players/{stranger.pk}/remove/")
    for path in ("/players/switch/", "/settings/", "/me/erase/", *own):
        assert "no longer on this device" in tablet.post(path, **fields).text, path
    assert "no longer on this device" in tablet.get("/me/download/", player=stranger.pk).text
    assert "no longer" in tablet.post("/daily/start/", drawn_for=stranger.pk, switch_back=1).text
    assert (named("Zed").preferences, tablet.player.name) == ({}, "Ben")


def test_each_has_their_own_settings_games_streak_and_daily_try(tablet):
    game = solo(tablet)
    result(5, tablet.player)
    tablet.get("/settings/").submit("form#settings", pace="fast")
    assert table_url(game) in tablet.games
    assert tablet.page.select_one("[data-streak]")["data-streak"] == "1"

    assert tablet.switch_to("Ann").games == []
    assert tablet.page.select_one("[data-streak]")["data-streak"] == "0"
    assert tablet.page.select_one("[name=pace][checked]")["value"] == "normal"
    tablet.get("/daily/").submit("form#daily-start")
    assert Attempt.objects.filter(counted=True).count() == 2


@pytest.mark.parametrize(
    ("path", "form", "fields"),
    [
        ("/", "form#new-game", {}),
        ("/daily/", "form#daily-start", {}),
        ("/me/", "form#your-name", {"name": "Benji"}),
        ("/settings/name/", "form#your-name", {"name": "Benji"}),
    ],
)
def test_a_page_left_open_asks_before_it_acts_for_anyone(tablet, path, form, fields):
    def doings(key):
        player = Player.objects.get(pk=key)
        return player.name, player.seats.count()

    ann, ben = tablet.faces.values()
    left_open = tablet.another_tab().get(path)
    tablet.switch_to("Ann")
    assert left_open.submit(form, **fields).status == 409
    assert (doings(ann), doings(ben)) == (("Ann", 0), ("Ben", 0))

    left_open.submit("form#which-player", switch_back=1)
    assert (doings(ann), tablet.player.pk) == (("Ann", 0), ben)
    assert doings(ben) != ("Ben", 0)


def test_a_page_drawn_before_there_was_anybody_is_the_first_player_s():
    tablet = Member()
    left_open = tablet.another_tab().get("/settings/name/")
    tablet.add("Ann", "Ben")
    assert left_open.submit("form#your-name", name="Annie").status == 409
    assert list(tablet.faces) == ["Ann", "Ben"]


def test_settings_and_tips_are_saved_for_whoever_they_name(tablet):
    left_open = tablet.another_tab().get("/settings/")
    tablet.switch_to("Ann")
    left_open.submit("form#settings", pace="fast")
    tablet.post("/settings/tips/", tips="pick", player=named("Ben").pk)
    assert (named("Ben").preferences["pace"], named("Ben").tips_seen) == ("fast", ["pick"])
    assert (tablet.player.name, tablet.player.preferences, tablet.player.tips_seen) == (
        "Ann",
        {},
        [],
    )
    shown = tablet.get("/settings/", player=named("Ben").pk).page
    assert shown.select_one("[name=pace][checked]")["value"] == "fast"
    assert shown.select_one("[name=was_pace]")["value"] == "fast"


def test_the_daily_page_is_never_refreshed_under_another_s_face(tablet):
    for name, reloads in (("Ben", False), ("Ann", True)):
        headers = {"HX-Request": "true", "Drawn-For": str(named(name).pk)}
        assert ("HX-Refresh" in tablet.client.get("/daily/", headers=headers)) == reloads


def test_a_socket_knows_the_household_and_is_out_of_date_once_it_grows(tablet):
    before = tablet.viewer
    after = tablet.add("Cy").viewer
    assert set(after.players) == set(tablet.faces.values())
    assert all(after.players[key] > epoch for key, epoch in before.players.items())
    assert before.browser == after.browser != Member().arrive().viewer.browser
