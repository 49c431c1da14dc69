"""The two forms of each race go to two processes, which share PostgreSQL and Redis.

The test holds one kind of row while both arrive, so that they are under way together every time.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import partial
from itertools import product
from random import Random

import psycopg
import pytest

from tests.cluster.visitors import PATIENCE, Visitor
from tests.families import races

HELD = ("families_family", "tables_table", "players_player")
WAYS = list(product(HELD, [(0, 1), (1, 0)]))
SEED = 1
WAITING = """SELECT count(*) FROM pg_stat_activity
             WHERE datname = current_database() AND wait_event_type = 'Lock'"""


def send(form, server):
    answer = (
        copy(form.browser).move_to(server).post(form.action, form.fields, allow_redirects=False)
    )
    return answer.status_code, answer.headers.get("Location", "")


def send_both(servers, database, held, order, *forms):
    with (
        ThreadPoolExecutor(2) as threads,
        psycopg.connect(database) as gate,
        psycopg.connect(database, autocommit=True) as watcher,
    ):
        gate.execute(f"SELECT id FROM {held} FOR UPDATE")
        sent, deadline = {}, time.monotonic() + PATIENCE
        for each in order:
            sent[each] = threads.submit(send, forms[each], servers[each])
            while watcher.execute(WAITING).fetchone()[0] < sum(not f.done() for f in sent.values()):
                assert time.monotonic() < deadline, "a form neither waited nor was answered"
                time.sleep(0.005)
    return [sent[each].result() for each in (0, 1)]


@pytest.mark.parametrize("ways", [1, pytest.param(len(WAYS), marks=pytest.mark.slow)])
def test_every_race_in_a_family_ends_well_at_two_processes(start, shared, ways):
    servers, chance = start(2, **shared), Random(SEED)
    for race in races.RACES:
        for way in chance.sample(WAYS, ways):
            print("Racing", race, way)
            together = partial(send_both, servers, shared["DATABASE_URL"], *way)
            races.run(race, partial(Visitor, servers[0].url), together)
    assert not any("deadlock" in server.log for server in servers)
