"""The socket of a page that shows a family. All that it ever says is "look again"."""

import asyncio
from collections.abc import Callable
from typing import Any

from games.families.snapshots import Snapshot
from games.players import limits
from games.players.identity import viewer_for_cookie
from games.players.sessions import own_key
from games.tables.live.threads import in_worker
from games.tables.play.protocol import Message
from games.tables.sockets.base import TRY_AGAIN, SiteConsumer

PAUSE = 1
"""Seconds between snapshots, however many events and heartbeats come."""


class FamilyConsumer(SiteConsumer):
    """Events only prompt a new snapshot. So does a heartbeat, which finds what sends no event,
    such as a phone that has gone to sleep at the table."""

    shown: object

    def __init__(self, snapshot: Callable[..., Snapshot | None]) -> None:
        super().__init__()
        self.snapshot = snapshot
        self.due = asyncio.Event()

    async def admit(self) -> bool:
        if not (first := await in_worker(self._take_snapshot)):
            return False
        await self._remember(first)
        self.in_background(self._watch())
        return True

    async def dispatch(self, message: dict[str, Any]) -> None:
        if message["type"].startswith("websocket."):
            await super().dispatch(message)
        else:
            self.due.set()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self.due.set()
        await self.send_json({"reply": Message.from_json(text_data).id})

    async def _watch(self) -> None:
        while True:
            await self.due.wait()
            self.due.clear()
            await self.in_turn(self._look)
            await asyncio.sleep(PAUSE)

    async def _look(self) -> None:
        present = await in_worker(self._take_snapshot)
        if not present or present.shown != self.shown:
            await self.send_json({"changed": True})
        if present:
            await self._remember(present)
        else:
            await self.close(TRY_AGAIN)

    def _take_snapshot(self) -> Snapshot | None:
        """The cookie is read each time, since they may have signed out or changed player."""
        scope: Any = self.scope
        viewer = viewer_for_cookie(own_key(scope["cookies"]))
        if not (counted_as := viewer.counted_as or next((each.player for each in viewer.loans), 0)):
            return None
        self.place = self.place or limits.SOCKETS.take(counted_as)
        limits.renew([self.place])
        return self.snapshot(viewer, **scope["url_route"]["kwargs"])

    async def _remember(self, present: Snapshot) -> None:
        if present.groups.difference(self.joined):
            # An event may have been sent just before its group is joined.
            self.due.set()
        self.shown = present.shown
        await self.listen_to(*present.groups)
