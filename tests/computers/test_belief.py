import pytest

from games.computers.belief import Belief, known_ranks
from games.computers.memory import PLACE, Memory
from games.computers.prospects import prospects
from games.engine.game import deal
from games.engine.moves import Ask
from games.engine.rules import Rules
from tests.computers.games import count, mixed_game, played
from tests.positions import RANK_TABLES, stacked_deck, table_name

MINE, THEIRS = "7 7 K 2 3 4 5", "9 9 7 J Q 6 8"


@pytest.mark.parametrize(("seats", "rules"), RANK_TABLES, ids=table_name)
def test_whatever_is_proved_is_true_of_the_real_hands(seats, rules):
    for seed in range(2):
        memory = Memory(rules, seats)
        for number, game in enumerate(mixed_game(seats, rules, seed)[2]):
            belief = Belief(game.view((None, *range(seats))[number % (seats + 1)]), memory)
            for place, rank in enumerate(rules.ranks_in_play):
                for seat, least in enumerate(belief.at_least(place)):
                    most = belief.placed[seat][place] + belief.room(seat, place)
                    assert least <= count(game, seat, rank) <= most


def test_at_the_deal_a_seat_knows_only_its_own_ranks_and_an_onlooker_nothing():
    game = played(MINE, THEIRS)
    assert known_ranks(game.view(0)) == (("2", "3", "4", "5", "7", "K"), ())
    assert known_ranks(game.view(None)) == ((), ())


def test_a_rank_is_known_from_the_asking_until_it_is_given_away():
    asks = [(0, 1, "K"), (1, 0, "9"), (0, 1, "7"), (0, 1, "2"), (1, 0, "J")]
    game = played(MINE, THEIRS, pond="A A 10 K", asks=asks)
    assert known_ranks(game.view(None)) == (("2", "7", "K"), ("9", "J"))
    game = game.play(Ask(0, 1, "2")).after_due_draws().play(Ask(1, 0, "K"))
    assert known_ranks(game.view(None)) == (("2", "7"), ("9", "J", "K"))


def test_a_rank_is_forgotten_once_it_is_booked():
    game = played("7 7 7 2 3 4 5", THEIRS, asks=[(0, 1, "7")])
    assert known_ranks(game.view(None)) == ((), ())


def test_with_two_players_and_no_pond_the_other_hand_is_known():
    game = next(game for game in mixed_game(2, Rules(), 0)[2] if not game.pond)
    assert game.hands[1]
    assert known_ranks(game.view(0))[1] == game.view(1).ranks_held


def test_a_player_lacks_a_rank_they_were_asked_for_until_they_might_have_drawn_it():
    asked = played(MINE, THEIRS, pond="A A", asks=[(0, 1, "K")])
    assert Belief(asked.view(0)).room(1, PLACE["K"]) == 0
    drew = asked.play(Ask(1, 0, "9")).after_due_draws()
    assert Belief(drew.view(0)).room(1, PLACE["K"]) == 1


def test_at_the_deal_the_odds_are_the_exact_ones():
    game = deal(stacked_deck(MINE, THEIRS), 2)
    sevens = next(o for o in prospects(Belief(game.view(0))) if o.rank == PLACE["7"])
    # Two sevens lie among 45 unseen cards, of which 7 are in the other hand.
    assert sevens.gives == pytest.approx([38 * 37 / 1980, 2 * 7 * 38 / 1980, 7 * 6 / 1980, 0])
    assert sevens.in_pond == pytest.approx(2 * 38 / 45)
