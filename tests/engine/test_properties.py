"""Random whole games, for every seat count and every combination of house rules."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from games.engine import snapshot
from games.engine.cards import RANK_OF_FACE, rank_of, suit_of
from games.engine.moves import Ask, IllegalMoveError
from games.engine.record import Record
from tests.positions import ALL_TABLES, random_game, replayed, table_name, twin_deck

pytestmark = pytest.mark.parametrize(("seats", "rules"), ALL_TABLES, ids=table_name)


def has_book(hand, rank, rules):
    suits = {suit_of(card) for card in hand if rank_of(card) == rank}
    if rules.pairs and rules.named and rank not in rules.alike:
        return suits & {"C", "S"} and suits & {"D", "H"}
    return len(suits) >= rules.book_size


def test_the_legal_questions_are_just_those_that_are_accepted(seats, rules):
    for game in random_game(seats, rules, seed=3)[2][:-1:12]:
        accepted = set()
        for face in RANK_OF_FACE:
            with suppress(IllegalMoveError):
                game.play(Ask(game.turn, (game.turn + 1) % seats, face))
                accepted.add(face)
        asks = game.view(game.turn).legal_asks
        assert accepted == {ask.face for ask in asks if ask.target == (game.turn + 1) % seats}
        assert asks or game.draw_due


def test_no_card_is_lost_or_doubled_and_no_book_is_left_in_a_hand(seats, rules):
    for seed in range(3):
        for game in random_game(seats, rules, seed)[2]:
            loose = [*game.pond, *(card for hand in game.hands for card in hand)]
            booked = [rank for books in game.books for rank in books] * rules.book_size
            assert len(set(loose)) == len(loose)
            assert Counter([*map(rank_of, loose), *booked]) == Counter(map(rank_of, rules.pack))
            for hand in game.hands:
                assert not any(has_book(hand, rank, rules) for rank in set(map(rank_of, hand)))
            assert game.over == (not loose)


def test_a_record_replays_to_the_same_game(seats, rules):
    deck, moves, games = random_game(seats, rules, seed=4)
    record = Record(seats, deck, tuple(move for move in moves if isinstance(move, Ask)), rules)
    assert Record.parse(record.to_line()).replay() == games[-1]


def test_a_snapshot_loads_as_the_same_game(seats, rules):
    for game in random_game(seats, rules, seed=5)[2][::5]:
        assert snapshot.load(json.loads(json.dumps(snapshot.dump(game))), rules) == game


def test_a_view_is_the_same_whatever_the_hidden_cards_are(seats, rules):
    deck, moves, games = random_game(seats, rules, seed=6)
    twins = 0
    for seat in (None, *range(seats)):
        for played in 0, len(moves) // 4, len(moves) // 2:
            twin = twin_deck(deck, seats, rules, moves[:played], seat, Random(played), tries=8)
            twins += twin != deck
            assert replayed(twin, seats, rules, moves[:played]).view(seat) == games[played].view(
                seat
            )
    assert twins > seats
