import pytest

from games.engine.events import Asked, Drew, DrewLucky, Reason
from games.engine.game import deal
from games.engine.moves import Ask, Draw, Fault, IllegalMoveError
from games.engine.rules import CLASSIC, Rules, SetupError
from tests.positions import booked, position, ranks, stacked_deck

PAIRS = Rules(book_size=2)


@pytest.mark.parametrize(
    ("seats", "classic", "short"), [(2, 7, 5), (3, 7, 5), (4, 5, 4), (5, 5, 4), (6, 5, 4)]
)
def test_hand_size_follows_the_seats_and_the_pack(seats, classic, short):
    for rules, size in (CLASSIC, classic), (Rules(ranks=7), short):
        assert [len(cards) for cards in deal(rules.pack, seats, rules).taken] == [size] * seats


def test_cards_are_dealt_one_at_a_time_from_seat_zero():
    game = deal(CLASSIC.pack, 2, first=1)
    assert game.hands[0][:3] == ("AC", "AH", "2C")
    assert (game.pond[0], game.turn) == ("4H", 1)


def test_a_dealt_book_goes_down():
    game = deal(stacked_deck("9 9 9 9 2 3 4", "5 5 6 6 7 7 8"), 2)
    assert (game.books, ranks(game.hands[0])) == ((("9",), ()), "2 3 4")


def test_a_hit_brings_every_card_of_the_rank_and_another_go():
    game = position("7 K", "7 2 7", pond="3").play(Ask(0, 1, "7"))
    assert [ranks(hand) for hand in game.hands] == ["7 K 7 7", "2"]
    assert (game.turn, game.draw_due) == (0, None)


def test_a_miss_is_followed_by_a_secret_draw_and_the_turn_passes():
    game = position("7", "2", "4", pond="3 5").play(Ask(0, 2, "7"))
    assert (game.turn, game.draw_due) == (0, Reason.GO_FISH)
    game = game.play(Draw(0))
    assert game.log == (Asked(0, 2, "7", ()), Drew(0, 1, Reason.GO_FISH))
    assert (ranks(game.hands[0]), game.turn) == ("7 3", 1)


def test_a_lucky_draw_is_shown_and_keeps_the_turn():
    game = position("7", "2", pond="7 5").play(Ask(0, 1, "7")).play(Draw(0))
    assert (game.log[-1], game.turn) == (DrewLucky(0, "7D"), 0)


def test_a_book_made_by_another_draw_does_not_earn_a_turn():
    game = position("7 K K K", "2", pond="K 5").play(Ask(0, 1, "7")).play(Draw(0))
    assert (game.log[-1], game.turn) == (booked(0, "K"), 1)


def test_a_miss_on_an_empty_pond_passes_at_once_and_skips_whoever_is_out():
    game = position("7", "", "2").play(Ask(0, 2, "7"))
    assert (game.turn, game.draw_due) == (2, None)


def test_an_empty_hand_draws_before_asking():
    game = position("7 7 7", "7 2", pond="5 6").play(Ask(0, 1, "7"))
    assert game.draw_due is Reason.EMPTY_HAND
    game = game.play(Draw(0))
    assert (ranks(game.hands[0]), game.turn, game.draw_due) == ("5", 0, None)


def test_with_nobody_to_ask_one_card_is_drawn_and_the_turn_passes():
    game = position("7", "7", pond="7 6").play(Ask(0, 1, "7"))
    assert game.draw_due is Reason.NOBODY_TO_ASK
    assert game.play(Draw(0)).turn == 1


def test_the_last_pond_card_can_end_the_game_and_a_win_can_be_shared():
    books = ["", "A 2 3 4", "5 6 7 8", "9 10 J Q"]
    game = position("K K", "K", "", "", pond="K", books=books).play(Ask(0, 1, "K"))
    assert game.view(None).winners == ()
    assert game.play(Draw(0)).view(None).winners == (1, 2, 3)


@pytest.mark.parametrize(
    ("books", "leader"),
    [
        (["A 2 3 4 5 6", ""], None),
        (["", "A 2 3 4 5 6 7"], 1),
        (["A 2 3 4 5", "6 7 8", "9 10 J Q"], None),
        (["A 2 3 4 5 6", "7 8", "9 10"], 0),
    ],
)
def test_a_lead_cannot_be_caught_once_no_rival_could_draw_level(books, leader):
    assert position(*["K"] * len(books), books=books).view(None).uncatchable == leader


def test_of_three_the_two_held_longest_make_the_pair():
    game = deal(stacked_deck("9 2 9 3 9 4 5", "6 7 8 10 J Q K"), 2, PAIRS)
    assert (game.books[0], game.hands[0]) == (("9",), ("2C", "3C", "9H", "4C", "5C"))


def test_refill_five_draws_what_is_left_as_one_draw():
    game = position("7 7 7", "7 2", pond="3 4 5", rules=Rules(refill=5)).play(Ask(0, 1, "7"))
    assert game.play(Draw(0)).log[-1] == Drew(0, 3, Reason.EMPTY_HAND)


@pytest.mark.parametrize("pond", ["", "3 4"])
def test_the_one_asked_goes_next_pond_or_no_pond(pond):
    game = position("7", "2", "5", pond=pond, rules=Rules(turn_to_asked=True))
    assert game.play(Ask(0, 2, "7")).after_due_draws().turn == 2


@pytest.mark.parametrize(
    ("move", "fault"),
    [
        (Ask(1, 0, "2"), Fault.OUT_OF_TURN),
        (Ask(0, 0, "7"), Fault.ASKED_SELF),
        (Ask(0, -1, "7"), Fault.NO_SUCH_SEAT),
        (Ask(0, 3, "7"), Fault.NO_SUCH_SEAT),
        (Ask(0, 2, "7"), Fault.TARGET_HAS_NO_CARDS),
        (Ask(0, 1, "2"), Fault.RANK_NOT_HELD),
        (Draw(0), Fault.MUST_ASK),
    ],
)
def test_an_illegal_move_names_its_fault(move, fault):
    with pytest.raises(IllegalMoveError) as refusal:
        position("7", "2", "", pond="3").play(move)
    assert refusal.value.fault is fault


def test_no_question_is_allowed_while_a_draw_is_due():
    with pytest.raises(IllegalMoveError, match="a draw is due"):
        position("7", "2", pond="3").play(Ask(0, 1, "7")).play(Ask(0, 1, "7"))


@pytest.mark.parametrize("rule", [{"book_size": 3}, {"refill": True}, {"turn_to_asked": 1}])
def test_a_value_that_no_house_rule_has_is_refused(rule):
    with pytest.raises(SetupError, match=next(iter(rule))):
        Rules(**rule)


def test_printing_a_game_shows_no_card():
    assert "7C" not in repr(position("7", "2"))
