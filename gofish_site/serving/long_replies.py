"""Daphne, for a reply that is sent piece by piece."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import Server

UNREAD_FOR_AT_MOST = 60
"""Seconds."""


class Pacer:
    """Twisted tells a producer when the client falls behind, and when it has caught up."""

    def __init__(self) -> None:
        self.ready = asyncio.Event()
        self.ready.set()

    def pauseProducing(self) -> None:  # noqa: N802
        self.ready.clear()

    def resumeProducing(self) -> None:  # noqa: N802
        self.ready.set()

    stopProducing = resumeProducing  # noqa: N815


class LongRequest(WebRequest):  # type: ignore[misc]
    def handle_exception(self, exception: BaseException) -> None:
        """Daphne would begin a second reply, fail, and never again clear up after any request."""
        if self.startedWriting:
            # The browser then says that the download failed, and keeps no half of a file.
            self.transport.abortConnection()
        else:
            super().handle_exception(exception)

    async def at_readers_pace(self, sending: Awaitable[None]) -> None:
        pacer = Pacer()
        self.registerProducer(pacer, True)
        try:
            await sending
            async with asyncio.timeout(UNREAD_FOR_AT_MOST):
                await pacer.ready.wait()
        except TimeoutError:
            self.transport.abortConnection()
        finally:
            if self.channel:
                self.unregisterProducer()


class PacedServer(Server):  # type: ignore[misc]
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """Daphne would keep in memory all that a slow client has not yet read."""
        sending = super().handle_reply(protocol, message)
        if message.get("more_body") and protocol.channel:
            await protocol.at_readers_pace(sending)
        else:
            await sending
