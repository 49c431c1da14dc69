"""Whether the skill score tells players apart: `python -m benchmarks.skill`.

Every player takes the Daily Deal's seat for the same deals. Exits with 1 if a target is missed.
"""

import sys
from argparse import ArgumentParser
from functools import partial
from statistics import mean, pstdev

from games.computers.options import add_rule_flags, add_run_flags, positive, rules_from
from games.computers.skill import SkillScore, marks_for
from games.computers.workers import workers
from games.computers.yardsticks import SEATS, YARDSTICKS, daily_seat
from games.engine.rules import CLASSIC, SEAT_COUNTS, Rules

FRESH_SEED = 1000
"""The method was settled on seed 1."""
AHEAD = (
    ("Normal", "Easy", 0.97),
    ("Sharp", "Normal", 0.97),
    ("Remembers 20", "Remembers 3", 0.85),
    ("Sharp", "Likeliest hit", 0.85),
)
FOLLOW_THE_TIPS = ("Remembers all", "Sure hit first", "Likeliest hit", "The lessons")
LEAST_FOR_THE_TIPS = 90


def play(player: str, seed: int, seats: int, rules: Rules, number: int) -> tuple[int, SkillScore]:
    turns, end = daily_seat(YARDSTICKS[player], seed, number, seats, rules)
    return len(end.books[0]), SkillScore.of(marks_for(turns))


def share_ahead(better: list[int], worse: list[int]) -> float:
    """A tie is not ahead."""
    return mean(a > b for a, b in zip(better, worse, strict=True))


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.skill", description=__doc__)
    parser.add_argument("--deals", type=positive, default=1000)
    parser.add_argument("--players", type=int, choices=SEAT_COUNTS, default=SEATS)
    add_rule_flags(parser)
    add_run_flags(parser)
    parser.set_defaults(seed=FRESH_SEED)
    options = parser.parse_args()
    table = (options.players, rules_from(vars(options)))
    books, skill = {}, {}
    print(f"{'':16}{'books':>11}{'caught':>9}{'skill':>13}")
    with workers(options.jobs, 25) as spread:
        for player in YARDSTICKS:
            one_deal = partial(play, player, options.seed, *table)
            results = list(spread(one_deal, range(options.deals)))
            books[player] = made = [count for count, _ in results]
            skill[player] = scores = [score.skill for _, score in results]
            offered = sum(score.sure_catches for _, score in results)
            caught = sum(score.caught for _, score in results) / max(offered, 1)
            print(
                f"{player:16}{mean(made):5.1f} ± {pstdev(made):3.1f}{caught:9.0%}"
                f"{mean(scores):6.1f} ± {pstdev(scores):4.1f}"
            )
    met = all(mean(skill[player]) >= LEAST_FOR_THE_TIPS for player in FOLLOW_THE_TIPS)
    met &= mean(skill["The lessons"]) >= mean(skill["Likeliest hit"])
    print(f"\n{'Ahead on one deal':32}{'by books':>10}{'by skill':>10}{'target':>8}")
    for better, worse, target in AHEAD:
        by_books, by_skill = (share_ahead(of[better], of[worse]) for of in (books, skill))
        print(f"{f'{better} over {worse}':32}{by_books:10.1%}{by_skill:10.1%}{target:8.0%}")
        met &= by_skill >= target
    if table != (SEATS, CLASSIC):
        print("The targets are for the Daily Deal's table only.")
        return 0
    print("Every target is met." if met else "A target is MISSED.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
