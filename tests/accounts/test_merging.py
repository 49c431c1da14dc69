from dataclasses import replace
from datetime import timedelta

import pytest

from dailydeal import attempts
from dailydeal.models import Attempt
from games.players.registry import PlayerData, registered
from games.tables.links import table_url
from games.tables.models import Seat
from games.tables.operations.reseating import with_tallies
from games.tables.play import seating, turns
from gofish_site.accounts import merging
from gofish_site.accounts.registrations import ORDER
from tests.accounts.members import (
    Member,
    change,
    damaged,
    exists,
    finished,
    lobby,
    now,
    playing,
    rematch,
    solo,
)
from tests.dailydeal.results import DAY, play_out, tallies, touched


@pytest.fixture
def robin():
    return Member().arrive("Robin").sign_up()


@pytest.fixture
def tablet():
    return Member().arrive("Tablet")


def test_every_game_of_both_is_kept(robin, tablet):
    first = finished(solo(tablet))
    rematch(first)
    for person in (robin, tablet):
        finished(solo(person))
        solo(person)
    hosted, source = lobby(tablet), tablet.player
    both = sorted(robin.games + tablet.games)
    assert sorted(tablet.sign_in_as_the_same().games) == sorted(robin.games) == both
    assert len(both) == 7
    assert now(hosted).host_id == now(first).host_id == robin.player.pk
    assert not exists(source)


def test_a_game_with_a_friend_carries_on_under_the_accounts_name(robin, tablet):
    game = playing(tablet, Member().arrive("Friend"))
    hand, socket = tablet.get(table_url(game)).hand, tablet.viewer
    tablet.sign_in_as_the_same()
    after = now(game)
    assert (after.seats[0].name, after.game) == ("Robin", game.game)
    assert after.version > game.version
    assert not after.seat_of(socket)
    assert robin.get(table_url(game)).hand == hand
    assert robin.move().version > after.version


def test_at_one_unfinished_table_the_account_keeps_its_seat_and_a_computer_takes_the_other(
    robin, tablet
):
    game = playing(tablet, robin)
    assert game.awaited.name == "Tablet"
    tablet.sign_in_as_the_same()
    after = now(game)
    assert [seat.player_id for seat in after.seats] == [None, robin.player.pk, None]
    assert after.awaited.number == 1
    assert after.host_id == robin.player.pk
    assert sorted(tablet.get(table_url(game)).hand) == sorted(after.game.hands[1])


def test_in_one_waiting_room_the_other_seat_opens(robin, tablet):
    table = lobby(tablet, robin)
    tablet.sign_in_as_the_same()
    assert [(seat.number, seat.name) for seat in now(table).seats] == [(1, "Robin")]
    assert tablet.get(table_url(table)).page.select_one("form#start")


@pytest.mark.parametrize("played_again", [False, True])
def test_a_game_that_both_finished_stays_once_with_the_accounts_result(robin, tablet, played_again):
    game = finished(playing(tablet, robin))
    if played_again:
        rematch(game)
    results = Seat.objects.filter(game=game.game_id).order_by("number").values_list("books", "won")
    before = list(results)
    assert len(tablet.sign_in_as_the_same().games) == 1 + played_again
    assert [(seat.name, seat.player_id) for seat in now(game).seats[:2]] == [
        ("Someone", None),
        ("Robin", robin.player.pk),
    ]
    assert list(results.all()) == before


@pytest.mark.parametrize("account_first", [False, True])
def test_of_two_daily_deals_the_one_begun_first_counts(robin, tablet, clock, account_first):
    one, other = (robin, tablet) if account_first else (tablet, robin)
    first = attempts.claim(one.player, DAY)
    clock.shift(timedelta(minutes=1))
    second = play_out(attempts.claim(other.player, DAY))
    first = play_out(first)
    tablet.sign_in_as_the_same()
    counted = dict(robin.player.attempts.values_list("pk", "counted"))
    assert counted == {first.pk: True, second.pk: False}
    assert tallies() == {first.books: 1}
    assert len(tablet.games) == 2


@pytest.mark.parametrize("account_first", [False, True])
def test_a_clash_leaves_the_earlier_try_to_play_and_says_so(robin, tablet, clock, account_first):
    one, other = (robin, tablet) if account_first else (tablet, robin)
    first = touched(attempts.claim(one.player, DAY))
    clock.shift(timedelta(minutes=1))
    play_out(attempts.claim(other.player, DAY))
    assert "Daily Deal 161 on two devices" in tablet.sign_in_as_the_same().text
    assert tallies() == {}
    assert "Daily Deal 161 on two devices" in robin.get("/daily/").text
    assert robin.submit("form#daily-start").url == attempts.table_url(first)
    robin.finish()
    assert tallies() == {Attempt.objects.get(pk=first.pk, counted=True).books: 1}


def test_signing_in_with_an_untouched_try_leaves_the_accounts_result(robin, tablet, clock):
    tablet.get("/daily/").submit("form#daily-start")
    clock.shift(timedelta(minutes=1))
    books = play_out(attempts.claim(robin.player, DAY)).books
    assert "two devices" not in tablet.sign_in_as_the_same().text
    assert tablet.get("/daily/").page.select_one("[data-counted-books]").text == str(books)
    assert "two devices" not in tablet.text
    assert tallies() == {books: 1}


def test_a_daily_deal_under_way_can_be_resumed_and_a_streak_joins_up(robin, tablet, clock):
    play_out(attempts.claim(robin.player, DAY))
    clock.shift(timedelta(days=1))
    attempt = attempts.claim(tablet.player, DAY + timedelta(days=1))
    tablet.sign_in_as_the_same()
    assert robin.get(attempts.table_url(attempt)).phase == "ask"
    play_out(attempt)
    assert "2 days in a row" in tablet.get("/me/").text


def test_the_accounts_choices_stand_and_the_browsers_fill_the_gaps(robin, tablet):
    robin.post("/settings/", pace="slow").post("/settings/tips/", tips="fish")
    tablet.play_computer(players=3).post("/settings/", pace="fast")
    player = tablet.post("/settings/tips/", tips="pick").sign_in_as_the_same().player
    assert (player.name, player.preferences["pace"]) == ("Robin", "slow")
    assert player.tips_seen == ["pick", "fish"]
    assert player.last_setup["computer"]["players"] == "3"


def test_a_merge_that_fails_changes_nothing(robin, tablet, monkeypatch):
    game, attempt = playing(tablet, robin), attempts.claim(tablet.player, DAY)
    monkeypatch.setitem(registered, ORDER[-1], PlayerData(merge=lambda *players: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        tablet.sign_in_as_the_same()
    assert now(game) == game
    assert tablet.switch_to("Tablet").player.attempts.get() == attempt


def test_a_tables_tally_counts_the_wins_of_both(robin, tablet):
    def next_game_won_by(player):
        def decide(state):
            state = turns.next_lobby(state)
            return with_tallies(turns.dealt(seating.seated(replace(state, seats=()), player)))

        state = finished(change(table, decide))
        while not player.seats.filter(game=state.game_id, won=True).exists():
            state = finished(rematch(state))

    table = finished(playing(robin))
    for person in (robin, tablet):
        next_game_won_by(person.player)
    wins = Seat.objects.filter(player__isnull=False, won=True).count()
    tablet.sign_in_as_the_same().get(table_url(table))
    assert int(tablet.page.select_one("[data-you] [data-wins]")["data-wins"]) == wins
    assert rematch(table).seat_of_player(robin.player.pk).earlier_wins == wins


def test_a_rematch_is_played_under_the_accounts_name(robin, tablet):
    first = finished(solo(tablet))
    tablet.sign_in_as_the_same()
    assert (now(first).seats[0].name, now(rematch(first)).seats[0].name) == ("Tablet", "Robin")


def test_merging_twice_is_merging_once(robin, tablet):
    game, source = solo(tablet), tablet.player
    for _ in range(2):
        merging.merge(source, robin.player)
    assert robin.games == [table_url(game)]


def test_two_accounts_are_never_merged(robin, tablet):
    game = solo(tablet.sign_up("other"))
    socket = tablet.viewer
    assert tablet.sign_in().url == "/me/"
    assert tablet.games == []
    assert now(game).must_prove_again(socket)
    assert Member().sign_in("other").games == [table_url(game)]


def test_a_damaged_game_does_not_stop_a_sign_in(robin, tablet):
    games = {table_url(damaged(solo(tablet))), table_url(solo(tablet))}
    assert set(tablet.sign_in_as_the_same().games) == games
