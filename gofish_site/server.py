"""Daphne, set up for this site."""

import socket
from collections.abc import Callable
from typing import Any

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet import reactor

LARGEST_SOCKET_MESSAGE = 4096


class TableSocket(WebSocketProtocol):  # type: ignore[misc]
    def sendMessage(self, *args: Any, **kwargs: Any) -> None:  # noqa: N802
        """Autobahn has one size limit for both directions, and ours is only for what comes in."""
        self.maxMessagePayloadSize = 0
        try:
            super().sendMessage(*args, **kwargs)
        finally:
            self.maxMessagePayloadSize = LARGEST_SOCKET_MESSAGE


def run(application: Any, listener: socket.socket, when_ready: Callable[[], None]) -> None:
    """Serve on `listener` until the process is told to stop."""

    def ready() -> None:
        server.ws_factory.protocol = TableSocket
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)
        when_ready()

    server = Server(
        application,
        endpoints=["adopted when ready"],
        ready_callable=ready,
        websocket_max_message_size=LARGEST_SOCKET_MESSAGE,
        websocket_max_frame_size=LARGEST_SOCKET_MESSAGE,
    )
    # Daphne insists on an endpoint, but cannot take over a socket that is already bound.
    server.endpoints = []
    server.run()
