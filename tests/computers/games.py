"""Positions from real games, shared by the tests of what computers know and say."""

from functools import cache
from random import Random

from games.computers import easy, normal
from games.computers.levels import next_move
from games.computers.sharp import Sharp
from games.engine.cards import rank_of
from games.engine.game import deal


@cache
def mixed_game(seats, rules, seed):
    """The game before each move and after the last, with all three levels taking part."""
    levels = [easy.choose, normal.choose, Sharp()]
    games = [deal(rules.shuffled_pack(Random(f"{seats}{rules}{seed}")), seats, rules)]
    while not (game := games[-1]).over:
        choose = levels[(game.turn + seed) % len(levels)]
        games.append(game.play(next_move(choose, game.view(game.turn), str(seed))))
    return games


def before_questions(games):
    return [game for game in games if not game.over and not game.draw_due]


def count(game, seat, rank):
    return sum(rank_of(card) == rank for card in game.hands[seat])
