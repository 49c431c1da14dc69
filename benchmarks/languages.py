"""A move's cost with four languages at a table and with one: python -m benchmarks.languages"""

import asyncio

from benchmarks.rig.site import Crowd, Stored, hardware, new_site, print_figures, seed
from tests.server import Server

TABLES = 150
TURNS = 7


async def take_turns(site: Server, alike: Stored, mixed: Stored) -> list[dict[str, float]]:
    """Both crowds stay seated, so each turn bears the same heartbeats."""
    async with Crowd(site) as one, Crowd(site) as four:
        await one.seat(alike)
        await four.seat(mixed)
        turns = []
        for _ in range(1 + TURNS):
            first, second = [(await crowd.play(3, every=1.5)).cpu_ms for crowd in (one, four)]
            turns.append(
                {
                    "CPU per move in English, ms": first,
                    "In English, German, Chinese and Arabic": second,
                    "Four languages over one": second / first,
                }
            )
    # The first turn fills the caches.
    return turns[1:]


def main() -> None:
    print(f"sqlite, {TURNS} turns. {hardware()}", flush=True)
    with new_site("sqlite") as site:
        alike = seed(site, f"print_tables({TABLES})")[:-1]
        mixed = seed(site, f"print_tables({TABLES}, ('en', 'de', 'zh-hans', 'ar'))")[:-1]
        with site:
            print_figures(asyncio.run(take_turns(site, alike, mixed)))


if __name__ == "__main__":
    main()
