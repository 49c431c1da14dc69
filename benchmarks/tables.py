"""What live tables cost one process: python -m benchmarks.tables sqlite --against COMMIT"""

import asyncio
from argparse import ArgumentParser
from contextlib import ExitStack
from time import monotonic
from unittest.mock import patch

from benchmarks.rig import page
from benchmarks.rig.site import (
    DATABASES,
    Crowd,
    Stored,
    hardware,
    new_site,
    p95_ms,
    print_figures,
    seed,
)
from tests.server import Server

MOVE_EVERY = 5
SECONDS = 15
PROMPT_MS = 100
"""Beyond 500, more tables are added only while they are served this promptly."""
SHARP_MOVES = 100
CPU = "CPU per move at 500 tables, ms"
CPU_AT_HALF = "CPU per move at 250 tables, ms"
SIZE = "A move's message to one socket, bytes"


async def one_run(site: Server, stored: Stored, *, thorough: bool) -> dict[str, float]:
    *friends, against_sharps = stored
    with site:
        async with Crowd(site) as crowd:
            await crowd.seat(friends[:50])
            # Cold caches would make the small crowd look dear, and so flatter the large one.
            await crowd.play(4, every=0.4)
            small = await crowd.play(MOVE_EVERY, MOVE_EVERY)
            await crowd.seat(friends[50:250])
            half = await crowd.play(2 * MOVE_EVERY, MOVE_EVERY)
            await crowd.seat(friends[250:500])
            latest = await crowd.play(SECONDS, MOVE_EVERY)
            figures = {
                CPU: latest.cpu_ms,
                CPU_AT_HALF: half.cpu_ms,
                SIZE: latest.message_size,
                "Memory per open socket, KB": (latest.memory - small.memory) / 1800 / 1000,
                "Time taken by the virtual machine's host, %": latest.stolen_percent,
                "50 tables: 95% of moves on all pages within, ms": small.p95_ms,
                "500 tables": latest.p95_ms,
            }
            for count in (750, 1000):
                if thorough and latest.p95_ms <= PROMPT_MS:
                    await crowd.seat(friends[len(crowd.tables) : count])
                    latest = await crowd.play(MOVE_EVERY, MOVE_EVERY)
                    figures[f"{count} tables"] = latest.p95_ms
        if thorough:
            sharps = await sharp_p95_ms(site, against_sharps)
            figures["A move against three Sharps, 95th percentile, ms"] = sharps
    return figures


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
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--against", metavar="COMMIT", help="take turns with an earlier commit")
    options = parser.parse_args()
    print(f"{options.database}, {options.runs} runs. {hardware()}", flush=True)
    runs = []
    with ExitStack() as stack:
        site = stack.enter_context(new_site(options.database))
        stored = seed(site, "print_tables(1000)")
        if options.against:
            earlier = stack.enter_context(new_site(options.database, options.against))
            stored_earlier = seed(earlier, "print_tables(500)")
        for _ in range(options.runs):
            figures = asyncio.run(one_run(site, stored, thorough=True))
            print(f"{figures[CPU]:.2f} ms a move", flush=True)
            if options.against:
                # If it falls behind, moves repeated by POST would flatter the checkout.
                with patch.object(page, "PATIENCE", page.LONGEST_PATIENCE):
                    theirs = asyncio.run(one_run(earlier, stored_earlier, thorough=False))
                figures |= {f"Earlier: {name}": value for name, value in theirs.items()}
                figures["CPU over the earlier commit's"] = figures[CPU] / theirs[CPU]
                figures["The same at 250 tables"] = figures[CPU_AT_HALF] / theirs[CPU_AT_HALF]
                figures["Message over the earlier commit's"] = figures[SIZE] / theirs[SIZE]
            runs.append(figures)
    print_figures(runs)


if __name__ == "__main__":
    main()
