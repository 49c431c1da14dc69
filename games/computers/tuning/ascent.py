"""Natural policy gradient: each round moves the weights towards the questions that paid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean

from games.computers.tuning.algebra import Vector, dot, solve
from games.computers.tuning.critic import Critic
from games.computers.tuning.practice import Batch, Practice
from games.computers.weights import Weights, starting
from games.computers.workers import workers
from games.engine.rules import Rules

BATCHES = 4
"""In a round. Fixed, so that the result does not depend on the number of processes."""
FIRST_STEP = 0.04
"""How much the first round changes the choices, as a Kullback-Leibler divergence."""
LAST_STEP = 0.004
RIDGE = 1e-4


@dataclass(frozen=True, slots=True)
class Round:
    wins: float
    """The learner's share, while experimenting and against both kinds of opponent."""
    weights: Weights
    """After learning from the round."""


def tune(
    rules: Rules, seats: int, rounds: int, games: int, seed: int, jobs: int = 1
) -> Iterator[Round]:
    """From the starting score, with about `games` in each round."""
    weights = starting(seats)
    critic: Critic = {}
    with workers(min(jobs, BATCHES)) as spread:
        for number in range(rounds):
            size = -(-games // BATCHES)
            practice = Practice(rules, seats, weights, critic, f"{seed}:{number}", size)
            batches = list(spread(practice.batch, range(BATCHES)))
            step = FIRST_STEP + (LAST_STEP - FIRST_STEP) * number / rounds
            weights, critic = _moved(weights, batches, step), _pooled(batches)
            yield Round(fmean(batch.wins for batch in batches), weights)


def _moved(weights: Weights, batches: Sequence[Batch], step: float) -> Weights:
    gradient = _mean([batch.gradient for batch in batches])
    curvature = [_mean(rows) for rows in zip(*(batch.curvature for batch in batches), strict=True)]
    direction = solve(curvature, gradient, RIDGE)
    length = sqrt(2 * step / dot(direction, gradient))
    moved = [a + length * b for a, b in zip(weights.plain + weights.early, direction, strict=True)]
    return Weights(tuple(moved[: len(weights.plain)]), tuple(moved[len(weights.plain) :]))


def _pooled(batches: Sequence[Batch]) -> Critic:
    keys = dict.fromkeys(key for batch in batches for key in batch.critic)
    return {key: fmean([batch.critic.get(key, 0.0) for batch in batches]) for key in keys}


def _mean(vectors: Sequence[Vector]) -> Vector:
    return [fmean(column) for column in zip(*vectors, strict=True)]
