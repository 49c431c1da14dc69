"""People who step away, leave or come back."""

import pytest
from django.core.cache import cache

from games.players import limits
from games.tables.play import journal
from tests.people import Person
from tests.tables.helpers import HANDS, act_as_script, ended, friends_playing, lobby_of, news

pytestmark = pytest.mark.django_db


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


def test_play_again_keeps_people_link_and_code_and_moves_the_start_on():
    host, guest = people = friends_playing("Ann", "Bo", preset="little")
    url, code, wins = host.url, host.page.select_one("[data-code]").text, {0: 0, 1: 0}
    for number in (1, 2):
        assert (host.state.number, host.state.first) == (number, number - 1)
        ended(*people)
        for seat in host.state.game.view(None).winners:
            wins[seat] += 1
        rows = host.reload().page.select("[data-seat]")
        tags = {int(row["data-seat"]): row.select_one(".wins") for row in rows}
        assert {seat: int(tag["data-wins"]) if tag else 0 for seat, tag in tags.items()} == wins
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
    guest.post("/settings/", answer_self=1).get(host.url)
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


def told(person):
    return [item["words"] for item in news(person)["notices"]["news"]]


def test_someone_who_is_here_but_slow_is_thinking_and_not_away(wait):
    host, guest = friends_playing("Ann", "Bo", hands=HANDS)
    news(host, waiting=60)
    assert "Ann is still thinking" in guest.reload().text
    wait(30)
    assert "Ann seems to be away" in guest.reload().text


def test_the_table_hears_who_left_and_who_is_the_host_now(wait):
    ann, bo, cy = friends_playing("Ann", "Bo", "Cy")
    wait(20)
    cy.reload()
    ann.act("leave")
    assert told(cy) == ["Ann has left the table.", "You are the host now."]
    assert "Cy is the host now" in bo.reload().text
    wait(20)
    assert told(cy) == []


def test_the_table_hears_when_a_hosts_powers_pass_for_a_while(wait):
    _, bo, cy = friends_playing("Ann", "Bo", "Cy")
    wait(300)
    assert told(bo) == ["Ann is away, so you are the host for now."]
    assert told(cy) == ["Ann is away, so Bo is the host for now."]


def test_a_double_tap_on_leave_still_leads_home():
    host, _ = friends_playing("Ann", "Bo")
    address = host.url + "act/"
    assert [host.post(address, do="leave").url for _ in range(2)] == ["/", "/"]


def test_a_seat_that_a_person_played_is_not_a_computers_in_the_record():
    host, guest = friends_playing("Ann", "Bo", players=3, preset="little")
    host.move().act("leave")
    assert ended(guest).state.record().levels == (None, None, "normal")


def test_good_game_can_be_said_after_the_end():
    host, guest = friends_playing("Ann", "Bo", preset="little")
    link = ended(guest).page.select_one("a[href$='/reactions/']")
    guest.get(link["href"]).submit("form:has([value=react])", reaction="game")
    assert [said["kind"] for said in news(host)["notices"]["reactions"]] == ["game"]
