"""A hand that needs no curtain between turns still waits for its owner when the device may be in
other hands: after somebody leaves, and after another player is picked."""

from dataclasses import replace

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from games.tables.operations.commit import change_table
from tests.accounts.members import Member
from tests.positions import position
from tests.tables.helpers import JSON, ended, known_game, start_of
from tests.tables.sharing.devices import ann_and_bo, holder, key_of, tablet_and_phone, together
from tests.tables.views.test_socket import Line, close

pytestmark = pytest.mark.django_db


def switch(device, name):
    device.another_tab().get("/players/").submit("form#switch-player", player=key_of(name))


def leaves(tablet, name):
    tablet.act("leave", player=key_of(name))


def is_removed(tablet, name):
    tablet.another_tab().get(f"/players/{key_of(name)}/remove/").submit("form#erase")


def moves_to_a_phone(tablet, name):
    device = Member()
    device.client = tablet.client
    present = device.player.name
    phone = Member().use_key(device.switch_to(name).new_key())
    device.switch_to(present)
    phone.remove_other_device()


def assert_shows_nothing(device, url, pages=("", "history/", "hint/")):
    for page in pages:
        tab = device.another_tab().get(url + page)
        assert (tab.status, tab.phase) == (200, "pass"), page
        assert not tab.page.select("[data-card], [data-seat], [data-you]"), page


@pytest.mark.parametrize("going", [leaves, is_removed, moves_to_a_phone])
@pytest.mark.parametrize(("goes", "stays"), [("Ann", "Bo"), ("Bo", "Ann")])
def test_whoever_stays_on_the_device_lifts_one_last_curtain(going, goes, stays):
    tablet, _phone = tablet_and_phone()
    url = tablet.url
    going(tablet, goes)
    assert_shows_nothing(tablet, url)
    moves = tablet.get(url).state.moves
    assert f"Pass to {stays}" in tablet.act("ask", rank="7", target=2).text
    assert tablet.state.moves == moves

    other_half = tablet.another_tab().get(url)
    for tap in (tablet, other_half):
        assert holder(tap.submit("form#reveal")) == tablet.player.name == stays
    assert holder(tablet.reload()) == stays


def test_the_last_curtain_falls_too_if_the_third_on_the_sofa_is_out_of_cards():
    tablet = together("Ann", "Bo", "Cy", computers=1)
    rest = "2 3 4 5 6 7 8 9 10 J Q K"
    game = position(f"A A {rest}", f"A A {rest}", "", f"{rest} {rest}")
    change_table(tablet.token, lambda state: replace(state, game=game))
    leaves(tablet.reload(), "Bo")
    assert_shows_nothing(tablet, tablet.url)
    assert holder(tablet.submit("form#reveal")) == "Ann"


def test_what_was_missed_waits_behind_the_curtain_too():
    tablet, phone = tablet_and_phone()
    url = tablet.url
    leaves(tablet, "Bo")
    phone.reload().act("react", reaction="nice")
    headers = JSON | {"X-CSRFToken": tablet.cookies["gofish_csrf"]}
    refused = tablet.client.post(f"{url}missed/", {"turns": 1}, headers=headers)
    assert (refused.status_code, refused.json()) == (403, {})
    assert "Nice" in tablet.get(url).submit("form#reveal").page.select_one("#start-at").string


def test_those_who_still_share_meet_no_second_curtain():
    tablet = together("Ann", "Bo", "Cy")
    leaves(tablet, "Cy")
    assert holder(tablet.submit("form#reveal")) == "Ann"
    assert tablet.submit("form#ask", rank=tablet.hand[0][:-1], target=1).state.moves


@pytest.fixture
def ann():
    """At her own game, on a tablet that Ben uses too."""
    return known_game(person=Member().add("Ben", "Ann"))


def test_another_players_game_asks_who_is_playing_and_takes_no_move(ann):
    url, seen = ann.url, start_of(ann)
    switch(ann, "Ben")
    assert_shows_nothing(ann, url)
    assert ann.client.get(url + "news/", seen, headers=JSON).status_code == 403
    assert "HX-Refresh" in ann.client.get(url + "menu/", headers={"HX-Request": "true"})
    assert "This game is for Ann" in ann.submit("form#ask", rank="7", target=1).text
    assert (ann.state.moves, ann.player.name) == ((), "Ben")
    assert ann.page.select_one("#reveal a[href='/']").text.strip() == "Ben"
    assert (ann.submit("form#reveal").phase, ann.player.name) == ("ask", "Ann")


def test_a_sibling_sees_nothing_of_a_daily_try_during_it_or_after():
    tablet = Member().add("Ben", "Ann").get("/daily/").submit("form#daily-start")
    url = tablet.url
    switch(tablet, "Ben")
    assert_shows_nothing(tablet, url)
    switch(tablet, "Ann")
    ended(tablet)
    switch(tablet, "Ben")
    assert_shows_nothing(tablet, url, ("", "history/", "books/", "games/1/", "games/1/?step=3"))
    assert tablet.get(url + "games/1/").submit("form#reveal").url == url + "games/1/"


def test_a_face_with_no_hand_at_the_table_opens_nothing(ann):
    switch(ann, "Ben")
    stranger = Member().arrive("Zed").get(ann.url)
    for device, name in ((ann, "Ben"), (ann, "Zed"), (stranger, "Ann")):
        assert device.post(ann.url + "take-up/", player=key_of(name)).hand == []
    assert (ann.player.name, stranger.player.name) == ("Ben", "Zed")


def test_picking_another_player_drops_a_lifted_curtain():
    tablet = ann_and_bo().submit("form#reveal")
    switch(tablet, "Ann")
    assert holder(tablet.reload()) == "Ann"
    switch(tablet, "Bo")
    assert (tablet.reload().phase, tablet.hand) == ("pass", [])
    assert holder(tablet.submit("form#reveal")) == "Ann"


@pytest.mark.django_db(transaction=True)
def test_a_socket_from_before_the_switch_takes_no_move_and_cannot_come_back(ann):
    async def move_after_switching():
        line = await Line(ann).open()
        await sync_to_async(switch)(ann, "Ben")
        await line.socket.send_json_to(
            {"do": "ask", "rank": "7", "target": 1, "version": ann.version}
        )
        heard = await line.socket.receive_output(timeout=10)
        await close(line)
        return heard["type"], (await Line(ann).socket.connect(timeout=10))[0]

    assert async_to_sync(move_after_switching)() == ("websocket.close", False)
    assert ann.state.moves == ()
