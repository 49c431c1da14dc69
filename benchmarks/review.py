"""How long "How you played" takes to open: `python -m benchmarks.review`.

Each is the first opening of a classic game's page, over HTTP, with its skill still to be worked
out. Exits with 1 if the slowest takes more than a second.
"""

import sys
from statistics import median
from time import perf_counter
from urllib.request import Request, urlopen

from benchmarks.rig.site import hardware, new_site, seed

GAMES = 10
"""For each number of players."""
BUDGET_MS = 1000


def milliseconds(url: str, cookie: str) -> float:
    began = perf_counter()
    with urlopen(Request(url, headers={"Cookie": f"gofish_session={cookie}"})) as response:
        page = response.read()
    assert b"data-question=" in page
    return (perf_counter() - began) * 1000


def main() -> int:
    print(f"sqlite, {GAMES} games each. {hardware()}", flush=True)
    with new_site("sqlite") as site:
        games = seed(site, f"print_games_to_review({GAMES})")
        with site:
            times = [
                (seats, milliseconds(f"{site.url}/t/{token}/games/1/", cookie))
                for seats, token, cookie in games
            ]
    for players in sorted({seats for seats, _ in times}):
        own = [time for seats, time in times if seats == players]
        print(f"{players} players: median {median(own):.0f} ms, slowest {max(own):.0f} ms")
    met = max(time for _, time in times) <= BUDGET_MS
    print(f"The slowest is {'within' if met else 'OVER'} the budget of {BUDGET_MS} ms.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
