"""One browser's socket to one table. It renders each change for its own seat alone."""

import json
import logging
from collections.abc import Iterable
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseFailure

from games.players.identity import Viewer, viewer_for_cookie
from games.tables import broadcast, exchange, presence, store
from games.tables.messages import Message, Seen
from games.tables.notices import notices_for
from games.tables.refusals import NoSuchTableError, UnreadableGameError
from games.tables.state import TableState
from games.tables.updates import Update, answer_to, seen_at, update_for
from games.tables.workers import in_worker

logger = logging.getLogger(__name__)

TRY_AGAIN = 4000
"""The close code after which a browser falls back on POST, and connects anew."""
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
    seen: Seen | None = None
    """None until the browser has said how far it has got."""
    joined = False
    heard_event_at = heard_browser_at = float("-inf")

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method would first queue for Channels' one database thread.
        try:
            await getattr(self, message["type"].replace(".", "_"))(message)
        except NoSuchTableError:
            await self.close(TRY_AGAIN)
        except (DatabaseFailure, UnreadableGameError) as error:
            logger.error("A socket was closed: %s", error)
            await self.close(TRY_AGAIN)

    async def connect(self) -> None:
        scope: Any = self.scope
        if not is_same_site(scope["headers"]):
            await self.close()
            return
        cookie = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        token = scope["url_route"]["kwargs"]["token"]
        self.viewer, self.state = await in_worker(
            lambda: (viewer_for_cookie(cookie), store.load(token))
        )
        await self.channel_layer.group_add(broadcast.group_of(self.state.id), self.channel_name)
        self.joined = True
        await self.accept()

    async def disconnect(self, code: int) -> None:
        if not self.joined:
            return
        await self.channel_layer.group_discard(broadcast.group_of(self.state.id), self.channel_name)
        if self.state.options.friends and (seat := self.state.seat_of(self.viewer)):
            await in_worker(lambda: presence.mark_gone(self.state, seat))
            await broadcast.send(broadcast.stirred(self.state.id) | {"gone": seat.player_id})

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = Message.from_json(text_data)
        arriving = monotonic() - self.heard_browser_at > presence.HERE_FOR
        self.heard_browser_at = monotonic()
        outcome, answer = await in_worker(lambda: self._answer(message))
        if outcome.event:
            await broadcast.send(outcome.event)
        elif arriving and outcome.state.options.friends:
            await broadcast.send(broadcast.stirred(outcome.state.id))
        await self._show(outcome.state, answer)

    async def table_changed(self, event: broadcast.Event) -> None:
        self.heard_event_at = monotonic()
        state = broadcast.unpack(event["state"])
        if self.seen is None or state.version < self.state.version:
            return
        if state.doubts(self.viewer) or seen_at(state, self.viewer) != self.seen:
            reseated = state.seats != self.state.seats
            await self._show(state, update_for(state, self.viewer, self.seen, known=self.state))
            if reseated:
                await self.table_stirred({})

    async def table_stirred(self, event: broadcast.Event) -> None:
        if self.seen is None:
            return
        seat = self.state.seat_of(self.viewer)
        awake = monotonic() - self.heard_browser_at < presence.HERE_FOR
        if seat and awake and event.get("gone") == seat.player_id:
            # It was another tab of this player's that closed.
            await in_worker(lambda: presence.mark_here(self.state, seat))
            await broadcast.send(broadcast.stirred(self.state.id))
        elif notices := await in_worker(lambda: notices_for(self.state, self.viewer)):
            await self.send(json.dumps({"notices": notices}))

    def _answer(self, message: Message) -> tuple[exchange.Outcome, Update]:
        if message.do == "beat" and self._is_up_to_date():
            exchange.note_heartbeat(self.state, self.viewer, message)
            outcome = exchange.Outcome(self.state)
        else:
            outcome = exchange.handle(self.state.token, self.viewer, message)
        return outcome, answer_to(message, outcome, self.viewer, known=self.state)

    def _is_up_to_date(self) -> bool:
        recently_told = monotonic() - self.heard_event_at < TRUST_EVENT_FOR
        return recently_told or store.version_of(self.state.id) == self.state.version

    async def _show(self, state: TableState, update: Update) -> None:
        self.state = state
        if state.doubts(self.viewer):
            self.seen = None
            await self.close(TRY_AGAIN)
            return
        self.seen = seen_at(state, self.viewer)
        await self.send(json.dumps(update))
