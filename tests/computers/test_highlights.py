import pytest

from games.computers.highlights import Haul, best_catch, turning_point, worst_loss
from games.engine.events import Asked, Booked, Drew, DrewLucky, Reason
from tests.positions import booked, position

MISS = Asked(0, 1, "K", ())


def end_of(*log):
    made = [event for event in log if isinstance(event, Booked)]
    books = [" ".join(book.rank for book in made if book.seat == seat) for seat in range(3)]
    return position("", "", "", books=books, turn=None, log=log).view(0)


@pytest.mark.parametrize(
    ("makers", "number"),
    [("000", 0), ("0100", 2), ("11000", 4), ("00111", 4), ("0011", 3), ("01201", 4), ("0012", 0)],
)
def test_the_game_turned_when_the_winner_went_ahead_for_good_or_drew_level(makers, number):
    books = [booked(int(seat), rank) for seat, rank in zip(makers, "23456", strict=False)]
    point = turning_point(end_of(*(event for book in books for event in (MISS, book))))
    assert (point.number, point.booked) == (number, books[number])


def test_the_best_catch_is_the_biggest_of_ones_own_and_may_come_from_the_pond():
    one, three = Asked(0, 1, "2", ("2C",)), Asked(0, 1, "3", ("3C", "3D", "3H"))
    end = end_of(one, MISS, DrewLucky(0, "KC"), booked(0, "K"), three, booked(0, "3"))
    assert best_catch(end, {0, 1, 2}) == Haul(2, three, made_book=True)
    assert best_catch(end, {0, 1}) == Haul(1, MISS, made_book=True)


def test_a_miss_is_no_catch_even_if_the_draw_makes_another_book():
    assert best_catch(end_of(MISS, Drew(0, 1, Reason.GO_FISH), booked(0, "2")), {0}) is None


def test_the_worst_loss_is_from_ones_own_hand_and_does_not_repeat_the_turning_point():
    small, big = Asked(1, 0, "2", ("2C",)), Asked(1, 0, "3", ("3C", "3D"))
    others = Asked(1, 2, "4", ("4C", "4D"))
    assert worst_loss(end_of(small, others, big, booked(1, "3")), range(9)).asked == small
    assert worst_loss(end_of(others, big, booked(1, "3")), range(9)).asked == big


def test_cards_that_were_won_back_did_not_get_away():
    taken, won_back = Asked(1, 0, "2", ("2C",)), Asked(0, 1, "2", ("2C", "2D"))
    taken_again = Asked(2, 0, "2", ("2C", "2D"))
    assert worst_loss(end_of(taken, won_back, booked(0, "2")), range(9)) is None
    assert worst_loss(end_of(taken, won_back, taken_again, booked(2, "2")), range(9)).number == 2
