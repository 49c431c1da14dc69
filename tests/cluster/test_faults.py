"""Whatever breaks during live games, no move that was shown is lost, and none is made twice."""

import random
import resource
import signal
import time
from contextlib import contextmanager

import psutil
import pytest

from tests.cluster.playing import LiveTables, assert_stored_as_shown
from tests.cluster.services import wait_until
from tests.cluster.visitors import Visitor, seat_together


def two_tables(first, second):
    friends = seat_together(Visitor(first.url), Visitor(second.url), players=3)
    return friends, [Visitor(second.url).play_computer(players=4)]


def health(server):
    response = Visitor(server.url).get("/healthz").response
    return response.status_code, response.text.split(":")[0].strip()


def assert_no_secret_logged(servers, tables):
    log = "".join(server.log for server in servers)
    assert log
    for visitor in (visitor for table in tables for visitor in table):
        for secret in (visitor.table.split("/")[2], *visitor.http.cookies.values()):
            assert secret not in log


@pytest.mark.parametrize("kills", [3, pytest.param(20, marks=pytest.mark.slow)])
def test_kills_lose_no_move(start, database, kills):
    [server] = start(1, **database)
    tables = two_tables(server, server)
    chance = random.Random(9)
    with LiveTables(*tables) as live:
        for _ in range(kills):
            live.wait_for_moves(2)
            time.sleep(chance.uniform(0, 0.02))
            server.restart()
        live.wait_for_moves()
    assert_stored_as_shown(server, *tables)


@pytest.mark.slow
def test_games_go_on_while_redis_is_away_and_after_it_returns(start, shared, redis):
    first, second = servers = start(2, **shared)
    tables = two_tables(first, second)
    with LiveTables(*tables) as live:
        live.wait_for_moves()
        redis.stop()
        assert health(first) == (200, "degraded")
        live.wait_for_moves(6)
        newcomers = seat_together(Visitor(first.url), Visitor(second.url))
        assert wait_until(lambda: any(each.take_turn() for each in newcomers))
        redis.start()
        assert health(first) == health(second) == (200, "ok")
        for visitor in newcomers:
            visitor.hang_up()
        # At this pace, only broadcasts can carry so many moves between the processes in time.
        for visitor in tables[0]:
            visitor.heartbeat = 5
        live.wait_for_moves(60)
    assert_stored_as_shown(first, *tables)
    assert_no_secret_logged(servers, tables)


@pytest.mark.slow
def test_a_redis_that_hangs_holds_up_no_game(start, shared, redis):
    [server] = start(1, **shared)
    tables = [[Visitor(server.url).play_computer(players=4)]]
    redis.process.send_signal(signal.SIGSTOP)
    assert health(server) == (200, "degraded")
    assert Visitor(server.url).get("/friends/").submit("form#new-table").status == 200
    with LiveTables(*tables) as live:
        live.wait_for_moves()
        redis.process.send_signal(signal.SIGCONT)
    assert_stored_as_shown(server, *tables)


@pytest.mark.slow
def test_games_go_on_after_postgres_crashes(start, shared, postgres):
    first, second = servers = start(2, **shared)
    tables = two_tables(first, second)
    with LiveTables(*tables) as live:
        live.wait_for_moves()
        postgres.stop()
        try:
            assert health(first)[0] == 503
        finally:
            postgres.start()
        wait_until(lambda: health(first) == health(second) == (200, "ok"), seconds=10)
        live.wait_for_moves()
    assert_stored_as_shown(first, *tables)
    assert_no_secret_logged(servers, tables)


def test_the_first_page_after_a_quiet_restart_of_postgres_is_served(start, postgres):
    [server] = start(1, DATABASE_URL=postgres.new_database())
    assert health(server) == (200, "ok")
    postgres.stop()
    postgres.start()
    assert health(server) == (200, "ok")


@contextmanager
def read_only(postgres, url):
    def switch(state):
        name = url.rpartition("/")[2]
        postgres.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {state}")
        postgres.execute(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
        )

    switch("on")
    yield
    switch("off")


@contextmanager
def full_disk(server):
    """The server may write no further into a file than its short log needs."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (4096, before[1]))
    yield
    process.rlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.slow
def test_a_move_that_cannot_be_saved_is_not_shown_and_is_made_later(start, database, request):
    [server] = start(1, **database)
    visitor = Visitor(server.url).play_computer()
    assert visitor.take_turn()
    before = visitor.screen.version
    with (
        read_only(request.getfixturevalue("postgres"), database["DATABASE_URL"])
        if database
        else full_disk(server)
    ):
        assert not visitor.take_turn()
        refused = visitor.post(f"{visitor.table}act/", visitor.screen.move())
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "2")
        assert "Your games are saved" in refused.text
        assert health(server) == (503, "the database cannot save moves")
    assert health(server) == (200, "ok")
    assert visitor.send(do="sync")["version"] == before
    visitor.finish()
    assert_stored_as_shown(server, [visitor])
    assert_no_secret_logged([server], [[visitor]])


def test_a_polite_stop_is_prompt_and_silent(start):
    [server] = start(1, forked=False)
    visitor = Visitor(server.url).play_computer()
    server.process.terminate()
    assert server.process.wait(10) == 0
    assert server.log == ""
    visitor.hang_up()
