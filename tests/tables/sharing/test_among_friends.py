"""A shared device at a friends' table: each of its seats comes, goes and is asked for alone."""

import pytest

from games.players.models import Player
from games.tables.play.presence import GONE_BEFORE_STAND_IN, HERE_FOR
from tests.people import Person
from tests.tables.helpers import act_as_script, ended, lobby_of, news
from tests.tables.operations.asking import YES, ask_for_seat, names, notice
from tests.tables.sharing.devices import holder, key_of, miss, tablet_and_phone

pytestmark = pytest.mark.django_db


def test_the_host_adds_a_seat_for_someone_beside_them_and_a_guest_must_ask():
    host, guest = lobby_of("Gran", "Ann")
    assert "asked the host" in guest.submit("form#add-seat", name="Bo").text
    assert names(host.reload().submit(YES)) == ["Gran", "Ann", "Bo"]
    for _ in range(2):
        assert names(host.submit("form#add-seat", name="Grandad")) == [
            "Gran",
            "Ann",
            "Bo",
            "Grandad",
        ]
    assert "type their name" in host.submit("form#add-seat").text
    assert host.get(guest.url).submit("form#start").phase == "pass"


def test_a_shared_device_shows_no_hand_while_someone_far_away_plays():
    tablet, phone = tablet_and_phone()
    miss(miss(tablet, "K", 1), "9", 0)
    assert (tablet.phase, tablet.hand, phone.reload().phase) == ("wait", [], "ask")
    assert tablet.act("reveal").hand == []
    phone.submit("form#ask", rank="8", target=0).submit("form#fish")
    assert (tablet.reload().phase, tablet.hand) == ("pass", [])


def test_nobody_is_passed_the_device_to_be_asked_and_no_screen_waits_for_them():
    tablet, phone = tablet_and_phone()
    Player.objects.filter(typed_name="Bo").update(preferences={"answer_self": True})
    answer = act_as_script(tablet.reload().submit("form#reveal"), "ask", rank="7", target=1)
    beat = answer["steps"][0]["beats"][1]
    assert beat["unasked"]
    assert "awaited" not in beat
    act_as_script(tablet, "answered", answered=1)
    assert news(phone)["notices"]["answered"]["1"] == 1


def test_its_people_are_here_together_and_each_has_a_stand_in_of_their_own(wait):
    tablet, phone = tablet_and_phone()
    wait(HERE_FOR + 1)
    assert news(phone)["notices"]["away"] == [0, 1]
    news(tablet)
    assert news(phone)["notices"]["away"] == []
    tablet.submit("form#reveal")
    wait(GONE_BEFORE_STAND_IN + 1)
    phone.reload().submit("form:has([value=stand-in])")
    assert [seat.stand_in for seat in phone.state.seats] == [True, False, False]
    assert (tablet.reload().phase, tablet.hand) == ("pass", [])
    tablet.act("back", player=key_of("Ann"))
    assert "Ann is back." in phone.reload().text


def test_one_of_them_plays_from_a_device_of_their_own_with_no_curtain_there():
    tablet, phone = tablet_and_phone()
    own_phone = ask_for_seat(tablet.url, 1)
    assert not notice(phone)
    assert "I am Bo" in notice(tablet.submit("form#reveal"))
    tablet.submit(YES)
    assert (tablet.phase, holder(tablet), holder(own_phone.reload())) == ("ask", "Ann", "Bo")


def test_someone_on_the_sofa_takes_over_from_a_computer():
    tablet = Person().host(name="Ann", players=2).submit("form#start")
    tablet.get(tablet.url + "add/").submit("form#add-seat", name="Bo", target=1).submit(YES)
    assert (names(tablet), tablet.phase, tablet.hand) == (["Ann", "Bo"], "pass", [])


def test_a_rematch_deals_in_those_who_stay_and_those_who_asked(wait):
    tablet, phone = tablet_and_phone()
    url = tablet.url
    tablet.get(url + "add/").submit("form#add-seat", name="Cy")
    ended(tablet, phone).act("leave", player=key_of("Ann"))
    assert tablet.url == url
    wait(HERE_FOR + 1)
    news(tablet)
    phone.reload().act("again")
    assert {seat.name for seat in phone.state.people} == {"Bo", "Cy", "Gran"}
