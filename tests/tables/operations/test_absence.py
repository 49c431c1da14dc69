"""People who step away, leave, come late or come back."""

from datetime import timedelta

import pytest
import time_machine
from django.core.cache import cache
from django.utils import timezone

from games.players import limits
from games.tables.play import journal
from tests.people import Person
from tests.tables.helpers import HANDS, act_as_script, ended, friends_playing, lobby_of, news

pytestmark = pytest.mark.django_db


@pytest.fixture
def wait():
    with time_machine.travel(timezone.now(), tick=False) as clock:
        yield lambda seconds: clock.shift(timedelta(seconds=seconds))


def offered_stand_in(person):
    return "stand in" in news(person)["notices"]["html"]


def test_a_computer_may_stand_in_after_thirty_seconds_away_and_no_sooner(wait):
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    wait(29)
    assert (news(guest)["notices"]["away"], offered_stand_in(guest)) == ([0], False)
    assert "still here" in guest.act("stand-in").text
    wait(1)
    assert offered_stand_in(guest)
    guest.act("stand-in")
    assert set(map(journal.by_computer, host.state.moves)) == {True}
    assert guest.phase == "ask"


def test_idleness_counts_from_when_their_own_screen_showed_the_prompt(wait):
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    for _ in range(9):
        wait(10)
        news(host, waiting="")
    assert not offered_stand_in(guest)
    news(host, waiting=59)
    assert (offered_stand_in(guest), news(guest)["notices"]["recheck"]) == (False, 1)
    wait(1)
    assert (offered_stand_in(guest), offered_stand_in(host)) == (True, False)


def test_after_a_crash_nobody_is_here_until_heard_from_and_the_clock_starts_anew(wait):
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    wait(100)
    cache.clear()
    assert (news(guest)["notices"]["away"], offered_stand_in(guest)) == ([0], False)
    news(host)
    assert news(guest)["notices"]["away"] == []


def test_a_stand_in_plays_one_turn_at_a_time_and_one_tap_takes_the_seat_back(wait):
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    wait(30)
    guest.act("stand-in")
    while guest.phase != "wait":
        guest.move()
    assert guest.state.game.turn == 0
    assert "Tap “I’m back” first" in host.reload().act("ask", rank="2", target=1).text
    guest.act("nudge")
    assert guest.state.game.turn == 1
    while guest.phase != "wait":
        guest.move()
    assert host.reload().act("back").phase in ("ask", "fish")


def test_a_computer_takes_over_from_someone_who_leaves_on_their_turn():
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    url = host.url
    assert host.get(url + "leave/").submit("main form").url == "/"
    assert host.get(url).hand == []
    assert (guest.reload().phase, guest.state.seats[0].name) == ("ask", "Wren")
    assert guest.act("hints-off").state.options.hints is False


def test_the_hosts_powers_pass_after_five_minutes_and_return_with_the_host(wait):
    host, guest = lobby_of("Ann", "Bo")
    wait(299)
    assert "Only the host" in guest.reload().act("start").text
    wait(1)
    assert guest.reload().page.select("form#start")
    assert host.reload().page.select("form#start")
    assert not guest.reload().page.select("form#start")


def ask_for_seat(url, seat, name="Cy"):
    return Person().get(url + "seat/").submit("form#ask-for-seat", target=seat, name=name)


def test_a_latecomer_gets_a_computers_seat_only_when_a_seated_person_says_yes():
    host, guest = friends_playing("Ann", "Bo", players=3)
    version = host.version
    late = ask_for_seat(host.url, 2)
    assert (late.hand, late.version, "Waiting for someone" in late.text) == ([], version, True)
    assert "do not have a seat" in late.act("let-in", target=2, player=late.player.pk).text
    assert "no longer asking" in host.act("let-in", target=1, player=late.player.pk).text
    guest.reload().submit("form:has([value=let-in])")
    assert sorted(late.reload().hand) == sorted(host.state.game.hands[2])
    assert "would like" not in host.reload().text


def test_a_refused_latecomer_is_told_and_cannot_be_let_in_by_an_old_page():
    host, guest = friends_playing("Ann", "Bo", players=3)
    late = ask_for_seat(host.url, 2)
    guest.reload()
    host.reload().submit("form:has([value=decline])")
    guest.submit("form:has([value=let-in])")
    assert ("not this time" in late.reload().text, late.hand) == (True, [])


def test_the_host_back_in_another_browser_gets_the_hand_and_the_powers():
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    hand, again = host.hand, ask_for_seat(host.url, 0, name="Ann")
    guest.reload().submit("form:has([value=let-in])")
    assert (again.reload().hand, host.reload().hand) == (hand, [])
    assert (again.state.host_id, again.state.seats[0].name) == (again.player.pk, "Ann")


def test_someone_let_in_after_the_end_joins_the_next_game_and_not_the_last():
    people = friends_playing("Ann", "Bo", players=3, preset="little")
    ended(*people)
    late = ask_for_seat(people[0].url, 2)
    people[0].reload().submit("form:has([value=let-in])")
    assert (late.reload().phase, bool(late.page.select("[data-you]"))) == ("lobby", True)
    assert late.get(late.url + "games/1/").status == 403


def test_play_again_keeps_people_link_and_code_and_moves_the_start_on():
    host, guest = people = friends_playing("Ann", "Bo", preset="little")
    url, code, wins = host.url, host.page.select_one("[data-code]").text, {"You": 0, "Bo": 0}
    for number in (1, 2):
        assert (host.state.number, host.state.first) == (number, number - 1)
        ended(*people)
        for seat in host.state.game.view(None).winners:
            wins[("You", "Bo")[seat]] += 1
        rows = host.reload().page.select(".standings li")
        assert {row.bdi.text: int(row.select_one(".wins")["data-wins"]) for row in rows} == wins
        guest.act("again")
    assert (host.reload().url, host.page.select_one("[data-code]").text) == (url, code)


def test_someone_who_leaves_after_the_end_keeps_the_result_and_is_not_dealt_in():
    host, guest = friends_playing("Ann", "Bo", preset="little")
    ended(host, guest)
    guest.act("leave")
    assert host.reload().act("again").state.seats[1].is_computer
    assert guest.get(host.url + "games/1/").status == 200


def test_a_reaction_is_ready_made_passes_quickly_and_leaves_the_version(wait):
    host, guest = friends_playing("Ann", "Bo")
    assert "could not follow" in act_as_script(guest, "react", reaction="my own words")["refusal"]
    assert act_as_script(guest, "react", reaction="nice", id=5)["version"] == host.version
    assert news(host)["notices"]["reactions"] == [{"seat": 1, "kind": "nice", "id": 5}]
    wait(7)
    assert news(host)["notices"]["reactions"] == []


def test_answering_for_yourself_is_told_to_the_table_for_this_game_only():
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    host.act("ask", rank="7", target=1)
    assert "could not follow" in act_as_script(guest, "answered", answered=2)["refusal"]
    assert "not have a seat" in Person().get(host.url).act("answered", answered=1).text
    assert act_as_script(guest, "answered", answered=1)["version"] == host.version
    act_as_script(guest, "answered", answered=0)
    assert news(host)["notices"]["answered"] == {"1": 1}
    ended(host, guest).act("again")
    assert news(host)["notices"]["answered"] == {}


def test_answering_uses_up_no_reactions():
    _, guest = friends_playing("Ann", "Bo")
    for _ in range(limits.REACTIONS.most):
        limits.REACTIONS.count(guest.player.pk)
    assert "refusal" not in act_as_script(guest, "answered", answered=0)
