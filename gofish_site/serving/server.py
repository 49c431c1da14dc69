"""Daphne, set up for this site."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.http_protocol import HTTPFactory
from twisted.internet import reactor

from gofish_site.serving.long_replies import PacedServer
from gofish_site.serving.protocols import LARGEST_SOCKET_MESSAGE, BoundedRequest, BoundedSocket

OPEN_FILES = (65536, 10240)
"""The second is as many as macOS gives."""
OPENS_WITHIN = 20
"""Seconds. After a restart every page opens a socket, and one that gave up would queue anew."""


class BoundedFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, addr: Any) -> Any:  # noqa: N802
        protocol = super().buildProtocol(addr)
        protocol.requestFactory = BoundedRequest
        return protocol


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
    server = PacedServer(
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
