"""What each habit of the lessons is worth in books: `python -m benchmarks.habits`.

Every player takes the Daily Deal's seat for the same deals. Exits with 1 unless the lessons close
half of the gap between the likeliest hit and Sharp.
"""

import sys
from argparse import ArgumentParser
from functools import partial
from math import sqrt
from statistics import mean, stdev

from games.computers import sharp
from games.computers.arena import Z_95
from games.computers.habits import Habit
from games.computers.levels import Chooser
from games.computers.options import add_run_flags, positive
from games.computers.workers import workers
from games.computers.yardsticks import SEATS, by_the_lessons, daily_seat, likeliest
from games.engine.rules import SEAT_COUNTS

FRESH_SEED = 1000
"""The habits were found on seed 1."""
TARGET = 0.5
PLAYERS: dict[str, Chooser] = {
    "Likeliest hit": likeliest,
    "Waiting alone": partial(by_the_lessons, without=Habit.SECRET),
    "Secrets alone": partial(by_the_lessons, without=Habit.WAIT),
    "The lessons": by_the_lessons,
    "Sharp": sharp.choose,
}


def books_made(player: str, seed: int, seats: int, number: int) -> int:
    return len(daily_seat(PLAYERS[player], seed, number, seats)[1].books[0])


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.habits", description=__doc__)
    parser.add_argument("--deals", type=positive, default=2000)
    parser.add_argument("--players", type=int, choices=SEAT_COUNTS, default=SEATS)
    add_run_flags(parser)
    parser.set_defaults(seed=FRESH_SEED)
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("an interval needs at least two deals")
    table, deals = (options.seed, options.players), range(options.deals)
    with workers(options.jobs, 25) as spread:
        books = {
            player: list(spread(partial(books_made, player, *table), deals)) for player in PLAYERS
        }
    gains = {
        player: [a - b for a, b in zip(made, books["Likeliest hit"], strict=True)]
        for player, made in books.items()
    }
    gap = mean(gains["Sharp"])
    print(f"{'':16}{'books':>6}{'gain, with 95%':>17}{'of the gap':>12}")
    for player, gain in gains.items():
        margin, share = Z_95 * stdev(gain) / sqrt(len(gain)), mean(gain) / gap if gap else 0
        print(
            f"{player:16}{mean(books[player]):6.2f}{mean(gain):+10.2f} ± {margin:.2f}{share:12.0%}"
        )
    if options.players != SEATS:
        print("The target is for the Daily Deal's table only.")
        return 0
    met = mean(gains["The lessons"]) >= TARGET * gap
    print("The target is met." if met else "The target is MISSED.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
