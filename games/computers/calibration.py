"""The chance of a hit as it is told to a person.

`Odds` treats questions as if they were picked blindly. Real players are not blind, and the way a
player has been asking says how far off that is. A logistic regression makes the correction.
"""

import json
from functools import cache
from math import exp, log
from operator import mul
from typing import NamedTuple

from games.computers.belief import Belief
from games.computers.prospects import Prospect
from games.computers.weights import FOLDER, FULL_POND

FILE = FOLDER / "calibration.json"
LEAST_DOUBT = 0.01
"""What is not proved is never called certain."""


class Signs(NamedTuple):
    """A name of several parts is their product.

    several: two or more cards of the rank are unseen.
    repeats: the share of the player's questions that were for a rank they had asked for before.
    grabs: the share that won cards from someone who had asked for that rank.
    ignored: the player has asked for other ranks since the viewer asked for this one.
    early: the pond's fullness. crowd: there are more than two players.
    """

    always: float
    log_odds: float
    pairs: float
    pairs_log_odds: float
    several: float
    repeats: float
    several_repeats: float
    repeats_log_odds: float
    repeats_early: float
    several_grabs: float
    several_crowd_log_odds: float
    ignored: float
    ignored_repeats: float
    ignored_several_grabs: float
    ignored_early: float
    ignored_crowd: float


def stated_chance(option: Prospect, belief: Belief) -> float:
    """For a question that is proved neither to hit nor to miss."""
    return chance_from(signs_of(option, belief))


def chance_from(signs: Signs) -> float:
    return doubted(logistic(sum(map(mul, _weights(), signs))))


def signs_of(option: Prospect, belief: Belief) -> Signs:
    view, memory = belief.view, belief.memory
    assert view.seat is not None
    asked_before = set()
    repeated = grabbed = 0
    # Starting above 0 keeps a player's first few questions from counting for too much.
    questions = 3
    for asked in view.questions:
        if asked.seat == option.target:
            questions += 1
            repeated += (asked.seat, asked.rank) in asked_before
            grabbed += bool(asked.given) and (asked.target, asked.rank) in asked_before
        asked_before.add((asked.seat, asked.rank))
    repeats, grabs = repeated / questions, grabbed / questions
    ignored = bool(memory.shown[view.seat][option.rank]) and (
        max(memory.last_asked[option.target]) > memory.last_asked[view.seat][option.rank]
    )
    chance, several = doubted(option.chance), belief.unseen[option.rank] > 1
    log_odds = log(chance / (1 - chance))
    early, crowd = view.pond / FULL_POND, view.seats > 2
    return Signs(
        always=1.0,
        log_odds=log_odds,
        pairs=view.rules.pairs,
        pairs_log_odds=view.rules.pairs * log_odds,
        several=several,
        repeats=repeats,
        several_repeats=several * repeats,
        repeats_log_odds=repeats * log_odds,
        repeats_early=repeats * early,
        several_grabs=several * grabs,
        several_crowd_log_odds=several * crowd * log_odds,
        ignored=ignored,
        ignored_repeats=ignored * repeats,
        ignored_several_grabs=ignored * several * grabs,
        ignored_early=ignored * early,
        ignored_crowd=ignored * crowd,
    )


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def doubted(chance: float) -> float:
    return min(max(chance, LEAST_DOUBT), 1 - LEAST_DOUBT)


@cache
def _weights() -> Signs:
    return Signs(**json.loads(FILE.read_text()))
