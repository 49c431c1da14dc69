"""How long Sharp takes over a decision: `python -m benchmarks.sharp`.

Each decision starts from a bare view, as on the site. Exits with 1 if a budget is exceeded.
With --odds it instead sets the chances that Hint states beside how often those guesses hit.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from random import Random
from statistics import median, quantiles
from time import thread_time

from games.computers import sharp
from games.computers.arena import play_game
from games.computers.belief import known_ranks
from games.computers.hint import hint_for
from games.computers.levels import LEVELS
from games.computers.options import add_rule_flags, positive, rules_from
from games.computers.tuning.guesses import bands, sample
from games.computers.workers import cores
from games.engine.rules import SEAT_COUNTS, Rules
from games.engine.view import View

MEDIAN_BUDGET_MS = 1
P99_BUDGET_MS = 10
ODDS_SEED = 1000
"""Calibration was fitted with another."""


def views(seats: int, rules: Rules, games: int) -> list[View]:
    """Before every question of some games among Sharps."""
    records = (play_game(["sharp"] * seats, 0, number, rules).record for number in range(games))
    return [game.view(game.turn) for record in records for game in record.games() if not game.over]


def milliseconds(work: Callable[[View], object], cases: Sequence[View]) -> tuple[float, float]:
    """The median and the 99th percentile, in processor time so that other programs matter less."""
    times = []
    for view in cases:
        start = thread_time()
        work(view)
        times.append((thread_time() - start) * 1000)
    return median(times), quantiles(times, n=100, method="inclusive")[-1]


def print_odds(games: int) -> None:
    guesses = [guess for game in sample(games, ODDS_SEED, cores()) for guess in game]
    by_level = [bands((g for g in guesses if g.against == level), 10) for level in LEVELS]
    print("stated     hit  guesses   points above the stated chance against", ", ".join(LEVELS))
    for number, band in bands(guesses, 10).items():
        gaps = [
            f"{100 * (part.hit - part.stated):+7.1f}" if (part := level.get(number)) else " " * 7
            for level in by_level
        ]
        print(f"{band.stated:6.1%}{band.hit:8.1%}{band.guesses:9}", *gaps)


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.sharp", description=__doc__)
    parser.add_argument("--games", type=positive, default=50, help="for each number of players")
    parser.add_argument("--odds", type=positive, metavar="GAMES", help="at mixed tables")
    add_rule_flags(parser)
    options = vars(parser.parse_args())
    if options["odds"]:
        print_odds(options["odds"])
        return 0
    randomness, within_budget = Random(0), True
    print("Milliseconds, median / 99th percentile")
    print(f"{'players':>7}{'decisions':>11}{'Sharp':>14}{'Hint':>14}{'known ranks':>14}")
    for seats in SEAT_COUNTS:
        cases = views(seats, rules_from(options), options["games"])
        decision = milliseconds(lambda view: sharp.choose(view, randomness), cases)
        figures = (decision, milliseconds(hint_for, cases), milliseconds(known_ranks, cases))
        print(f"{seats:7}{len(cases):11}" + "".join(f"{a:7.2f} /{b:5.2f}" for a, b in figures))
        within_budget &= decision[0] <= MEDIAN_BUDGET_MS and decision[1] <= P99_BUDGET_MS
    verdict = "within" if within_budget else "OVER"
    print(f"Sharp is {verdict} its budget of {MEDIAN_BUDGET_MS} / {P99_BUDGET_MS}.")
    return 0 if within_budget else 1


if __name__ == "__main__":
    sys.exit(main())
