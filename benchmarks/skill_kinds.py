"""Where skill puts Normal ahead of Easy on 90% of deals: `python -m benchmarks.skill_kinds`.

It rewrites the list of the kinds of game that show a skill.
"""

import json
from argparse import ArgumentParser
from functools import partial
from itertools import product
from math import sqrt

from benchmarks.skill import FRESH_SEED, play
from games.computers.options import add_run_flags
from games.computers.skill_kinds import MEASURED, kind_of
from games.computers.workers import workers
from games.engine.rules import SEAT_COUNTS, Rules

TARGET = 0.9
BATCH, MOST_DEALS = 20, 200
Z = 1.96
PACK_SIZES = {
    (4, False): (13, 7),
    (4, True): (7, 6, 5, 4),
    (2, False): (13, 10, 7),
    (2, True): (13, 10, 7),
}
"""In ranks, by the size of a book and by "Ask for one card"."""
KINDS = list(product(PACK_SIZES, (1, 5), (False, True), SEAT_COUNTS))


def is_settled(ahead: int, deals: int) -> bool:
    """Whether the share is clear of the target, by a score test."""
    return abs(ahead - TARGET * deals) > Z * sqrt(deals * TARGET * (1 - TARGET))


def measure(rules: Rules, seats: int, seed: int) -> dict[str, int]:
    ahead = deals = 0
    while deals < MOST_DEALS and not is_settled(ahead, deals):
        for number in range(deals, deals + BATCH):
            normal, easy = (play(who, seed, seats, rules, number)[1] for who in ("Normal", "Easy"))
            ahead += normal.skill > easy.skill
        deals += BATCH
    return {"ahead": ahead, "deals": deals, "shown": ahead >= TARGET * deals}


def measure_kind(seed: int, number: int) -> tuple[str, dict[int, dict[str, int]]]:
    """From the biggest pack down to the first that fails, so that no smaller one passes by luck."""
    (book_size, named), refill, turn_to_asked, seats = KINDS[number]
    found = {}
    for ranks in PACK_SIZES[book_size, named]:
        rules = Rules(book_size, ranks, refill, turn_to_asked, named)
        found[ranks] = measure(rules, seats, seed)
        if not found[ranks]["shown"]:
            break
    return kind_of(rules, seats), found


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.skill_kinds", description=__doc__)
    add_run_flags(parser)
    parser.set_defaults(seed=FRESH_SEED)
    options = parser.parse_args()
    lines = []
    with workers(options.jobs) as spread:
        for kind, found in spread(partial(measure_kind, options.seed), range(len(KINDS))):
            shares = (f"{ranks}: {n['ahead']}/{n['deals']}" for ranks, n in found.items())
            print(f"{kind:56}{'  '.join(shares)}", flush=True)
            lines.append(f"  {json.dumps(kind)}: {json.dumps(found)}")
    MEASURED.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
