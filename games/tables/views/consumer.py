"""One browser's socket to one table. It renders each change for its own seat alone."""

import asyncio
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseFailure
from redis import RedisError

from games.players import limits
from games.players.identity import Viewer, viewer_for_socket
from games.tables.live import broadcast, heartbeats, presence
from games.tables.live.threads import in_worker, with_cache
from games.tables.operations.dispatch import Outcome, handle, note_heartbeat, seatless
from games.tables.play.protocol import Message
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.secrecy import require_may_see
from games.tables.play.state import TableState
from games.tables.render.updates import Screen, Update
from games.tables.storage import store

logger = logging.getLogger(__name__)

TRY_AGAIN = 4000
"""The close code after which a browser falls back on POST, and connects anew."""
TOO_MANY = 4429
"""The close code that refuses a socket with a 429. Its reason is the Retry-After."""
RENEW_PLACE_EVERY = 30
SILENT_FOR_AT_MOST = limits.PLACE_KEPT - RENEW_PLACE_EVERY
"""Seconds after which the server closes a socket, before its place among the limited few lapses."""
TRUST_EVENT_FOR = 5
"""Seconds after a broadcast in which a heartbeat need not check the version."""


def is_same_site(headers: Iterable[tuple[bytes, bytes]]) -> bool:
    """Channels' own validator lets any site in when every host is allowed."""
    values = {name: value.decode("latin-1").lower() for name, value in headers}
    origin = values.get(b"origin", "")
    try:
        same_host = urlsplit(origin).netloc == values.get(b"host")
    except ValueError:
        return False
    return bool(origin) and (same_host or origin == settings.PUBLIC_URL)


class TableConsumer(AsyncWebsocketConsumer):
    viewer = Viewer()
    state: TableState
    """The table as last heard of. Moves are never decided on it."""
    screen: Screen
    """It has seen nothing until the browser says how far it has got."""
    place = ""
    closed = False
    heard_event_at = heard_browser_at = renewed_at = float("-inf")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        except RedisError as error:
            # This socket would hear of no moves, so the browser had better poll.
            logger.warning("A socket was refused, since Redis is not answering: %s", error)
            await send({"type": "websocket.close", "code": TRY_AGAIN})
        finally:
            if self.place:
                await self._leave()

    async def dispatch(self, message: dict[str, Any]) -> None:
        if self.closed and message["type"] != "websocket.disconnect":
            return
        # The stock method would first queue for Channels' one database thread.
        try:
            await getattr(self, message["type"].replace(".", "_"))(message)
        except NoSuchTableError:
            await self.close(TRY_AGAIN)
        except (DatabaseFailure, UnreadableGameError) as error:
            logger.error("A socket was closed: %s", error)
            await self.close(TRY_AGAIN)

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.closed = True
        await super().close(code, reason)

    async def connect(self) -> None:
        if not is_same_site(self.scope["headers"]):
            await self.close()
            return
        try:
            await in_worker(self._admit)
        except limits.LimitError as error:
            await self.close(TOO_MANY, str(error.retry_after))
            return
        await self.channel_layer.group_add(broadcast.group_of(self.state.id), self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        state = self.state if self.place else None
        if not state or not state.options.friends or not self.viewer.player_id:
            return
        await with_cache(self._mark_gone)
        if seats := state.seats_of(self.viewer):
            gone = {"gone": seats[0].player_id}
            await broadcast.send(broadcast.presence_changed(state.id) | gone)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = Message.from_json(text_data)
        arriving = monotonic() - self.heard_browser_at > presence.HERE_FOR
        self.heard_browser_at = monotonic()
        try:
            outcome, answer = await self._respond(message)
        except limits.LimitError as error:
            refusal = {"refusal": error.sentence, "retry_after": error.retry_after}
            await self.send(json.dumps({"reply": message.id} | refusal))
            return
        # First, so that a slow channel layer cannot keep the mover waiting.
        await self._show(outcome.state, answer)
        if outcome.event:
            await broadcast.send(outcome.event)
        elif arriving and outcome.state.options.friends:
            await broadcast.send(broadcast.presence_changed(outcome.state.id))

    async def table_changed(self, event: broadcast.Event) -> None:
        self.heard_event_at = monotonic()
        state = broadcast.unpack(event["state"])
        seen = self.screen.seen
        if seen is None or state.version < self.state.version:
            return
        update = self.screen.update(state, seen)
        if state.must_prove_again(self.viewer) or self.screen.seen != seen:
            reseated = (state.seats, state.over) != (self.state.seats, self.state.over)
            await self._show(state, update)
            if reseated:
                await self.presence_changed({})

    async def presence_changed(self, event: broadcast.Event) -> None:
        if self.screen.seen is None:
            return
        seats = self.state.seats_of(self.viewer)
        awake = monotonic() - self.heard_browser_at < presence.HERE_FOR
        if awake and any(event.get("gone") == seat.player_id for seat in seats):
            # It was another tab of this player's that closed.
            await with_cache(lambda: presence.mark_all_here(self.state, seats))
            await broadcast.send(broadcast.presence_changed(self.state.id))
        elif self.state.options.friends:
            notices = await with_cache(
                lambda: self.screen.notices(presence.presence_at(self.state))
            )
            await self.send(json.dumps({"notices": notices}))

    def _mark_gone(self) -> None:
        for seat in self.state.seats_of(self.viewer):
            presence.mark_gone(self.state, seat)
        for player_id in seatless(self.state, self.viewer):
            presence.mark_onlooker(self.state, player_id, here=False)

    def _admit(self) -> None:
        scope: Any = self.scope
        self.viewer = viewer_for_socket(scope)
        self.screen = Screen(self.viewer)
        self.state = store.load(scope["url_route"]["kwargs"]["token"])
        require_may_see(self.state, self.viewer)
        if self.viewer.player_id:
            self.place = limits.SOCKETS.take(self.viewer.counted_as)
        else:
            peer = scope["client"][0] if scope.get("client") else ""
            forwarded = dict(scope["headers"]).get(b"x-forwarded-for", b"").decode("latin-1")
            self.place = limits.ONLOOKER_SOCKETS.take(limits.address_from(peer, forwarded))
        self.renewed_at = monotonic()

    async def _leave(self) -> None:
        await with_cache(lambda: limits.give_up(self.place))
        layer: Any = self.channel_layer
        with suppress(RedisError):
            await layer.group_discard(broadcast.group_of(self.state.id), self.channel_name)
        # A layer forgets a channel only when a wait on it is cancelled, and a last event ends it.
        with suppress(TimeoutError):
            async with asyncio.timeout(0):
                while self.channel_name in layer.channels:
                    await layer.receive(self.channel_name)

    async def _respond(self, message: Message) -> tuple[Outcome, Update]:
        """Work costs more on another core, so a worker gets only what may have to wait."""
        if monotonic() - self.renewed_at > RENEW_PLACE_EVERY:
            self.renewed_at = monotonic()
            await with_cache(lambda: limits.renew(self.place))
        if message.do == "beat" and await self._is_up_to_date():
            return await with_cache(lambda: self._answer_heartbeat(message))
        outcome = await in_worker(lambda: handle(self.state.token, self.viewer, message))
        answer = partial(self.screen.answer, message, outcome)
        # Only the answer to a move has no notices, which come from the cache.
        return outcome, answer() if message.is_move else await with_cache(answer)

    def _answer_heartbeat(self, message: Message) -> tuple[Outcome, Update]:
        note_heartbeat(self.state, self.viewer, message)
        outcome = Outcome(self.state)
        # It may have crossed an update on its way, and those steps need not be made again.
        caught_up = replace(message, seen=self.screen.seen or message.seen)
        return outcome, self.screen.answer(caught_up, outcome)

    async def _is_up_to_date(self) -> bool:
        recently_told = monotonic() - self.heard_event_at < TRUST_EVENT_FOR
        return recently_told or await heartbeats.version_of(self.state.id) == self.state.version

    async def _show(self, state: TableState, update: Update) -> None:
        self.state = state
        if state.must_prove_again(self.viewer):
            await self.close(TRY_AGAIN)
            return
        await self.send(json.dumps(update))
