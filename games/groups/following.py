"""The socket of a page that shows a group. It says when to look again."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from asgiref.sync import async_to_sync
from django.db import transaction

from games.players import limits
from games.players.identity import viewer_for_cookie
from games.players.sessions import own_key
from games.players.viewer import Viewer
from games.tables.live.broadcast import send_to
from games.tables.live.threads import in_worker
from games.tables.play.protocol import Message
from games.tables.sockets.admissions import Caller
from games.tables.sockets.base import TRY_AGAIN, SiteConsumer

PAUSE = 1
"""Seconds between snapshots, however many events and heartbeats come."""


class Snapshot(NamedTuple):
    shown: object
    """It is only compared with the one before, and never sent."""
    groups: set[str]
    """Whose events may mean that it has changed."""


def announce(group: str, **event: Any) -> None:
    """Tell its pages, in any process, that they may have changed, once this transaction commits."""
    transaction.on_commit(partial(async_to_sync(send_to), group, {"type": "group.changed"} | event))


class FollowingConsumer(SiteConsumer):
    """Events only prompt a new snapshot. So does a heartbeat, which finds what sends no event,
    such as a phone that has gone to sleep at the table."""

    shown: object
    beats_to_a_look = 1

    def __init__(self, snapshot: Callable[..., Snapshot | None]) -> None:
        super().__init__()
        self.snapshot = snapshot
        self.due = asyncio.Event()
        self.beats = 0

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
        self.beats += 1
        if self.beats % self.beats_to_a_look == 0:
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
        if not (present := self.snapshot(viewer, **scope["url_route"]["kwargs"])):
            return None
        self.place = self.place or self._take_place(viewer)
        limits.renew([self.place])
        return present

    def _take_place(self, viewer: Viewer) -> limits.Place:
        if counted_as := viewer.counted_as or next((each.player for each in viewer.loans), 0):
            return limits.SOCKETS.take(counted_as)
        # Someone who is waiting to be let in is nobody yet.
        return limits.ONLOOKER_SOCKETS.take(Caller.of(self.scope).address)

    async def _remember(self, present: Snapshot) -> None:
        if present.groups.difference(self.joined):
            # An event may have been sent just before its group is joined.
            self.due.set()
        self.shown = present.shown
        await self.listen_to(*present.groups)
