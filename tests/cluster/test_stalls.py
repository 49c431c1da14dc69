"""A service that hangs, or a crowd at slow work, holds up nobody's game for long."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from threading import Barrier

import psutil
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from tests.cluster import visitors
from tests.cluster.playing import assert_stored_as_shown
from tests.cluster.services import wait_until
from tests.cluster.test_faults import health
from tests.cluster.visitors import PATIENCE, Visitor, seat_together

pytestmark = pytest.mark.slow


def test_with_redis_hung_sockets_stay_open_and_friends_on_one_process_see_each_move(
    start, shared, redis
):
    [server] = start(1, **shared)
    friends = seat_together(*(Visitor(server.url, heartbeat=1000) for _ in range(2)))
    sockets = [each.socket for each in friends]
    redis.process.send_signal(signal.SIGSTOP)
    assert health(server) == (200, "degraded")

    def somebody_moved():
        for each in friends:
            each.keep_in_touch()
        return any(each.take_turn() for each in friends)

    # A visitor gives up on a socket that keeps a move waiting.
    for _ in range(12):
        wait_until(somebody_moved)
    assert all(each.sent for each in friends)
    assert [each.socket for each in friends] == sockets
    assert Visitor(server.url).play_computer().socket
    redis.process.send_signal(signal.SIGCONT)
    assert health(server) == (200, "ok")


def test_a_polite_stop_is_silent_with_redis_too(start, shared):
    [server] = start(1, **shared)
    visitor = Visitor(server.url).play_computer()
    server.process.terminate()
    assert server.process.wait(10) == 0
    assert server.log == ""
    visitor.hang_up()


@contextmanager
def frozen(postgres):
    """The server and each of its connections' processes, all of which this test run started."""
    server = psutil.Process(postgres.process.pid)
    server.suspend()
    children = server.children()
    try:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.suspend()
        yield
    finally:
        for process in (*children, server):
            with suppress(psutil.NoSuchProcess):
                process.resume()


def test_a_frozen_postgres_hangs_no_page_and_no_socket_and_play_goes_on_after(start, postgres):
    [server] = start(1, DATABASE_URL=postgres.new_database())
    visitor = Visitor(server.url).play_computer()
    assert visitor.take_turn()
    with frozen(postgres):
        assert health(server) == (503, "the database cannot save moves")
        visitor.socket.send(json.dumps(visitor.screen.position() | {"do": "sync", "id": 99}))
        assert visitor.get("/me/").status == 503
        with pytest.raises(ConnectionClosed):
            visitor.socket.recv(PATIENCE)
        assert health(server)[0] == 503
    wait_until(lambda: health(server) == (200, "ok"))
    visitor.hang_up()
    visitor.keep_in_touch()
    assert visitor.take_turn()
    assert_stored_as_shown(server, [visitor])


SLOW_COMMIT = """
CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN PERFORM pg_sleep(7); RETURN NULL; END';
CREATE CONSTRAINT TRIGGER dawdle AFTER UPDATE ON tables_table INITIALLY DEFERRED
    FOR EACH ROW EXECUTE FUNCTION dawdle();
"""


def test_a_move_whose_commit_is_cut_off_is_neither_shown_nor_refused_nor_made_twice(
    start, postgres
):
    url = postgres.new_database()
    [server] = start(1, DATABASE_URL=url)
    visitor = Visitor(server.url).play_computer()
    visitor.hang_up()
    move, version = visitor.screen.move(), visitor.screen.version
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(SLOW_COMMIT)
        assert not visitor.take_turn()
        # This waits for the commit, which goes through after all.
        database.execute("DROP TRIGGER dawdle ON tables_table")
    again = visitor.send(**move)
    assert again["version"] == version + 1
    assert not again.get("refusal")
    assert_stored_as_shown(server, [visitor])


def test_a_class_that_signs_up_and_sits_down_together_fails_nobody(start, shared, monkeypatch):
    # The test is of who fails, and a busy computer may keep the last in line waiting.
    monkeypatch.setattr(visitors, "PATIENCE", 150)
    [server] = start(1, **shared)
    hosts = [Visitor(server.url).get("/friends/") for _ in range(7)]
    tables = [host.submit("form#new-table", players=6).path for host in hosts]
    pupils = [Visitor(server.url).get("/account/signup/") for _ in range(35)]
    stranger = Visitor(server.url).play_computer()
    password = {"password1": "three green frogs", "password2": "three green frogs"}

    def take_part(number):
        pupil = pupils[number]
        signed_up = pupil.submit("form#signup", username=f"pupil{number}", **password).status
        together.wait()
        pupil.get(tables[number % 7]).submit("form#sit", name=f"Pupil {number}")
        return signed_up, pupil.status

    together, moves = Barrier(35, timeout=150), []
    with ThreadPoolExecutor(35) as threads:
        lessons = [threads.submit(take_part, number) for number in range(35)]
        while wait(lessons, 0.5).not_done:
            stranger.hang_up()
            moves.append(stranger.take_turn() or stranger.send(do="again") is not None)
    assert {each.result() for each in lessons} == {(200, 200)}
    assert set(moves) == {True}
    assert "The database failed" not in server.log
