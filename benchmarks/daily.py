"""The Daily Deal's page on a quiet site and on a crowded one: `python -m benchmarks.daily`.

Each site is a process with a throwaway database (on PostgreSQL if DATABASE_URL is set). They take
turns, so that other programs slow both alike. Exits with 1 if the crowded one is over budget.
"""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from multiprocessing import get_context
from multiprocessing.connection import Connection
from random import Random
from statistics import fmean, median, stdev
from time import perf_counter, process_time

import django
import time_machine

from games.computers.options import positive

# The last day of a month, when the calendar is fullest.
NOW = datetime(2027, 3, 31, 12, tzinfo=UTC)
QUIET_RESULTS = 100
RESULTS_AN_EARLIER_DAY = 300
OWN_BOOKS = 3
WARM_UPS = 5
MOST_RATIO = 2


def fill(results: int, earlier_days: int) -> tuple[int, dict[str, str]]:
    """The player who looks, who has played every day, and the addresses they look at."""
    from dailydeal.models import Attempt
    from tests.dailydeal.crowd import add_results, likely_books, new_players

    today, players = NOW.date(), new_players(results)
    for ago in range(earlier_days, 0, -1):
        regulars = players[:RESULTS_AN_EARLIER_DAY]
        add_results(today - timedelta(ago), likely_books(len(regulars), ago), regulars)
    scores = likely_books(results - 1)
    # Half-way through the day, so that the rows around them are deep in the list.
    add_results(today, scores[: results // 2], players[1 : results // 2 + 1])
    add_results(
        today, [OWN_BOOKS, *scores[results // 2 :]], [players[0], *players[results // 2 + 1 :]]
    )
    near_the_end = Attempt.objects.filter(deal=today).order_by("-list_order")[30].list_order
    return players[0].pk, {"top and you": "/daily/", "end of list": f"/daily/?after={near_the_end}"}


def serve(pipe: Connection, name: str, results: int, earlier_days: int) -> None:
    """Answers each page's name with its milliseconds and queries, until it is sent None."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ.pop("REDIS_URL", None)
    django.setup()
    from django.core.cache import cache
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from games.players.devices import DEVICE_KEY, PLAYER_KEY
    from games.players.models import Device, Way

    if connection.vendor == "postgresql":
        connection.settings_dict["TEST"]["NAME"] = f"gofish_benchmark_{name}_{os.getpid()}"
    real_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        with time_machine.travel(NOW, tick=False):
            player_id, addresses = fill(results, earlier_days)
            if connection.vendor == "postgresql":
                # What autovacuum would have done while the results came in.
                connection.cursor().execute("ANALYZE")
            client = Client(SERVER_NAME="localhost")
            session = client.session
            device = Device.objects.create()
            device.accesses.create(player_id=player_id, way=Way.MADE)
            session.update({DEVICE_KEY: str(device.pk), PLAYER_KEY: player_id})
            session.save()
            pipe.send(list(addresses))
            while page := pipe.recv():
                # No request limit may cut the run short.
                cache.clear()
                with CaptureQueriesContext(connection) as queries:
                    start = perf_counter()
                    text = client.get(addresses[page]).text
                    milliseconds = (perf_counter() - start) * 1000
                assert f'data-finishers="{results}"' in text
                assert f'data-counted-books="{OWN_BOOKS}"' in text
                pipe.send((milliseconds, len(queries)))
    finally:
        connection.creation.destroy_test_db(real_name, verbosity=0)


@contextmanager
def site(name: str, results: int, earlier_days: int) -> Iterator[Connection]:
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(theirs, name, results, earlier_days))
    process.start()
    theirs.close()
    try:
        yield ours
    finally:
        if process.is_alive():
            ours.send(None)
        process.join()


def measure(sites: list[Connection], page: str, looks: int) -> list[tuple[float, int]]:
    """For each site, the median milliseconds and the most queries."""
    samples: list[list[tuple[float, int]]] = [[] for _ in sites]
    for _ in range(WARM_UPS + looks):
        for pipe, taken in zip(sites, samples, strict=True):
            pipe.send(page)
            taken.append(pipe.recv())
    columns = [zip(*taken[WARM_UPS:], strict=True) for taken in samples]
    return [(median(times), max(queries)) for times, queries in columns]


def measure_par(deals: int) -> None:
    """How long a par takes, and how far it can be from the deal's true average."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from dailydeal import par
    from dailydeal.deals import SETUP
    from dailydeal.models import Deal

    seconds, averages, spreads = [], [], []
    for number in range(deals):
        deal = Deal(deck=" ".join(SETUP.rules.shuffled_pack(Random(number))), secret=str(number))
        start = process_time()
        books = par.books_made(deal, par.PLAYS)
        seconds.append(process_time() - start)
        averages.append(fmean(books))
        spreads.append(stdev(books))
    spread = fmean(spreads)
    print(f"Par over {deals} deals: {min(averages):.1f} to {max(averages):.1f} books.")
    print(f"Standard deviation of one play {spread:.2f}, of a par {spread / par.PLAYS**0.5:.2f}.")
    print(f"A par takes {median(seconds):.1f} s of processor time.")


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.daily", description=__doc__)
    parser.add_argument("--results", type=positive, default=100_000, help="on the crowded day")
    parser.add_argument("--days", type=positive, default=365, help="before the crowded day")
    parser.add_argument("--looks", type=positive, default=200, help="at each page")
    parser.add_argument("--par", type=positive, metavar="DEALS", help="measure par instead")
    options = parser.parse_args()
    if options.par:
        measure_par(options.par)
        return 0
    if options.results < QUIET_RESULTS:
        parser.error(f"--results must be at least {QUIET_RESULTS}")
    within_budget = True
    print(f"Quiet: {QUIET_RESULTS} results. Crowded: {options.results}, after {options.days} days.")
    with (
        site("quiet", QUIET_RESULTS, 0) as quiet,
        site("crowded", options.results, options.days) as crowded,
    ):
        pages, _ = quiet.recv(), crowded.recv()
        print(f"{'page':<12}{'quiet ms':>10}{'crowded ms':>12}{'ratio':>7}{'queries':>10}")
        for page in pages:
            (small, few), (large, many) = measure([quiet, crowded], page, options.looks)
            print(f"{page:<12}{small:10.1f}{large:12.1f}{large / small:7.2f}{few:5} /{many:3}")
            within_budget &= large <= MOST_RATIO * small and few == many
    verdict = "within" if within_budget else "OVER"
    print(f"The page is {verdict} its budget: the same queries, and {MOST_RATIO} times the time.")
    return 0 if within_budget else 1


if __name__ == "__main__":
    sys.exit(main())
