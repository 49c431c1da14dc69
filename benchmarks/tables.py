"""What live tables cost one process, beside the floor: python -m benchmarks.tables sqlite"""

import asyncio
from argparse import ArgumentParser
from math import inf
from statistics import median
from time import monotonic

from benchmarks.rig.crowd import FloorTable
from benchmarks.rig.site import DATABASES, Crowd, floor_beside, hardware, new_site, p95_ms, seed
from tests.server import Server

MOVE_EVERY = 5
SECONDS = 10
PROMPT_MS = 100
"""Beyond 500, more tables are added only while they are served this promptly. The rest are inf."""
SHARP_MOVES = 200

# Each figure's name, must and aim.
FIGURES = {
    "cpu": ("CPU per move at 500 tables, ms", "", ""),
    "floor": ("The floor's, ms", "", ""),
    "over floor": ("CPU per move over the floor", 6, 3),
    "p95 50": ("50 tables: 95% of moves on all sockets within, ms", "", ""),
    "p95 250": ("250 tables: 95% of moves on all sockets within, ms", "", ""),
    "p95 500": ("500 tables: 95% of moves on all sockets within, ms", 100, ""),
    "p95 750": ("750 tables: 95% of moves on all sockets within, ms", "", ""),
    "p95 1000": ("1,000 tables: 95% of moves on all sockets within, ms", "", 100),
    "growth": ("CPU per move at 2,000 sockets over that at 200", 1.3, 1.1),
    "memory": ("Memory per open socket, KB", 60, 40),
    "sharps": ("A move against three Sharps, 95th percentile, ms", 50, 20),
    "cpu held": ("500 tables, held to one core: CPU per move, ms", "", ""),
    "p95 held": ("500 tables, held to one core: 95% within, ms", "", ""),
    "size": ("A move's message to one socket, bytes", "", ""),
    "stolen": ("Time taken by the virtual machine's host, %", "", ""),
}


async def one_run(site: Server, stored: list) -> dict[str, float]:
    *friends, against_sharps = stored
    with site:
        async with Crowd(site) as crowd:
            await crowd.seat(friends[:50])
            # Cold caches would make the small crowd look dear, and so flatter the large one.
            await crowd.play(4, every=0.4)
            small = await crowd.play(SECONDS, MOVE_EVERY)
            await crowd.seat(friends[50:250])
            medium = await crowd.play(SECONDS, MOVE_EVERY)
            await crowd.seat(friends[250:500])
            large = await crowd.play(SECONDS, MOVE_EVERY)
            with crowd.on_one_core():
                held = await crowd.play(SECONDS, MOVE_EVERY)
            beyond, latest = {"p95 750": inf, "p95 1000": inf}, large
            for count in (750, 1000):
                if latest.p95_ms <= PROMPT_MS:
                    await crowd.seat(friends[len(crowd.tables) : count])
                    latest = await crowd.play(SECONDS, MOVE_EVERY)
                    beyond[f"p95 {count}"] = latest.p95_ms
        sharps = await sharp_p95_ms(site, against_sharps)
    FloorTable.size = large.message_size
    with floor_beside(site) as server:
        async with Crowd(server, FloorTable) as crowd:
            await crowd.seat(friends[:500])
            floor = await crowd.play(SECONDS, MOVE_EVERY)
    return {
        "cpu": large.cpu_ms,
        "floor": floor.cpu_ms,
        "over floor": large.cpu_ms / floor.cpu_ms,
        "p95 500": large.p95_ms,
        **beyond,
        "cpu held": held.cpu_ms,
        "p95 held": held.p95_ms,
        "p95 50": small.p95_ms,
        "p95 250": medium.p95_ms,
        "growth": large.cpu_ms / small.cpu_ms,
        "memory": (large.memory - small.memory) / 1800 / 1000,
        "sharps": sharps,
        "size": large.message_size,
        "stolen": large.stolen_percent,
    }


async def sharp_p95_ms(site: Server, stored: tuple[str, list[str]]) -> float:
    waits = []
    async with Crowd(site) as crowd:
        await crowd.seat([stored])
        [table] = crowd.tables
        while len(waits) < SHARP_MOVES:
            start = monotonic()
            await table.move()
            wait = monotonic() - start
            # Once the person is out, the same move plays the game to its end.
            if not await table.play_again_if_over():
                waits.append(wait)
    return p95_ms(waits)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    print(f"{options.database}, median of {options.runs} runs. {hardware()}", flush=True)
    with new_site(options.database) as site:
        stored = seed(site, "print_tables(1000)")
        runs = []
        for number in range(1, options.runs + 1):
            runs.append(asyncio.run(one_run(site, stored)))
            figures = ", ".join(f"{key} {value:.2f}" for key, value in runs[-1].items())
            print(f"Run {number}: {figures}", flush=True)
    print(f"{'':54}{'Median':>9}{'Least':>9}{'Most':>9}{'Must':>6}{'Aim':>6}")
    for key, (name, must, aim) in FIGURES.items():
        values = [run[key] for run in runs]
        spread = f"{median(values):9.2f}{min(values):9.2f}{max(values):9.2f}"
        print(f"{name:54}{spread}{must:>6}{aim:>6}")


if __name__ == "__main__":
    main()
