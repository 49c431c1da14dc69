import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from games.computers import sharp
from games.computers.analysis import memory_for
from games.computers.arena import play_game, play_match, share_of
from games.computers.belief import Belief, known_ranks
from games.computers.hint import hint_for
from games.computers.prospects import prospects
from games.computers.weights import Weights
from games.engine.moves import Ask
from games.engine.rules import CLASSIC, Rules
from tests.computers.games import before_questions, mixed_game
from tests.positions import ALL_TABLES, replayed, table_name, twin_deck


def test_sharp_and_hint_are_unmoved_by_reshuffling_the_cards_they_may_not_know():
    reshuffled = 0
    for seats, rules in ALL_TABLES:
        deck, moves, games = mixed_game(seats, rules, 0)
        questions = [n for n, move in enumerate(moves) if isinstance(move, Ask)]
        made = questions[len(questions) // 3]
        game, seat = games[made], games[made].turn
        other_deck = twin_deck(deck, seats, rules, moves[:made], seat, Random(0), tries=10)
        twin = replayed(other_deck, seats, rules, moves[:made])
        reshuffled += twin.hands != game.hands
        assert sharp.choose(twin.view(seat), Random(1)) == sharp.choose(game.view(seat), Random(1))
        assert hint_for(twin.view(seat)) == hint_for(game.view(seat))
        assert known_ranks(twin.view(seat)) == known_ranks(game.view(seat))
    assert reshuffled > len(ALL_TABLES) / 2


@pytest.mark.parametrize(("seats", "rules"), ALL_TABLES[::7], ids=table_name)
def test_keeping_the_memory_between_questions_changes_no_choice(seats, rules):
    keeper = sharp.Sharp(memory_for(rules, seats))
    for number, game in enumerate(before_questions(seats, rules, 0)):
        view = game.view(game.turn)
        assert keeper(view, Random(number)) == sharp.choose(view, Random(number))


def test_no_weights_make_sharp_ask_a_sure_miss_of_an_empty_pond():
    loves_misses, chances = Weights.named({"sure_miss": (1, 0)}), 0
    for seed in range(3):
        for game in before_questions(4, CLASSIC, seed):
            view = game.view(game.turn)
            if not view.pond:
                belief = Belief(view)
                ask = sharp.Sharp(belief.memory, loves_misses)(view, Random(0))
                misses = [option.ask(view.seat) for option in prospects(belief) if option.sure_miss]
                assert ask not in misses
                chances += len(misses)
    assert chances


@pytest.mark.parametrize("house", [CLASSIC, Rules(ranks=7, named=True)], ids=table_name)
def test_sharp_plays_the_same_game_whatever_the_hash_order(house):
    script = (
        "from games.computers.arena import play_game;"
        "from games.engine.rules import Rules;"
        f"print(play_game(['sharp'] * 3, 5, 0, {house}).record.to_line())"
    )
    for hash_seed in "12":
        line = subprocess.check_output(
            [sys.executable, "-c", script],
            env={**os.environ, "PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
            text=True,
        )
        assert line.strip() == play_game(["sharp"] * 3, 5, 0, house).record.to_line()


def test_sharp_wins_twice_its_share_against_three_normals():
    results = play_match(["sharp", "normal", "normal", "normal"], games=160, seed=3)
    assert share_of([result.wins[0] for result in results]).low > 0.5
