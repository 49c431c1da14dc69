"""Failures of Daphne's own, and what keeps them from the games."""

import json
import socket
import struct
from contextlib import ExitStack

import pytest
import requests
from autobahn.twisted.websocket import WebSocketServerFactory

from games.tables.sockets.base import TRY_AGAIN
from gofish_site.serving.protocols import BoundedSocket
from tests.cluster.services import wait_until
from tests.cluster.visitors import Visitor, seat_together
from tests.server import Server, changed_server
from tests.site.serving.test_bounds import code_that_closed

IMPATIENT = "protocols.SILENT_FOR_AT_MOST = 1"
FAILING = """
def fail(*arguments): raise RuntimeError("it broke")
from gofish_site.serving.protocols import BoundedSocket
from games.tables.consumers import TableConsumer
"""


def assert_housekeeping_goes_on(visitor):
    """Only a checker closes a silent socket."""
    with visitor.open_socket() as line:
        assert code_that_closed(line) == TRY_AGAIN


def test_clients_that_leave_with_a_reply_unread_do_not_end_the_housekeeping(tmp_path):
    with changed_server(tmp_path, IMPATIENT) as server:
        visitor = Visitor(server.url).play_computer()
        visitor.hang_up()
        for _ in range(20):
            line = visitor.open_socket()
            line.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            for _ in range(3):
                line.send(json.dumps(visitor.screen.position() | {"do": "beat"}))
            line.socket.shutdown(socket.SHUT_RDWR)
            line.socket.close()
        assert_housekeeping_goes_on(visitor)
        assert_housekeeping_goes_on(visitor)
        assert server.log == ""


@pytest.mark.slow
def test_a_connection_that_fails_its_check_is_logged_and_holds_up_no_other(tmp_path):
    spoil = "BoundedSocket.onMessage = lambda line, *_: setattr(line, 'check_timeouts', fail)"
    with changed_server(tmp_path, IMPATIENT + FAILING + spoil) as server:
        visitor = Visitor(server.url)
        visitor.table = visitor.get("/").submit("form#new-game").path
        with visitor.open_socket() as spoiled:
            spoiled.send("{}")
            assert_housekeeping_goes_on(visitor)
        assert "it broke" in server.log


@pytest.mark.slow
def test_a_failure_in_clearing_up_is_logged_and_tried_again(tmp_path):
    change = f"""{FAILING}
TableConsumer.receive = BoundedSocket.handle_exception = fail
from gofish_site.serving import logs; logs.REPEAT_AFTER = 0"""
    with changed_server(tmp_path, change) as server:
        visitor = Visitor(server.url)
        visitor.table = visitor.get("/").submit("form#new-game").path
        with visitor.open_socket() as line:
            line.send("{}")
            wait_until(lambda: server.log.count("housekeeping failed") > 1, seconds=15)


def test_a_clients_root_path_gets_into_nobodys_links(tmp_path):
    with Server(tmp_path) as server:
        host, guest = Visitor(server.url), Visitor(server.url)
        seat_together(host, guest)
        for headers in ({"Daphne-Root-Path": "/elsewhere"}, {}):
            page = guest.get(guest.table, headers=headers)
            assert (page.status, "/elsewhere" in page.response.text) == (200, False)
        host.hang_up()
        guest.hang_up()


@pytest.mark.slow
def test_beyond_what_its_loop_can_watch_a_server_turns_connections_away(tmp_path):
    with changed_server(tmp_path, "server.MOST_CONNECTIONS = 8") as server, ExitStack() as stack:
        visitor = Visitor(server.url).play_computer()
        assert visitor.socket
        for _ in range(8):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        with pytest.raises(requests.ConnectionError):
            Visitor(server.url).get("/")
        assert visitor.take_turn()
        assert "connections are open" in server.log
        stack.close()
        visitor.hang_up()
        assert Visitor(server.url).get("/").status == 200


def test_a_socket_has_its_factorys_options_and_copies_only_the_functions():
    factory = WebSocketServerFactory()
    factory.setProtocolOptions(maxMessagePayloadSize=1234)
    configured = BoundedSocket.configured_by(factory)
    assert configured.maxMessagePayloadSize == 1234
    assert all(callable(getattr(factory, name)) for name in configured.CONFIG_ATTRS)
