"""A move's cost with a pack, over a classic one's: python -m benchmarks.packs sqlite

Four crowds make up 500 tables and take turns, so that the machine's changing speed falls on all
alike. Each table still moves about every 5 seconds, and has a pack of its own.
"""

import asyncio
from argparse import ArgumentParser
from collections import defaultdict
from contextlib import AsyncExitStack
from statistics import mean

from benchmarks.rig.site import DATABASES, Crowd, Stored, hardware, new_site, print_figures, seed
from benchmarks.tables import MOVE_EVERY
from tests.server import Server

FACES = {"Classic": 0, "Words": 1, "Partners": 2, "Families": 4}
ROUNDS = 4
TURN = MOVE_EVERY / len(FACES)


async def one_round(crowds: dict[str, Crowd]) -> dict[str, float]:
    costs = {}
    for kind, crowd in crowds.items():
        costs[kind] = (await crowd.measure(lambda table: table.move_within(TURN))).cpu_ms
        # A pack's games are shorter, and dealing the next one is no part of a move.
        await asyncio.gather(*(table.play_again_if_over() for table in crowd.tables))
    return costs


async def one_run(crowds: dict[str, Crowd]) -> dict[str, float]:
    costs = defaultdict(list)
    for _ in range(ROUNDS):
        for kind, cost in (await one_round(crowds)).items():
            costs[kind].append(cost)
    classic = mean(costs.pop("Classic"))
    ratios = {f"{kind}, over classic": mean(each) / classic for kind, each in costs.items()}
    return {"CPU per classic move, ms": classic} | ratios


async def take_turns(site: Server, stored: dict[str, Stored], runs: int) -> list[dict[str, float]]:
    async with AsyncExitStack() as stack:
        crowds = {kind: await stack.enter_async_context(Crowd(site)) for kind in stored}
        for kind, crowd in crowds.items():
            await crowd.seat(stored[kind])
        # To fill the caches.
        await one_round(crowds)
        return [await one_run(crowds) for _ in range(runs)]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--tables", type=int, default=125, help="of each kind")
    options = parser.parse_args()
    print(f"Packs on {options.database}, {options.runs} runs. {hardware()}", flush=True)
    with new_site(options.database) as site:
        stored = {
            kind: seed(site, f"print_tables({options.tables}, faces={faces})")[:-1]
            for kind, faces in FACES.items()
        }
        with site:
            print_figures(asyncio.run(take_turns(site, stored, options.runs)))


if __name__ == "__main__":
    main()
