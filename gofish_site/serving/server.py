"""Daphne, set up for this site.

It runs on asyncio's own loop. uvloop stops watching a connection that is reset while it has data
to read, so Twisted never closes it and every later write raises.
"""

import gc
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.http_protocol import HTTPFactory
from daphne.server import Server
from twisted.internet import reactor as installed_reactor

from gofish_site.serving.protocols import LARGEST_SOCKET_MESSAGE, BoundedRequest, BoundedSocket

logger = logging.getLogger(__name__)
# Twisted's interfaces do not suit a type checker.
reactor: Any = installed_reactor

OPEN_FILES = (65536, 10240)
"""The second is as many as macOS gives."""
MOST_CONNECTIONS = 480 if sys.platform == "win32" else None
"""On Windows, Daphne's loop uses select(), and crashes if it is given more than 512."""
OPENS_WITHIN = 20
"""Seconds. After a restart every page opens a socket, and one that gave up would queue anew."""


class SteadyServer(Server):  # type: ignore[misc]
    """In Daphne one exception ends a checker for good, and nothing is logged.

    No socket would then be pinged or timed out, and finished requests would stay in memory.
    """

    def timeout_checker(self) -> None:
        reactor.callLater(2, self.timeout_checker)
        for protocol in list(self.connections):
            try:
                protocol.check_timeouts()
            except Exception:
                logger.exception("Daphne's housekeeping failed for one connection.")

    def application_checker(self) -> None:
        try:
            super().application_checker()
        except Exception:
            logger.exception("Daphne's housekeeping failed, and will be tried again.")
            reactor.callLater(1, self.application_checker)


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: Any) -> Any:  # noqa: N802
        """Given None, Twisted closes the new connection."""
        if MOST_CONNECTIONS and _connections() >= MOST_CONNECTIONS:
            logger.warning("%s connections are open, so more are turned away.", MOST_CONNECTIONS)
            return None
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = BoundedRequest
        return protocol


def _connections() -> int:
    return len({*reactor.getReaders(), *reactor.getWriters()})


def run(application: Any, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """Serve on `listener` until the process is told to stop."""

    def ready() -> None:
        # Say why a socket is closed, where Autobahn would just drop it.
        server.ws_factory.failByDrop = False
        server.ws_factory.protocol = BoundedSocket.configured_by(server.ws_factory)
        reactor.adoptStreamPort(listener.fileno(), listener.family, BoundedFactory(server))
        when_ready()

    allow_many_sockets()
    # Every table waits for a garbage collection, so spare it the code loaded so far.
    gc.freeze()
    server = SteadyServer(
        application,
        endpoints=["adopted when ready"],
        ready_callable=ready,
        websocket_handshake_timeout=OPENS_WITHIN,
        websocket_max_message_size=LARGEST_SOCKET_MESSAGE,
        websocket_max_frame_size=LARGEST_SOCKET_MESSAGE,
    )
    # Daphne insists on an endpoint, but cannot take over a socket that is already bound.
    server.endpoints = []
    server.run()


def allow_many_sockets() -> None:
    """The usual soft limit is 1,024 open files, at which Daphne stops accepting without a word."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
            return
