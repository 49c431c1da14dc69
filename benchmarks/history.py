"""A move's cost with a million stored games and a thousand: python -m benchmarks.history sqlite

It needs about 5 GB in the temporary folder.
"""

import asyncio
from argparse import ArgumentParser
from contextlib import ExitStack
from statistics import median

from benchmarks.rig.site import DATABASES, Crowd, Spell, hardware, new_site, seed
from tests.server import Server

SIZES = (1000, 1_000_000)
RUNS = 5


async def one_run(site: Server, stored: list) -> Spell:
    async with Crowd(site) as crowd:
        await crowd.seat(stored)
        return await crowd.play(5, every=0.5)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    database = parser.parse_args().database
    print(f"{database}, median of {RUNS} runs. {hardware()}", flush=True)
    with ExitStack() as stack:
        sites = []
        for size in SIZES:
            site = stack.enter_context(new_site(database))
            stored = seed(site, "print_tables(50)")[:-1]
            seed(site, f"store_finished_games({size})")
            sites.append((stack.enter_context(site), stored))
        runs = [[asyncio.run(one_run(*each)) for each in sites] for _ in range(RUNS)]
    for size, spells in zip(SIZES, zip(*runs, strict=True), strict=True):
        cpu, p95 = median(each.cpu_ms for each in spells), median(each.p95_ms for each in spells)
        print(f"{size:9,} games: {cpu:.2f} ms of CPU per move, 95% within {p95:.1f} ms")
    print(
        f"CPU, large over small: {median(large.cpu_ms / small.cpu_ms for small, large in runs):.2f}"
    )


if __name__ == "__main__":
    main()
