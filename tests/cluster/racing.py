"""Two forms go to two processes, which share PostgreSQL and Redis.

The test holds one kind of row while both arrive, so that they are under way together every time.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import psycopg

from tests.cluster.visitors import PATIENCE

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
