"""Asking for a seat: who may say yes, and what the asker is told."""

import pytest
from django.core.cache import cache

from games.tables.models import Seat
from games.tables.operations import requests
from gofish_site.accounts.erasing import erase
from gofish_site.accounts.merging import merge
from tests.people import Person
from tests.tables.helpers import HANDS, ended, friends_playing, lobby_of, news
from tests.tables.operations.asking import NO, YES, ask_for_seat, names, notice

pytestmark = pytest.mark.django_db

GONE = 18


def test_a_latecomer_gets_a_computers_seat_only_when_a_seated_person_says_yes():
    host, guest = friends_playing("Ann", "Bo", players=3)
    version = host.version
    late = ask_for_seat(host.url, 2, name="Cy")
    assert (late.hand, late.version, "Waiting for someone" in late.text) == ([], version, True)
    assert "do not have a seat" in late.act("let-in", target=2, player=late.player.pk).text
    assert "no longer asking" in host.act("let-in", target=1, player=late.player.pk).text
    assert notice(guest) == "Cy would like to take over from the computer Wren."
    guest.submit(YES)
    assert sorted(late.reload().hand) == sorted(host.state.game.hands[2])
    assert (notice(host), "Cy has joined the table" in host.text) == ("", True)


def test_a_refused_latecomer_is_told_and_cannot_be_let_in_by_an_old_page():
    host, guest = friends_playing("Ann", "Bo", players=3)
    late = ask_for_seat(host.url, 2)
    guest.reload()
    host.reload().submit(NO)
    guest.submit(YES)
    assert ("not this time" in notice(late), late.hand) == (True, [])


@pytest.mark.parametrize("restart", [False, True])
def test_while_a_seats_holder_is_here_only_they_can_say_yes(restart):
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    hand, window = bo.hand, ask_for_seat(ann.url, 1)
    if restart:
        cache.clear()
    assert notice(ann) == ""
    for do in ("let-in", "decline"):
        assert "only they can say yes" in ann.act(do, target=1, player=window.player.pk).text
    assert ("Bo is here on another device" in notice(window), window.hand) == (True, [])
    assert notice(bo) == "Another device says “I am Bo”. Let it see and play those cards?"
    assert (bo.submit(YES).hand, window.reload().hand, notice(bo)) == (hand, hand, "")


def test_a_holder_who_returns_before_the_yes_keeps_their_seat(wait):
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    wait(GONE)
    window = ask_for_seat(ann.url, 1, name="Cy")
    assert all("says “I am Bo”" in notice(person) for person in (ann, bo))
    ann.submit(YES)
    assert window.reload().hand == []


def test_someone_back_in_a_new_browser_keeps_their_name_animal_wins_and_powers(wait):
    ann, bo = friends_playing("Ann", "Bo", hands=HANDS)
    Seat.objects.filter(player=ann.player).update(earlier_wins=3)
    seat, hand = ann.state.seats[0], ann.hand
    again = ask_for_seat(ann.url, 0)
    assert news(bo)["notices"]["recheck"] == GONE
    wait(GONE)
    assert "says “I am Ann”" in notice(bo)
    assert "Ann is back" in bo.submit(YES).text
    now = again.state.seats[0]
    assert (now.name, now.face, now.earlier_wins) == ("Ann", seat.face, 3)
    assert (again.reload().hand, again.state.host_id) == (hand, ann.player.pk)
    assert (ann.reload().hand, again.player.typed_name) == (hand, "")


def test_a_seat_borrowed_on_someone_elses_browser_keeps_its_name_and_they_keep_theirs():
    ann, bo = friends_playing("Ann", "Bo")
    dad = ask_for_seat(ann.url, 1, Person().host(name="Dad"))
    bo.reload().submit(YES)
    assert (names(dad.host()), names(ann)) == (["Dad"], ["Ann", "Bo"])


def test_nothing_is_asked_until_a_seat_is_chosen():
    host, _ = friends_playing("Ann", "Bo", players=3)
    late = Person().get(host.url + "seat/")
    assert late.page.select("#ask-for-seat button[name], [name=target][checked]") == []
    late.submit("form#ask-for-seat", name="Cy")
    assert (late.status, "Choose one of these" in late.text, notice(host)) == (400, True, "")
    assert late.page.select_one("[name=name]")["value"] == "Cy"


def test_a_form_from_before_the_seats_changed_asks_for_nobodys_seat():
    host, _ = friends_playing("Ann", "Bo", players=3)
    slow = Person().get(host.url + "seat/")
    quick = ask_for_seat(host.url, 2)
    host.reload().submit(YES)
    assert "seats have changed" in slow.submit("form#ask-for-seat", target=2).text
    assert notice(quick) == ""


def test_two_requests_for_one_seat_both_outlive_a_restart_and_each_gets_an_outcome():
    host, _ = friends_playing("Ann", "Bo", players=3)
    cy, di = (ask_for_seat(host.url, 2, name=name) for name in ("Cy", "Di"))
    cache.clear()
    assert notice(host).startswith("Cy would like")
    assert "Waiting for" in notice(di)
    host.submit(YES)
    assert (bool(cy.reload().hand), notice(host)) == (True, "")
    assert "changed hands" in notice(di)


def test_a_yes_answers_only_the_request_that_was_on_show():
    host, _ = friends_playing("Ann", "Bo", players=3)
    late = ask_for_seat(host.url, 2)
    host.reload()
    ask_for_seat(host.url, 2, late)
    assert "no longer asking" in host.submit(YES).text


def test_a_request_that_nobody_answers_lapses_and_the_asker_is_told(wait):
    host, _ = friends_playing("Ann", "Bo", players=3)
    late = ask_for_seat(host.url, 2)
    wait(600)
    assert (notice(host), "Nobody answered" in notice(late)) == ("", True)


def test_a_request_can_be_withdrawn():
    host, _ = friends_playing("Ann", "Bo", players=3)
    late = ask_for_seat(host.url, 2).submit("form:has([value=withdraw])")
    assert (notice(host), notice(late)) == ("", "")


def test_a_request_does_not_return_in_the_next_game():
    host, guest = friends_playing("Ann", "Bo", players=4, preset="little")
    met, unmet = ask_for_seat(host.url, 2), ask_for_seat(host.url, 3)
    host.reload().submit(YES)
    ended(host, guest, met).act("again")
    assert [notice(person) for person in (host, guest, met)] == [""] * 3
    assert "A new game has begun" in notice(unmet)


def test_someone_let_in_after_the_end_joins_the_next_game_and_not_the_last():
    people = friends_playing("Ann", "Bo", players=3, preset="little")
    ended(*people)
    late = ask_for_seat(people[0].url, 2)
    people[0].reload().submit(YES)
    assert (late.reload().phase, bool(late.page.select("[data-you]"))) == ("lobby", True)
    assert late.get(late.url + "games/1/").status == 403


def test_a_latecomer_is_told_when_nobody_is_there(wait):
    host, _ = friends_playing("Ann", "Bo", players=3)
    wait(GONE)
    assert "Nobody is at this table" in notice(Person().get(host.url))
    late = ask_for_seat(host.url, 2)
    assert "Nobody is at this table" in notice(late)
    assert late.page.select(".notice a[href='/friends/']")
    host.reload()
    assert "Waiting for" in notice(late)


def test_in_the_lobby_a_host_in_a_new_browser_gets_their_seat_back(wait):
    ann, bo = lobby_of("Ann", "Bo")
    wait(GONE)
    again = Person().get(ann.url)
    assert again.page.select(f"a[href='{ann.url}seat/']")
    ask_for_seat(ann.url, 0, again)
    bo.reload().submit(YES)
    assert names(again.reload().submit("form#start")) == ["Ann", "Bo"]


def test_neither_of_a_persons_devices_is_invited_to_sit_down_twice():
    ann, _bo = lobby_of("Ann", "Bo", players=3)
    phone = ask_for_seat(ann.url, 0)
    ann.reload().submit(YES)
    for device in (ann, phone):
        assert (device.reload().page.select("form#sit"), names(device)) == ([], ["Ann", "Bo"])


def test_a_guest_is_told_when_they_can_start_without_the_host(wait):
    _, bo = lobby_of("Ann", "Bo")
    wait(70)
    assert "you can start in 4 minutes" in bo.reload().text


def test_the_host_of_a_full_lobby_can_add_a_seat_with_one_yes():
    ann, bo = lobby_of("Ann", "Bo")
    late = ask_for_seat(ann.url, "next", name="Cy")
    assert (notice(bo), notice(ann)) == ("", "Cy asks for a seat.")
    assert "Waiting for Ann" in notice(late)
    assert names(ann.submit(YES)) == ["Ann", "Bo", "Cy"]


def test_a_removed_guest_is_told_and_comes_back_only_with_the_hosts_yes():
    ann, bo, cy = lobby_of("Ann", "Bo", "Cy")
    ann.act("remove", player=bo.player.pk)
    assert "taken you off" in notice(bo)
    assert "has taken Bo off" in cy.reload().text
    assert bo.page.select("form#sit") == []
    assert "has to let you back in" in bo.post(ann.url + "sit/").text
    ask_for_seat(ann.url, "next", bo)
    assert "Only the host" in cy.act("let-in", player=bo.player.pk).text
    assert names(ann) == ["Ann", "Cy"]
    assert names(ann.reload().submit(YES)) == ["Ann", "Bo", "Cy"]


def test_a_removed_guest_cannot_slip_into_the_next_game():
    ann, bo = lobby_of("Ann", "Bo", preset="little")
    ann.act("remove", player=bo.player.pk).submit("form#start")
    ask_for_seat(ann.url, "next", bo)
    assert "Bo" not in names(ended(ann).act("again"))


def test_a_request_follows_a_sign_in_and_goes_with_an_erasure():
    host, _ = friends_playing("Ann", "Bo", players=3)
    account = Person().host(name="Dee").player
    merge(ask_for_seat(host.url, 2, name="Cy").player, account)
    assert notice(host).startswith("Dee would like")
    page = host.page
    erase(account)
    assert notice(host) == ""
    host.page = page
    assert "no longer asking" in host.submit(YES).text


def test_an_asker_erased_at_the_moment_of_the_yes_gets_no_seat(monkeypatch):
    host, _ = friends_playing("Ann", "Bo", players=3)
    late, granted = ask_for_seat(host.url, 2).player, requests._granted

    def erased_meanwhile(state, request):
        after = granted(state, request)
        erase(late)
        return after

    monkeypatch.setattr(requests, "_granted", erased_meanwhile)
    assert "no longer asking" in host.reload().submit(YES).text
    assert host.state.seats[2].is_computer
