"""What live tables cost one process: python -m benchmarks.tables sqlite --against COMMIT"""

import asyncio
from argparse import ArgumentParser
from statistics import mean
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
TURNS = 4


async def one_run(site: Server, stored: Stored) -> dict[str, float]:
    *friends, against_sharps = stored
    with site:
        async with Crowd(site) as crowd:
            await crowd.seat(friends[:50])
            # Cold caches would make the small crowd look dear, and so flatter the large one.
            await crowd.play(4, every=0.4)
            small = await crowd.play(MOVE_EVERY, MOVE_EVERY)
            await crowd.seat(friends[50:250])
            await crowd.play(2 * MOVE_EVERY, MOVE_EVERY)
            await crowd.seat(friends[250:500])
            latest = await crowd.play(SECONDS, MOVE_EVERY)
            figures = {
                "CPU per move at 500 tables, ms": latest.cpu_ms,
                "A move's message to one socket, bytes": latest.message_size,
                "Memory per open socket, KB": (latest.memory - small.memory) / 1800 / 1000,
                "Time taken by the virtual machine's host, %": latest.stolen_percent,
                "50 tables: 95% of moves on all pages within, ms": small.p95_ms,
                "500 tables": latest.p95_ms,
            }
            for count in (750, 1000):
                if latest.p95_ms <= PROMPT_MS:
                    await crowd.seat(friends[len(crowd.tables) : count])
                    latest = await crowd.play(MOVE_EVERY, MOVE_EVERY)
                    figures[f"{count} tables"] = latest.p95_ms
        sharps = await sharp_p95_ms(site, against_sharps)
    return figures | {"A move against three Sharps, 95th percentile, ms": sharps}


async def compare(site: Server, earlier: Server, runs: int) -> list[dict[str, float]]:
    """Each has 500 tables. Their turns are short, since the machine's speed soon changes."""
    stored = [seed(each, "print_tables(500)")[:-1] for each in (site, earlier)]
    # If one falls behind, moves repeated by POST would flatter the other.
    with site, earlier, patch.object(page, "PATIENCE", page.LONGEST_PATIENCE):
        async with Crowd(site) as ours, Crowd(earlier) as theirs:
            for crowd, tables in zip((ours, theirs), stored, strict=True):
                await crowd.seat(tables)
            await take_turns(ours, theirs, 1)  # To fill the caches.
            return [await take_turns(ours, theirs, TURNS) for _ in range(runs)]


async def take_turns(ours: Crowd, theirs: Crowd, turns: int) -> dict[str, float]:
    spells = [await crowd.play(MOVE_EVERY, MOVE_EVERY) for crowd in (ours, theirs) * turns]
    now, before = spells[0::2], spells[1::2]
    cpu, cpu_before = (mean(spell.cpu_ms for spell in each) for each in (now, before))
    return {
        "CPU per move, taking turns with the earlier commit, ms": cpu,
        "The earlier commit's": cpu_before,
        "CPU over the earlier commit's": cpu / cpu_before,
        "Message over the earlier commit's": now[-1].message_size / before[-1].message_size,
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
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--against", metavar="COMMIT", help="take turns with an earlier commit")
    options = parser.parse_args()
    print(f"{options.database}, {options.runs} runs. {hardware()}", flush=True)
    with new_site(options.database) as site:
        stored = seed(site, "print_tables(1000)")
        print_figures([asyncio.run(one_run(site, stored)) for _ in range(options.runs)])
    if options.against:
        with new_site(options.database) as site, new_site(options.database, options.against) as old:
            print_figures(asyncio.run(compare(site, old, options.runs)))


if __name__ == "__main__":
    main()
