"""Hint's guesses and how they turned out, and the calibration that fits them best."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean

from games.computers.analysis import RankAnalysis
from games.computers.arena import GAMES_A_TASK, chooser
from games.computers.belief import Belief
from games.computers.calibration import Signs, chance_from, logistic, signs_of
from games.computers.levels import LEVELS
from games.computers.memory import Memory
from games.computers.sharp import best
from games.computers.tuning.algebra import dot, second_moments, solve
from games.computers.workers import workers
from games.engine.cards import rank_of
from games.engine.game import deal
from games.engine.rules import Rules

SEATS = (2, 2, 3, 3, 4, 4, 5, 6)
HOUSE_RULE_SHARE = 0.15
NEWTON_STEPS = 6
RIDGE = 1e-5


@dataclass(frozen=True, slots=True)
class Guess:
    signs: Signs
    hit: bool
    against: str
    """The level of the player asked."""


@dataclass(frozen=True, slots=True)
class Band:
    """Guesses with much the same stated chance."""

    guesses: int
    stated: float
    hit: float


def guesses_in(rules: Rules, levels: Sequence[str], randomness: Random) -> list[Guess]:
    """From one game in which seat 0 follows every hint, against `levels`."""
    seats = len(levels) + 1
    memory = Memory(rules, seats)
    opponents = [chooser(level, memory) for level in levels]
    game = deal(rules.shuffled_pack(randomness), seats, rules)
    found = []
    while (turn := (game := game.after_due_draws()).turn) is not None:
        view = game.view(turn)
        if turn:
            game = game.play(opponents[turn - 1](view, randomness))
            continue
        belief = Belief(view, memory)
        option = best(RankAnalysis(belief))[0]
        ask = option.ask(turn)
        if not option.sure and not option.sure_miss:
            hit = ask.rank in map(rank_of, game.hands[ask.target])
            found.append(Guess(signs_of(option, belief), hit, levels[ask.target - 1]))
        game = game.play(ask)
    return found


def sample(games: int, seed: int, jobs: int = 1) -> Iterator[list[Guess]]:
    """Game by game, over a mixture of tables and levels."""
    with workers(jobs, GAMES_A_TASK) as spread:
        yield from spread(partial(_some_table, seed), range(games))


def _some_table(seed: int, number: int) -> list[Guess]:
    randomness = Random(f"guesses:{seed}:{number}")
    pairs, short, refill, to_asked = (randomness.random() < HOUSE_RULE_SHARE for _ in range(4))
    rules = Rules(2 if pairs else 4, 7 if short else 13, 5 if refill else 1, to_asked)
    levels = [randomness.choice(list(LEVELS))] * (randomness.choice(SEATS) - 1)
    return guesses_in(rules, levels, randomness)


def fit(guesses: Sequence[Guess]) -> Signs:
    """The weights of greatest likelihood, by Newton's method."""
    weights = [0.0] * len(Signs._fields)
    columns = list(zip(*(guess.signs for guess in guesses), strict=True))
    for _ in range(NEWTON_STEPS):
        chances = [logistic(dot(weights, guess.signs)) for guess in guesses]
        errors = [guess.hit - chance for guess, chance in zip(guesses, chances, strict=True)]
        gradient = [dot(column, errors) / len(guesses) for column in columns]
        spreads = [sqrt(chance * (1 - chance)) for chance in chances]
        scaled = [
            [sign * spread for sign in guess.signs]
            for guess, spread in zip(guesses, spreads, strict=True)
        ]
        step = solve(second_moments(scaled), gradient, RIDGE)
        weights = [a + b for a, b in zip(weights, step, strict=True)]
    return Signs(*weights)


def bands(guesses: Iterable[Guess], count: int) -> dict[int, Band]:
    """By number, those of `count` equal bands that are not empty, under the calibration in use."""
    members: dict[int, list[tuple[float, bool]]] = {}
    for guess in guesses:
        chance = chance_from(guess.signs)
        members.setdefault(int(chance * count), []).append((chance, guess.hit))
    return {
        number: Band(len(band), fmean(chance for chance, _ in band), fmean(hit for _, hit in band))
        for number, band in sorted(members.items())
    }


def to_json(weights: Signs) -> str:
    rounded = {name: round(weight, 3) for name, weight in weights._asdict().items()}
    return json.dumps(rounded, indent=2) + "\n"
