"""Computers against each other, to measure how strong they are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, sqrt
from random import Random

from games.computers.analysis import AnyMemory, memory_for
from games.computers.levels import LEVELS, Chooser, next_move
from games.computers.memory import Memory
from games.computers.sharp import Sharp
from games.computers.weights import starting
from games.computers.workers import workers
from games.engine.game import GameState, deal
from games.engine.moves import Ask
from games.engine.record import Record
from games.engine.rules import CLASSIC, Rules

Z_95 = 1.96
GAMES_A_TASK = 25

STARTING = "starting"
"""Sharp with the weights it had before tuning. Records call it "sharp"."""
ENTRANTS = (*LEVELS, STARTING)


@dataclass(frozen=True, slots=True)
class Result:
    record: Record
    wins: tuple[float, ...]
    """Per entrant, not per seat. A shared win is split."""


@dataclass(frozen=True, slots=True)
class Share:
    """A share of wins with its 95% interval."""

    mean: float
    low: float
    high: float


def chooser(entrant: str, memory: AnyMemory) -> Chooser:
    """The entrant's chooser for the one game that `memory` follows."""
    if entrant == STARTING:
        assert isinstance(memory, Memory)
        return Sharp(memory, starting(len(memory.shown)))
    return Sharp(memory) if entrant == "sharp" else LEVELS[entrant]


def play_out(game: GameState, choosers: Sequence[Chooser], secret: str) -> GameState:
    while game.turn is not None:
        game = game.play(next_move(choosers[game.turn], game.view(game.turn), secret))
    return game


def play_game(levels: Sequence[str], seed: int, number: int, rules: Rules = CLASSIC) -> Result:
    """Game `number` of a match. Each game moves every entrant on by one seat."""
    seats = len(levels)
    seated = tuple(levels[(seat - number) % seats] for seat in range(seats))
    deck = rules.shuffled_pack(Random(f"deck:{seed}:{number}"))
    memory = memory_for(rules, seats)
    choosers = [chooser(level, memory) for level in seated]
    end = play_out(deal(deck, seats, rules), choosers, f"secret:{seed}:{number}").view(None)
    asks = tuple(Ask(asked.seat, asked.target, asked.face) for asked in end.questions)
    winners = end.winners
    wins = tuple(((n + number) % seats in winners) / len(winners) for n in range(seats))
    named = tuple("sharp" if level == STARTING else level for level in seated)
    return Result(Record(seats, deck, asks, rules, levels=named), wins)


def play_match(
    levels: Sequence[str], games: int, seed: int, rules: Rules = CLASSIC, jobs: int = 1
) -> Iterator[Result]:
    """The results in order, and the same ones for any number of `jobs`."""
    with workers(min(jobs, ceil(games / GAMES_A_TASK)), GAMES_A_TASK) as spread:
        yield from spread(partial(play_game, levels, seed, rules=rules), range(games))


def share_of(wins: Sequence[float]) -> Share:
    """Wilson's interval, which stays honest for few games and is a little wide for split wins."""
    games = len(wins)
    mean = sum(wins) / games
    weight = Z_95**2 / games
    centre = (mean + weight / 2) / (1 + weight)
    spread = sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    return Share(mean, max(0.0, centre - spread), min(1.0, centre + spread))
