"""Daphne's two protocols, with a bound on what any one client can make this process hold."""

import time
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from games.players import limits
from games.tables.sockets.base import TOO_MANY, TRY_AGAIN
from gofish_site import errors, own_answers

LARGEST_SOCKET_MESSAGE = 4096
MOST_UNANSWERED_MESSAGES = 500
MOST_UNREAD_BYTES = 1024 * 1024
POLICY_VIOLATION = 1008
SILENT_FOR_AT_MOST = limits.PLACE_KEPT - limits.RENEW_PLACE_EVERY
"""Seconds after which a socket is closed, before its place among the limited few lapses."""
LINGER = 5
"""Seconds for which a refused body is still read and dropped, so that its sender hears why."""


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted would store a body of any size before Django could refuse it."""

    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)
        self._refuse_beyond_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._refuse_beyond_limit(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if self.refused:
            self.transport.loseConnection()
        else:
            super().requestReceived(*request_line)
            if self.transport is None and self.channel and self in self.channel.requests:
                # It has become a socket, and the two would keep each other until a collection.
                self.channel.requests.remove(self)

    def _refuse_beyond_limit(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not self.refused:
            self.refused = True
            page = errors.too_large()
            page["Content-Length"], page["Connection"] = len(page.content), "close"
            page.headers.setdefault(*own_answers.HEADER)
            page["Content-Security-Policy"] = "default-src 'self'; frame-ancestors 'none'"
            self.transport.write(b"HTTP/1.1 413 Content Too Large\r\n" + page.serialize())
            self.channel.callLater(LINGER, self.transport.loseConnection)


class BoundedSocket(WebSocketProtocol):  # type: ignore[misc]
    unread: int | None = None
    """Bytes sent since the client fell behind, or None while it keeps up."""
    retry_after = ""
    heard_at = 0.0

    @classmethod
    def configured_by(cls, factory: Any) -> type:
        """Autobahn would copy thirty options to each socket, and format them for an unread log.

        That slows the crowd of sockets that opens after a restart.
        """
        options = {name: getattr(factory, name) for name in cls.CONFIG_ATTRS}
        # On a class, a function would become a method.
        functions = [name for name, value in options.items() if callable(value)]
        shared = {name: value for name, value in options.items() if name not in functions}
        return type(cls.__name__, (cls,), shared | {"CONFIG_ATTRS": functions})

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.heard_at = time.monotonic()
        # Its result would be this socket, a cycle that holds memory until a full collection.
        self.is_closed.addBoth(lambda socket: None)
        # Twisted tells a transport's one producer when it backs up. So far that was HTTP.
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)

    def pauseProducing(self) -> None:  # noqa: N802
        self.unread = self.unread or 0

    def resumeProducing(self) -> None:  # noqa: N802
        self.unread = None

    def stopProducing(self) -> None:  # noqa: N802
        pass

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        """Autobahn would first word a line for an unread log, as it does in `sendData`."""
        self._dataReceived(data)

    def sendData(self, data: bytes, sync: bool = False, chopsize: Any = None) -> None:  # noqa: N802
        """Into Twisted's buffer, as Autobahn does, but without wording a line for an unread log."""
        self.transport.write(data)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        self.heard_at = time.monotonic()
        if self.application_queue.qsize() < MOST_UNANSWERED_MESSAGES:
            super().onMessage(payload, isBinary)
        elif self.state == self.STATE_OPEN:
            self.sendCloseFrame(code=POLICY_VIOLATION)

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:  # noqa: N802, N803
        if self.state != self.STATE_OPEN:
            return
        if self.unread is not None:
            self.unread += len(payload)
            if self.unread > MOST_UNREAD_BYTES:
                self.dropConnection(abort=True)
                return
        # Autobahn has one size limit for both directions, and ours is only for what comes in.
        self.maxMessagePayloadSize = 0
        try:
            super().sendMessage(payload, isBinary)
        finally:
            self.maxMessagePayloadSize = LARGEST_SOCKET_MESSAGE

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message.get("code") == TOO_MANY:
            self.retry_after = message["reason"]
        super().handle_reply(message)

    def failHandshake(self, reason: str, code: int = 400, headers: Any = None) -> None:  # noqa: N802
        """Daphne turns every refusal into a 403."""
        if self.retry_after:
            reason, code, headers = "Too Many Requests", 429, [("Retry-After", self.retry_after)]
        super().failHandshake(reason, code, headers)

    def check_timeouts(self) -> None:
        if self.state == self.STATE_OPEN and time.monotonic() - self.heard_at > SILENT_FOR_AT_MOST:
            self.serverClose(TRY_AGAIN)
        # Daphne keeps a closed socket for a moment, and would try to refuse it a second time.
        if self.state == self.STATE_OPEN or hasattr(self, "handshake_deferred"):
            super().check_timeouts()
