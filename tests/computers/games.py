"""Positions from real games, shared by the tests of what computers know and say."""

from functools import cache
from random import Random

from games.computers.analysis import memory_for
from games.computers.arena import chooser
from games.computers.levels import LEVELS, next_move
from games.engine.cards import rank_of
from games.engine.game import deal
from games.engine.moves import Ask
from tests.positions import stacked_deck


@cache
def mixed_game(seats, rules, seed):
    """The deck, the moves, and the game before each move and after the last, with mixed levels."""
    memory = memory_for(rules, seats)
    choosers = [chooser(level, memory) for level in LEVELS]
    deck = rules.shuffled_pack(Random(f"{seats}{rules}{seed}"))
    games, moves = [deal(deck, seats, rules)], []
    while not (game := games[-1]).over:
        choose = choosers[(game.turn + seed) % len(choosers)]
        moves.append(next_move(choose, game.view(game.turn), str(seed)))
        games.append(game.play(moves[-1]))
    return deck, moves, games


def before_questions(seats, rules, seed):
    _, _, games = mixed_game(seats, rules, seed)
    return [game for game in games if not game.over and not game.draw_due]


def count(game, seat, rank):
    """Of a rank, or of a face."""
    return sum(rank in (rank_of(card), game.rules.face_of(card)) for card in game.hands[seat])


def played(*hands, pond="", asks=()):
    """A classic game from its deal, after `asks` and the draws that follow them."""
    game = deal(stacked_deck(*hands, pond=pond), len(hands))
    for ask in asks:
        game = game.play(Ask(*ask)).after_due_draws()
    return game
