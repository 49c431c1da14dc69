from collections import Counter
from random import Random

import pytest

from games.computers import easy, normal
from games.computers.companies import computer_names
from games.engine.events import Asked, Drew, DrewLucky, Reason
from tests.positions import booked, position


def choices(level, game, times=200):
    randomness = Random(1)
    asks = (level.choose(game.view(0), randomness) for _ in range(times))
    return Counter((ask.target, ask.rank) for ask in asks)


def miss(seat, target, rank):
    return Asked(seat, target, rank, ())


def table(*log, pond="A A"):
    """Seat 0 holds 7s and a king. Seat 2 has the biggest hand."""
    return position("7 7 K", "2 3", "4 5 6", pond=pond, log=log)


def test_easy_weighs_each_pairing_of_rank_and_player_equally():
    counts = choices(easy, table(), times=4000)
    assert len(counts) == 4
    assert all(900 < count < 1100 for count in counts.values())


def test_normal_asks_the_biggest_hand_when_it_knows_nothing():
    assert set(choices(normal, table())) == {(2, "7"), (2, "K")}


def test_normal_asks_whoever_asked_for_its_rank():
    assert set(choices(normal, table(miss(1, 2, "K")))) == {(1, "K")}


def test_normal_knows_that_whoever_was_asked_lacks_the_rank():
    assert set(choices(normal, table(miss(0, 2, "K"), miss(0, 2, "7")))) == {(1, "7"), (1, "K")}


def test_normal_forgets_what_a_player_lacked_after_a_secret_draw_only():
    assert (2, "K") in choices(normal, table(miss(0, 2, "K"), Drew(2, 1, Reason.GO_FISH)))
    assert (2, "K") not in choices(normal, table(miss(0, 2, "K"), DrewLucky(2, "4S")))


def test_normal_still_knows_what_a_player_has_after_a_draw():
    assert set(choices(normal, table(miss(1, 2, "K"), Drew(1, 1, Reason.GO_FISH)))) == {(1, "K")}


def test_normal_forgets_a_rank_once_it_is_booked():
    assert set(choices(normal, table(miss(1, 2, "K"), booked(1, "K")))) == {(2, "7"), (2, "K")}


@pytest.mark.parametrize(("later", "expected"), [(7, {(1, "K")}), (8, {(2, "7"), (2, "K")})])
def test_normal_remembers_exactly_eight_questions(later, expected):
    assert set(choices(normal, table(miss(1, 2, "K"), *[miss(2, 1, "4")] * later))) == expected


def test_normal_asks_the_biggest_hand_when_everything_is_known_to_miss():
    log = [miss(0, target, rank) for target in (1, 2) for rank in "7K"]
    assert set(choices(normal, table(*log))) == {(2, "7"), (2, "K")}


@pytest.mark.parametrize(("misses", "pond", "options"), [(8, "", 4), (7, "", 2), (8, "A", 2)])
def test_normal_asks_as_easy_after_eight_misses_on_an_empty_pond(misses, pond, options):
    assert len(choices(normal, table(*[miss(2, 1, "4")] * misses, pond=pond))) == options


@pytest.mark.parametrize(
    ("company", "names"),
    [
        ("wren", "Wren"),
        ("wren", "Wren Buck Tess Mabel Otto"),
        ("mabel", "Otto"),
        ("mabel", "Mabel Otto"),
        ("mabel", "Mabel Otto June Wren"),
    ],
)
def test_each_company_sits_down_in_its_order(company, names):
    assert list(computer_names(company, len(names.split()))) == names.split()
