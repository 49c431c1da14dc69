"""A process with too much to do, and a restarted one: python -m benchmarks.overload sqlite"""

import asyncio
from argparse import ArgumentParser
from collections import Counter
from time import monotonic

from benchmarks.rig.crowd import LiveTable
from benchmarks.rig.page import request
from benchmarks.rig.site import DATABASES, Crowd, Stored, hardware, new_site, print_figures, seed
from tests.server import Server

TABLES = 1000
TOO_MUCH = 1.5
EASED = 0.4
"""Both as shares of what the process can serve."""
PROMPT = 0.25
"""Seconds within which a move counts as shown promptly."""


async def overload(site: Server, stored: Stored, seconds: int) -> dict[str, float]:
    async with Crowd(site) as crowd:
        await crowd.seat(stored)
        calm = await crowd.play(10, every=10)
        began = monotonic()
        await crowd.play(8, every=0, patiently=True)
        most = len(crowd.totals.waits) / (monotonic() - began)
        await asyncio.sleep(3)

        newcomers: Counter[int] = Counter()
        arrivals = asyncio.create_task(start_games(site, newcomers))
        halfway = asyncio.create_task(memory_after(crowd, seconds / 2))
        eased_at = monotonic() + seconds
        busy_every, eased_every = (len(stored) / (share * most) for share in (TOO_MUCH, EASED))

        async def ease(table: LiveTable) -> None:
            await table.play(eased_at - monotonic(), busy_every, patiently=True)
            await table.play(eased_at + 15 - monotonic(), eased_every, patiently=True)

        at_the_end = asyncio.create_task(memory_after(crowd, seconds))
        asyncio.get_running_loop().call_later(seconds, arrivals.cancel)
        busy = await crowd.measure(ease)
        moves = list(zip(crowd.totals.shown_at, crowd.totals.waits, strict=True))
        late = [at for at, wait in moves if wait > PROMPT]
        return {
            "Moves a second that it can serve": most,
            "Moves a second served while offered half as many again": (
                sum(at < eased_at for at, _ in moves) / seconds
            ),
            "95% of moves on all pages within, ms": busy.p95_ms,
            "The slowest, ms": 1000 * max(crowd.totals.waits),
            "Requests made in place of a socket": crowd.totals.counts["requests"],
            "New games asked for": newcomers.total(),
            "New games dealt": newcomers[302],
            "New games refused": newcomers[429] + newcomers[503],
            "Memory halfway through, over that when calm": await halfway / calm.memory,
            "Memory at the end, over that when calm": await at_the_end / calm.memory,
            "From the load easing to the last late move, s": max([eased_at, *late]) - eased_at,
        }


async def start_games(site: Server, statuses: Counter[int]) -> None:
    while True:
        await asyncio.sleep(0.5)
        status, _ = await request(f"{site.url}/new/", form={})
        statuses[status] += 1


async def memory_after(crowd: Crowd, seconds: float) -> int:
    await asyncio.sleep(seconds)
    return crowd.memory()


async def restart(site: Server, stored: Stored) -> dict[str, float]:
    """The tables go on trying to move throughout."""
    async with Crowd(site) as crowd:
        await crowd.seat(stored)
        await crowd.play(5, every=5)
        playing = asyncio.gather(*(table.play(20, 5, patiently=True) for table in crowd.tables))
        await asyncio.sleep(1)
        crowd.totals.counts.clear()
        site.kill()
        killed_at = monotonic()
        versions = {table: table.pages[0].screen.version for table in crowd.tables}
        await asyncio.to_thread(site.start)
        ready_at = monotonic()
        while versions := {
            table: version
            for table, version in versions.items()
            if not all(page.socket and page.screen.version > version for page in table.pages)
        }:
            await asyncio.sleep(0.1)
        back_at = monotonic()
        await playing
        return {
            "Restart: from the kill until the server is ready, s": ready_at - killed_at,
            "Restart: until all have sockets and a new move, s": back_at - killed_at,
        }


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    print(f"{options.database}. {hardware()}", flush=True)
    with new_site(options.database) as site:
        stored = seed(site, f"print_tables({TABLES})")[:-1]
        with site:
            print_figures([asyncio.run(overload(site, stored, options.seconds))])
        with site:
            print_figures([asyncio.run(restart(site, stored[:500]))])


if __name__ == "__main__":
    main()
