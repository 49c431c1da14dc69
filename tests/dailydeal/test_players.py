import json
from datetime import timedelta

import pytest

from dailydeal import attempts, player_data, players, scoring
from dailydeal.models import Attempt
from games.players.models import Player
from games.tables.storage import store
from tests.dailydeal.results import CLOSING, DAY, new_player, result, score, tallies, touched

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def state_of(attempt):
    return store.load(attempt.game.table.token)


def owned_by(player):
    return list(player.attempts.order_by("pk").values_list("counted", "books"))


@pytest.mark.parametrize(
    ("days_ago", "expected"),
    [
        ([], (0, 0)),
        ([0], (1, 1)),
        ([1, 2], (2, 2)),
        ([2, 3], (0, 2)),
        ([0, 1, 3, 4, 5], (2, 3)),
        pytest.param([-1, 0, 1], (3, 3), id="after flying west"),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, expected):
    assert players.streaks_in([DAY - timedelta(ago) for ago in days_ago], DAY) == expected


@pytest.mark.parametrize(
    ("days_ago", "while_open", "missed", "once_closed"),
    [
        ([2, 3], (2, 2), 1, (0, 2)),
        ([0, 2, 3], (1, 2), 1, (1, 2)),
        ([0, 2], (1, 1), 1, (1, 1)),
        ([3], (0, 1), None, (0, 1)),
    ],
)
def test_a_missed_day_breaks_a_streak_only_once_it_has_closed(
    clock, days_ago, while_open, missed, once_closed
):
    today = DAY + timedelta(1)
    played = [today - timedelta(ago) for ago in days_ago]
    assert players.streaks_in(played, today) == while_open
    assert players.day_to_catch_up(played, today) == (missed and today - timedelta(missed))
    clock.move_to(CLOSING)
    assert players.streaks_in(played, today) == once_closed
    assert players.day_to_catch_up(played, today) is None


def test_only_finished_counted_games_make_a_streak():
    player = new_player()
    result(0, player)
    attempts.claim(player, DAY + timedelta(1))
    score(attempts.practise(player, DAY - timedelta(1)), 9)
    assert players.streaks(player, DAY) == (1, 1)


def test_a_merge_joins_two_halves_of_a_streak():
    source, target = new_player(), new_player()
    result(3, source)
    result(4, target, DAY + timedelta(1))
    attempts.practise(source, DAY)
    player_data.merge_attempts(source, target)
    source.delete()
    assert owned_by(target) == [(True, 3), (True, 4), (False, None)]
    assert players.streaks(target, DAY + timedelta(1)) == (2, 2)
    assert tallies() == {3: 1}


@pytest.mark.parametrize("source_began", [True, False])
def test_of_two_results_at_one_day_the_one_begun_first_counts(clock, source_began):
    early, late = new_player(), new_player()
    first = attempts.claim(early, DAY)
    clock.shift(60)
    second = result(9, late)
    score(first, 2)
    source, target = (early, late) if source_began else (late, early)
    player_data.merge_attempts(source, target)
    assert owned_by(target) == [(True, 2), (False, 9)]
    assert tallies() == {2: 1}
    assert state_of(second).options.title == "Practice: deal 161"
    assert state_of(first).options.title == "Daily Deal 161"


@pytest.mark.parametrize("source_began", [True, False])
@pytest.mark.parametrize("second_books", [None, 13])
def test_an_untouched_try_displaces_nothing(clock, source_began, second_books):
    early, late = new_player(), new_player()
    untouched = attempts.claim(early, DAY)
    clock.shift(60)
    second = touched(attempts.claim(late, DAY))
    if second_books:
        score(second, second_books)
    source, target = (early, late) if source_began else (late, early)
    assert player_data.merge_attempts(source, target) == []
    assert owned_by(target) == [(False, None), (True, second_books)]
    assert not state_of(untouched).moves
    assert tallies() == ({13: 1} if second_books else {})


@pytest.mark.parametrize("second_books", [None, 13])
def test_in_a_clash_the_earlier_try_counts_and_nobody_plays_it_for_you(second_books):
    source, target = new_player(), new_player()
    first, second = touched(attempts.claim(source, DAY)), touched(attempts.claim(target, DAY))
    if second_books:
        score(second, second_books)
    before = state_of(first)
    assert player_data.merge_attempts(source, target) == [DAY]
    assert state_of(first) == before
    assert owned_by(target) == [(True, None), (False, second_books)]
    assert tallies() == {}


def test_of_two_untouched_tries_one_is_left_to_play():
    source, target = new_player(), new_player()
    attempts.claim(source, DAY)
    attempts.claim(target, DAY)
    assert player_data.merge_attempts(source, target) == []
    assert owned_by(target) == [(True, None), (False, None)]


def test_an_unfinished_attempt_with_no_rival_is_left_to_its_player():
    source, target = new_player(), new_player()
    attempt = attempts.claim(source, DAY)
    player_data.merge_attempts(source, target)
    assert not state_of(attempt).moves
    assert owned_by(target) == [(True, None)]


@pytest.mark.parametrize("swept", [True, False])
def test_an_attempt_that_lapsed_takes_nothing_from_a_closed_board(clock, swept):
    source, target = new_player(), new_player()
    attempts.claim(source, DAY)
    result(5, target)
    clock.move_to(CLOSING)
    if swept:
        scoring.lapse_overdue()
    player_data.merge_attempts(source, target)
    assert owned_by(target) == [(False, None), (True, 5)]
    assert tallies() == {5: 1}


def test_an_export_holds_the_players_own_results_and_no_cards():
    player = new_player()
    result(4, player)
    result(7)
    attempts.practise(player, DAY)
    shared = {"day": "2026-06-10", "deal": 161, "started_at": "2026-06-10T12:00:00+00:00"}
    assert json.loads(json.dumps(player_data.export_attempts(player))) == [
        shared | {"counted": True, "books": 4, "marks": []},
        shared | {"counted": False, "books": None, "marks": []},
    ]


@pytest.mark.parametrize(
    "remove",
    [
        player_data.erase_attempts,
        lambda player: player.delete(),
        lambda player: Player.objects.filter(pk=player.pk).delete(),
        lambda player: player.hosted_tables.all().delete(),
    ],
    ids=["erased", "deleted", "deleted in bulk", "tables deleted"],
)
def test_tallies_stay_right_however_results_are_deleted(remove):
    player = new_player()
    result(4, player)
    score(attempts.practise(player, DAY), 4)
    attempts.claim(player, DAY + timedelta(1))
    kept = result(4)
    remove(player)
    assert list(Attempt.objects.all()) == [kept]
    assert tallies() == {4: 1}


def test_deleting_stale_copies_of_an_attempt_takes_off_one_result():
    attempt = attempts.claim(new_player(), DAY)
    finished = score(attempt, 4)
    result(4)
    attempt.delete()
    finished.delete()
    assert tallies() == {4: 1}
