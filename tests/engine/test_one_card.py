"""The rule "Ask for one card", and packs of 4 to 13 ranks."""

import pytest

from games.engine.events import Asked, Booked, Drew, DrewLucky, Reason
from games.engine.game import deal
from games.engine.moves import Ask, Draw, Fault, IllegalMoveError
from games.engine.rules import SEAT_COUNTS, Rules
from tests.positions import position, stacked_deck

FOURS = Rules(named=True, alike=("5",))
PARTNERS = Rules(book_size=2, named=True, alike=("5",))


@pytest.mark.parametrize(
    ("ranks", "sizes"),
    [
        (4, [5, 4, 3, 2, 2]),
        (5, [5, 5, 4, 3, 2]),
        (6, [5, 5, 4, 4, 3]),
        (7, [5, 5, 4, 4, 4]),
        (12, [5, 5, 4, 4, 4]),
        (13, [7, 7, 5, 5, 5]),
    ],
)
def test_a_small_pack_is_dealt_so_that_a_hands_worth_stays_in_the_pond(ranks, sizes):
    rules = Rules(ranks=ranks)
    games = [deal(rules.pack, seats, rules) for seats in SEAT_COUNTS]
    assert [len(game.taken[-1]) for game in games] == sizes
    assert all(len(game.pond) >= len(game.taken[0]) for game in games)


@pytest.mark.parametrize(
    ("rules", "hand", "faces"),
    [
        (FOURS, "7D 7S 5C", "5 7C 7H"),
        (PARTNERS, "7S 7C 9H 5C", "5 7D 9C"),
        (Rules(alike=("7",)), "7D 9S", "7 9"),
    ],
)
def test_you_ask_for_a_face_that_you_lack_of_a_rank_that_you_hold(rules, hand, faces):
    asks = position(hand, "KC", rules=rules).view(0).legal_asks
    assert [ask.face for ask in asks] == faces.split()


@pytest.mark.parametrize(
    ("rules", "face", "fault"),
    [
        (FOURS, "7S", Fault.FACE_HELD),
        (FOURS, "7", Fault.NO_SUCH_FACE),
        (FOURS, "5D", Fault.NO_SUCH_FACE),
        (FOURS, "KD", Fault.RANK_NOT_HELD),
        (FOURS, "nonsense", Fault.RANK_NOT_HELD),
        (PARTNERS, "7C", Fault.FACE_HELD),
        (PARTNERS, "7H", Fault.NO_SUCH_FACE),
        (Rules(), "7D", Fault.NO_SUCH_FACE),
    ],
)
def test_any_other_question_is_refused(rules, face, fault):
    with pytest.raises(IllegalMoveError) as refusal:
        position("7S 5C", "7D KC", rules=rules).play(Ask(0, 1, face))
    assert refusal.value.fault is fault


def test_only_the_card_named_is_handed_over():
    game = position("7C", "7D 7H KC", rules=FOURS).play(Ask(0, 1, "7H"))
    assert (game.hands, game.turn) == ((("7C", "7H"), ("7D", "KC")), 0)


def test_other_cards_of_the_rank_do_not_save_a_question_from_missing():
    game = position("7C", "7D 7H", pond="KC", rules=FOURS).play(Ask(0, 1, "7S"))
    assert (game.log, game.draw_due) == ((Asked(0, 1, "7S", ()),), Reason.GO_FISH)


@pytest.mark.parametrize(
    ("rules", "face", "top", "lucky"),
    [
        (FOURS, "7D", "7D", True),
        (FOURS, "7D", "7H", False),
        (FOURS, "5", "5H", True),
        (PARTNERS, "7D", "7H", True),
        (PARTNERS, "7D", "7S", False),
    ],
)
def test_a_draw_is_lucky_only_if_it_has_the_face_asked_for(rules, face, top, lucky):
    game = position("7C 5C", "KC", pond=f"{top} QC", rules=rules)
    game = game.play(Ask(0, 1, face)).play(Draw(0))
    drawn = DrewLucky(0, top) if lucky else Drew(0, 1, Reason.GO_FISH)
    assert (game.log[1], game.turn) == (drawn, 0 if lucky else 1)


def test_a_pair_is_the_longest_held_black_card_and_red_card():
    game = position("7S 7C 2C", "7H KC", rules=PARTNERS).play(Ask(0, 1, "7D"))
    assert (game.log[-1], game.hands[0]) == (Booked(0, "7", ("7H", "7S")), ("7C", "2C"))


def test_both_cards_with_a_face_are_handed_over_and_may_make_two_pairs():
    game = position("7S 7C 2C", "7H 7D KC", rules=PARTNERS).play(Ask(0, 1, "7D"))
    assert (game.books[0], game.hands) == (("7", "7"), (("2C",), ("KC",)))


def test_which_of_two_cards_was_held_longer_by_their_giver_stays_secret():
    games = [position("7S 2C", f"{reds} KC", rules=PARTNERS) for reds in ("7H 7D", "7D 7H")]
    one, other = (game.play(Ask(0, 1, "7D")).view(0) for game in games)
    assert one == other


def test_two_of_one_colour_are_a_pair_only_in_a_rank_that_is_alike():
    deck = stacked_deck("7C 7S 5C 5S 9C 9H 2C", "3C 4C 6C 8C JC QC KC", rules=PARTNERS)
    game = deal(deck, 2, PARTNERS)
    assert (game.books[0], game.hands[0]) == (("5", "9"), ("7C", "7S", "2C"))


def test_a_rank_that_is_alike_is_handed_over_whole_and_its_book_carries_its_cards():
    game = position("5H 2C", "5C 5S 5D KC", rules=FOURS).play(Ask(0, 1, "5"))
    assert game.log[-1] == Booked(0, "5", ("5C", "5D", "5H", "5S"))
