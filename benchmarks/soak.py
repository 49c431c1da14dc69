"""A server's memory while tables play for ten minutes: python -m benchmarks.soak sqlite"""

import asyncio
from argparse import ArgumentParser

from benchmarks.rig.site import DATABASES, Crowd, hardware, new_site, seed
from tests.server import Server


async def soak(site: Server, stored: list, minutes: int, every: float) -> None:
    async with Crowd(site) as crowd:
        await crowd.seat(stored)
        print("Minute   Games  Memory, MB  CPU per move, ms  95% within, ms  Stolen, %")
        games = 0
        for minute in range(1, minutes + 1):
            spell = await crowd.play(60, every, patiently=True)
            games += crowd.totals.counts["games"]
            figures = f"{spell.memory / 1e6:12.1f}{spell.cpu_ms:18.2f}{spell.p95_ms:16.1f}"
            print(f"{minute:6}{games:8}{figures}{spell.stolen_percent:11.0f}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=DATABASES)
    parser.add_argument("--minutes", type=int, default=10)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--every", type=float, default=5, help="seconds between a table's moves")
    options = parser.parse_args()
    print(f"{options.database}. {hardware()}")
    with new_site(options.database) as site:
        stored = seed(site, f"print_tables({options.tables})")[:-1]
        with site:
            asyncio.run(soak(site, stored, options.minutes, options.every))


if __name__ == "__main__":
    main()
