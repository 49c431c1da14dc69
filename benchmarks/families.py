"""A family's page, new and after years of play: `python -m benchmarks.families`.

Each family is a process with a throwaway database (on PostgreSQL if DATABASE_URL is set). They take
turns, so that other programs slow both alike. Exits with 1 if the large one is over budget.
"""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from multiprocessing import get_context
from statistics import median
from time import perf_counter, process_time
from typing import Any, NamedTuple

import django
import time_machine

from benchmarks.daily import MOST_RATIO, NOW, WARM_UPS
from games.computers.options import positive


class Size(NamedTuple):
    members: int
    games: int
    deals: int
    """Daily Deals that every member has played."""


SMALL, LARGE = Size(2, 1, 1), Size(40, 5000, 60)
_until_done = ExitStack()


@cache
def _visit(size: Size) -> tuple[Any, str]:
    """A member's browser and their family's address, made when this process is first asked."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.db import connection

    from tests.families.scores.crowd import busy_family
    from tests.families.scores.playing import Reader

    is_postgres = connection.vendor == "postgresql"
    if is_postgres:
        connection.settings_dict["TEST"]["NAME"] = f"gofish_benchmark_family_{os.getpid()}"
    real_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    _until_done.callback(connection.creation.destroy_test_db, real_name, verbosity=0)
    _until_done.enter_context(time_machine.travel(NOW, tick=False))
    family = busy_family(*size)
    if is_postgres:
        connection.cursor().execute("ANALYZE")
    return Reader(family.members.order_by("pk")[0].player).client, family.url


def look(size: Size) -> tuple[float, float, int]:
    """Milliseconds of this process's processor time and of the clock, and the queries."""
    client, url = _visit(size)
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    with CaptureQueriesContext(connection) as queries:
        cpu, clock = process_time(), perf_counter()
        response = client.get(url)
        cpu, clock = process_time() - cpu, perf_counter() - clock
    assert response.text.count("data-today-books=") == size.members
    return cpu * 1000, clock * 1000, len(queries)


def _tidy_up() -> None:
    _until_done.close()


@contextmanager
def _process() -> Iterator[ProcessPoolExecutor]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        try:
            yield process
        finally:
            process.submit(_tidy_up).result()


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.families", description=__doc__)
    parser.add_argument("--looks", type=positive, default=200, help="at each family's page")
    looks = parser.parse_args().looks
    with _process() as one, _process() as other:
        rounds = [
            (one.submit(look, SMALL).result(), other.submit(look, LARGE).result())
            for _ in range(WARM_UPS + looks)
        ]
    small, large = (
        [median(column) for column in zip(*samples, strict=True)]
        for samples in zip(*rounds[WARM_UPS:], strict=True)
    )
    print(f"{'members':>7}{'games':>7}{'CPU ms':>9}{'clock ms':>10}{'queries':>9}")
    for size, (cpu, clock, queries) in ((SMALL, small), (LARGE, large)):
        print(f"{size.members:7}{size.games:7}{cpu:9.1f}{clock:10.1f}{queries:9.0f}")
    print(f"{'ratio':>14}{large[0] / small[0]:9.2f}{large[1] / small[1]:10.2f}")
    # PostgreSQL works in processes of its own, whose time only the clock sees.
    judged = 1 if os.environ.get("DATABASE_URL") else 0
    within_budget = large[judged] <= MOST_RATIO * small[judged] and large[2] == small[2]
    verdict = "within" if within_budget else "OVER"
    print(f"The page is {verdict} its budget: the same queries, and {MOST_RATIO} times the time.")
    return 0 if within_budget else 1


if __name__ == "__main__":
    sys.exit(main())
