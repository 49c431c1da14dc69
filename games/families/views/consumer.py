"""The socket of a page that shows a family. All that it ever says is "look again"."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import Error as DatabaseFailure

from games.families.snapshots import Snapshot
from games.players import limits
from games.players.identity import viewer_for_cookie
from games.players.models import Player
from games.players.sessions import own_key
from games.tables.live import broadcast
from games.tables.live.threads import in_worker, with_cache
from games.tables.play.protocol import Message
from games.tables.views.consumer import TOO_MANY, TRY_AGAIN, is_same_site

logger = logging.getLogger(__name__)

PAUSE = 1
"""Seconds between snapshots, however many events and heartbeats come."""


class FamilyConsumer(AsyncJsonWebsocketConsumer):
    """Events only prompt a new snapshot. So does a heartbeat, which finds what sends no event,
    such as a phone that has gone to sleep at the table."""

    channel_layer: Any
    place = ""

    def __init__(self, snapshot: Callable[..., Snapshot | None]) -> None:
        super().__init__()
        self.snapshot = snapshot
        self.last = Snapshot(None, set())
        self.due = asyncio.Event()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                watching = tasks.create_task(self._watch())
                await super().__call__(scope, receive, send)
                watching.cancel()
        finally:
            await self._leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method would first queue for Channels' one database thread.
        if message["type"].startswith("websocket."):
            await getattr(self, message["type"].replace(".", "_"))(message)
        else:
            self.due.set()

    async def connect(self) -> None:
        try:
            first = is_same_site(self.scope["headers"]) and await self._look()
        except limits.LimitError as error:
            await self.close(TOO_MANY, str(error.retry_after))
            return
        if first:
            await self._remember(first)
            await self.accept()
        else:
            await self.close()

    async def receive(self, text_data: str | None = None, *_: Any, **__: Any) -> None:
        self.due.set()
        await self.send_json({"reply": Message.from_json(text_data).id})

    async def _watch(self) -> None:
        while True:
            await self.due.wait()
            self.due.clear()
            present = await self._look()
            if not present or present.shown != self.last.shown:
                await self.send_json({"changed": True})
            if not present:
                await self.close(TRY_AGAIN)
                return
            await self._remember(present)
            await asyncio.sleep(PAUSE)

    async def _look(self) -> Snapshot | None:
        try:
            return await in_worker(self._take_snapshot)
        except DatabaseFailure as error:
            logger.error("A socket was closed: %s", error)
            return None

    def _take_snapshot(self) -> Snapshot | None:
        """The cookie is read each time, since they may have signed out or changed player."""
        scope: Any = self.scope
        viewer = viewer_for_cookie(own_key(scope["cookies"]))
        if not viewer.player_id or not (
            player := Player.objects.filter(pk=viewer.player_id).first()
        ):
            return None
        if self.place:
            limits.renew(self.place)
        else:
            self.place = limits.SOCKETS.take(viewer.counted_as)
        return self.snapshot(player, **scope["url_route"]["kwargs"])

    async def _remember(self, present: Snapshot) -> None:
        earlier, self.last = self.last, present
        for group in earlier.groups - present.groups:
            await self.channel_layer.group_discard(group, self.channel_name)
        for group in present.groups - earlier.groups:
            await self.channel_layer.group_add(group, self.channel_name)
            # An event may have been sent just before it was joined.
            self.due.set()

    async def _leave(self) -> None:
        if self.place:
            await with_cache(lambda: limits.give_up(self.place))
        for group in self.last.groups:
            await self.channel_layer.group_discard(group, self.channel_name)
        await broadcast.forget_channel(self.channel_name)
