"""The coach's marks, and the habits that they go by."""

from collections import Counter
from random import Random

import pytest

from games.computers import sharp
from games.computers.coach import Mark, Slip, habit_most_needed, review_of, reviews_of
from games.computers.habits import Habit
from games.computers.lessons import LEARNER, positions
from games.computers.yardsticks import by_the_lessons, daily_seat, likeliest
from games.engine.moves import Ask
from games.engine.rules import CLASSIC, Rules
from tests.computers.games import played


def marked(game, target, face):
    review = review_of(game.view(0), Ask(0, target, face))
    return review.slip or review.mark


def a_round_in(pond="J 10 6 6"):
    """Seat 0 has shown 2s, and seat 1 has asked for 7s."""
    hands = ("7 2 K K 4", "7 9 9 5 Q", "3 3 8 8 A", "A 10 J 5 Q")
    return played(*hands, pond=pond, asks=[(0, 1, "2"), (1, 2, "7"), (2, 1, "3"), (3, 1, "A")])


def test_a_new_rank_is_a_slip_while_an_old_one_can_be_asked_again():
    game = a_round_in()
    assert marked(game, 2, "K") is Slip.TOLD_A_SECRET
    assert marked(game, 1, "7") is Slip.TOO_SOON
    assert {marked(game, target, "2") for target in (1, 2, 3)} == {Mark.BEST, Mark.GOOD}


def test_a_mark_does_not_depend_on_a_hidden_card():
    one, other = a_round_in("J 10 6 6"), a_round_in("J 2 K K")
    asks = one.view(0).legal_asks
    assert [review_of(one.view(0), ask) for ask in asks] == [
        review_of(other.view(0), ask) for ask in asks
    ]


def test_with_two_players_no_secret_is_worth_keeping():
    games = [daily_seat(likeliest, 1, deal, seats=2)[0] for deal in range(6)]
    slips = {review.slip for turns in games for review in reviews_of(turns)}
    assert None in slips
    assert not slips & {Slip.TOLD_A_SECRET, Slip.TOO_SOON}


@pytest.mark.parametrize(
    ("seats", "rules"), [(4, CLASSIC), (3, Rules(book_size=2)), (3, Rules(ranks=7, named=True))]
)
def test_whoever_follows_the_lessons_makes_no_slip(seats, rules):
    for deal in range(4):
        reviews = reviews_of(daily_seat(by_the_lessons, 1, deal, seats, rules)[0])
        assert reviews
        assert habit_most_needed(reviews) is None


def test_the_lesson_named_is_the_one_whose_slips_cost_most():
    named = set()
    for deal in range(8):
        reviews, costs = reviews_of(daily_seat(likeliest, 1, deal)[0]), Counter()
        for review in reviews:
            costs[review.slip and review.slip.habit] += review.cost
        del costs[None]
        named.add(habit := habit_most_needed(reviews))
        assert habit == max(costs, key=costs.get, default=None)
    assert named >= {Habit.SECRET, Habit.WAIT}


@pytest.mark.parametrize("habit", Habit)
def test_a_lesson_accepts_only_what_its_habit_would_ask_for(habit):
    slips = Counter()
    for position in positions(habit):
        view = position.replay().view(LEARNER)
        reviews = [review_of(view, ask) for ask in view.legal_asks]
        accepted = {review.made.ask for review in reviews if not review.slip}
        assert by_the_lessons(view, Random(0)) in accepted
        assert len(accepted) < len(reviews)
        slips.update({review.slip.habit for review in reviews if review.slip})
    assert slips[habit] >= 2


@pytest.mark.slow
def test_the_lessons_close_half_of_the_gap_to_sharp():
    plain, taught, best = (
        sum(len(daily_seat(choose, 7, deal)[1].books[0]) for deal in range(300))
        for choose in (likeliest, by_the_lessons, sharp.choose)
    )
    assert taught - plain >= (best - plain) / 2 > 0
