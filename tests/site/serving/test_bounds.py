"""What one client can make a real server hold."""

import json
import signal
import socket
import sys
import time
from contextlib import ExitStack, suppress
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games.players import limits
from games.tables.sockets.base import TRY_AGAIN
from games.tables.wording.reactions import REACTIONS
from gofish_site.serving.protocols import MOST_UNANSWERED_MESSAGES
from tests.cluster.services import wait_until
from tests.cluster.visitors import Visitor, seat_together
from tests.server import ROOT, Server, changed_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture
def visitor(server):
    playing = Visitor(server.url).play_computer(players=4)
    yield playing
    playing.hang_up()


def code_that_closed(line):
    while True:
        try:
            line.recv(20)
        except ConnectionClosed as closing:
            return closing.rcvd and closing.rcvd.code


def padded(size):
    return '{"do": "sync", "id": 7}'.ljust(size)


@pytest.mark.parametrize("too_large", [padded(4097), [" " * 3000, padded(3000)]], ids=["1", "2"])
def test_a_socket_message_may_have_4_kb_in_all_its_frames(visitor, too_large):
    visitor.socket.send(padded(4096))
    assert json.loads(visitor.socket.recv(20))["reply"] == 7
    # The server may close before the empty frame that ends the message is sent.
    with suppress(ConnectionClosed):
        visitor.socket.send(too_large)
    assert code_that_closed(visitor.socket) == 1009
    assert visitor.take_turn()


def test_a_flood_of_messages_closes_the_socket(visitor):
    frame = b"\x81\x82\0\0\0\0{}"
    visitor.socket.socket.sendall(frame * MOST_UNANSWERED_MESSAGES * 4)
    assert code_that_closed(visitor.socket) == 1008


def test_a_client_that_stops_reading_is_dropped(server, visitor):
    visitor.finish()
    stalled = socket.socket()
    stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    stalled.connect(("127.0.0.1", server.port))
    line = visitor.open_socket(sock=stalled, max_queue=1)
    every_step = json.dumps(visitor.screen.position() | {"do": "sync", "step": 0})

    def dropped():
        try:
            line.send(every_step)
        except ConnectionClosed:
            return True
        time.sleep(0.05)
        return False

    # Each answer is some 400 KB, and too few are asked for to make a flood.
    assert any(dropped() for _ in range(MOST_UNANSWERED_MESSAGES - 100))
    assert visitor.send(do="sync")


def test_a_player_has_only_so_many_sockets_until_one_closes(visitor):
    def opened():
        try:
            return stack.enter_context(visitor.open_socket())
        except InvalidStatus as refusal:
            refusals.append((refusal.response.status_code, refusal.response.headers["Retry-After"]))

    refusals = []
    with ExitStack() as stack:
        for _ in range(limits.SOCKETS.most):
            opened()
        assert refusals == [(429, "10")]
        assert visitor.take_turn()
        visitor.hang_up()
        wait_until(opened)


def test_too_many_reactions_on_a_socket_are_refused_and_the_game_goes_on(server):
    host, guest = seat_together(Visitor(server.url), Visitor(server.url))
    reaction = next(iter(REACTIONS))
    answers = [host.send(do="react", reaction=reaction) for _ in range(limits.REACTIONS.most + 1)]
    assert [each["refusal"] for each in answers if "refusal" in each] == [
        "That is plenty of cheering for now."
    ]
    assert host.take_turn()
    host.hang_up()
    guest.hang_up()


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_body_is_refused_with_a_page(visitor, chunked):
    body = b"x" * 5_000_000
    response = visitor.http.post(f"{visitor.url}/new/", iter([body]) if chunked else body)
    assert response.status_code == 413
    assert "That was too much to send" in response.text
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    assert visitor.post("/new/", {"padding": "x" * 60_000}).status_code == 200


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
        line.sendall(
            b"POST /new/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9000000000\r\n\r\n"
        )
        response = HTTPResponse(line)
        response.begin()
        assert response.status == 413


def test_nonsense_on_a_socket_is_answered_and_changes_nothing(visitor):
    version = visitor.screen.version
    for nonsense in (b"\xff\x00", "", "null", "[" * 4000, '{"do": "\\ud800"}', "9" * 4000):
        visitor.socket.send(nonsense)
        answer = json.loads(visitor.socket.recv(20))
        assert (answer["version"], "could not follow" in answer["refusal"]) == (version, True)


@pytest.mark.slow
def test_onlookers_are_counted_by_address_and_may_outnumber_the_first_open_files(server):
    change = (
        "limits.ONLOOKER_SOCKETS = limits.Places('onlookers', 50); "
        "resource.setrlimit(resource.RLIMIT_NOFILE, (40, 1000))"
    )
    proxied = changed_server(server.data_dir, change, GOFISH_TRUSTED_PROXIES="127.0.0.1")
    with proxied, ExitStack() as stack:
        onlooker = Visitor(proxied.url)
        onlooker.table = Visitor(proxied.url).get("/").submit("form#new-game").path

        def open_from(address):
            return stack.enter_context(onlooker.open_socket(headers={"X-Forwarded-For": address}))

        for _ in range(50):
            open_from("192.0.2.1")
        with pytest.raises(InvalidStatus, match="429"):
            open_from("192.0.2.1")
        assert open_from("192.0.2.2")


def test_a_silent_socket_is_closed(server):
    with changed_server(server.data_dir, "protocols.SILENT_FOR_AT_MOST = 0") as impatient:
        visitor = Visitor(impatient.url).play_computer()
        with visitor.open_socket() as line:
            assert code_that_closed(line) == TRY_AGAIN
        visitor.hang_up()


@pytest.mark.slow
def test_a_closed_socket_is_freed_without_a_garbage_collection(tmp_path):
    command = (sys.executable, "-m", "tests.site.serving.census")
    with Server(tmp_path, command=command, PYTHONPATH=str(ROOT)) as server:

        def remembered():
            before = server.log
            server.process.send_signal(signal.SIGUSR1)
            return wait_until(lambda: server.log.removeprefix(before).split())

        visitor = Visitor(server.url).play_computer()
        # The socket and its consumer, but not the request that it began as.
        wait_until(lambda: remembered() == ["2"], seconds=10)
        visitor.hang_up()
        wait_until(lambda: remembered() == ["0"], seconds=10)
