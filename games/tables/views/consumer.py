"""One browser's socket to one table. It renders each change for its own seat alone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

import orjson
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import Error as DatabaseFailure

from games.players import limits
from games.players.identity import Viewer
from games.players.languages import socket_language
from games.tables.live import broadcast, presence
from games.tables.live.threads import in_line, in_worker, with_cache
from games.tables.operations import admissions, heartbeats
from games.tables.operations.dispatch import FEW_STEPS, Outcome, handle, seatless
from games.tables.play.protocol import Message
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.state import TableState
from games.tables.render.updates import Screen, Update

logger = logging.getLogger(__name__)

TRY_AGAIN = 4000
"""The close code after which a browser falls back on POST, and connects anew."""
TOO_MANY = 4429
"""The close code that refuses a socket with a 429. Its reason is the Retry-After."""
RENEW_PLACE_EVERY = 45
SILENT_FOR_AT_MOST = limits.PLACE_KEPT - RENEW_PLACE_EVERY
"""Seconds after which the server closes a socket, before its place among the limited few lapses."""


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
    channel_layer: Any
    base_send: Any
    viewer = Viewer()
    meter: limits.Meter
    state: TableState
    """The table as last heard of. A move is decided on it only if the database still agrees."""
    screen: Screen
    """It has seen nothing until the browser says how far it has got."""
    place = ""
    closed = False
    sent = 0
    beating: asyncio.Task[None] | None = None
    heard_browser_at = renewed_at = float("-inf")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop would make a task, and wait on a set of them, for every message."""
        self.scope, self.base_send, self.turn = scope, send, asyncio.Lock()
        self.channel_layer = get_channel_layer()
        self.channel_name = await self.channel_layer.new_channel()
        try:
            async with asyncio.TaskGroup() as self.tasks:
                listening = self.tasks.create_task(self._listen_to_table())
                while (message := await receive())["type"] != "websocket.disconnect":
                    await self.dispatch(message)
                async with self.turn:
                    self.closed = True
                    listening.cancel()
            await self.disconnect(message["code"])
        finally:
            await self._leave()

    async def _listen_to_table(self) -> None:
        while True:
            await self.dispatch(await self.channel_layer.receive(self.channel_name))

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method would first queue for Channels' one database thread.
        await self._in_turn(getattr(self, message["type"].replace(".", "_")), message)

    async def _in_turn(self, handler: Callable[..., Awaitable[None]], *arguments: Any) -> None:
        async with self.turn:
            try:
                if not self.closed:
                    await handler(*arguments)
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
            await self._admit()
        except limits.LimitError as error:
            await self.close(TOO_MANY, str(error.retry_after))
            return
        await self.channel_layer.group_add(broadcast.group_of(self.state.id), self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        state = self.state if self.place else None
        if not state or not state.abilities.shows_presence or not self.viewer.player_id:
            return
        if limits.is_busy():
            # Their return would go unannounced, so their presence is left to lapse.
            return
        with suppress(DatabaseFailure):
            await with_cache(self._mark_gone)
        if seats := state.seats_of(self.viewer):
            gone = {"gone": seats[0].player_id}
            await broadcast.send(broadcast.presence_changed(state.id) | gone)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message = Message.from_json(text_data)
        arriving = monotonic() - self.heard_browser_at > presence.HERE_FOR
        self.heard_browser_at = monotonic()
        if self.screen.seen:
            is_heartbeat = message.do == "beat" and not arriving
        else:
            # After a restart most pages have missed nothing, and so can share their round trips.
            resuming = message.do == "sync" and limits.is_busy()
            is_heartbeat = resuming and self.screen.resume(self.state, message.seen)
        if is_heartbeat and not self.beating:
            self.beating = self.tasks.create_task(self._await_pulse(message))
        else:
            await self._respond(message, arriving=arriving)

    async def table_changed(self, event: broadcast.Event) -> None:
        if (seen := self.screen.seen) is None:
            return
        state = await broadcast.state_in(event, self.state.token)
        if state is self.state or state.version < self.state.version:
            return
        draw = partial(self.screen.update, state, seen)
        update = draw() if _is_near(state, seen.step) else await in_worker(draw)
        if self.screen.seen != seen or state.must_prove_again(self.viewer):
            reseated = (state.seats, state.over) != (self.state.seats, self.state.over)
            await self._show(state, update)
            if reseated and not self.closed:
                await self.presence_changed({})

    async def presence_changed(self, event: broadcast.Event) -> None:
        if self.screen.seen is None:
            return
        state, seats = self.state, self.state.seats_of(self.viewer)
        awake = monotonic() - self.heard_browser_at < presence.HERE_FOR
        if awake and any(event.get("gone") == seat.player_id for seat in seats):
            # It was another tab of this player's that closed.
            await with_cache(lambda: presence.mark_all_here(state, seats))
            await broadcast.send(broadcast.presence_changed(state.id))
        elif state.abilities.shows_presence:
            found = await with_cache(lambda: presence.presence_at(state))
            await self._send({"notices": self.screen.notices(found)})

    async def access_changed(self, event: broadcast.Event) -> None:
        await admissions.recheck(self._caller())

    async def _respond(self, message: Message, *, arriving: bool = False) -> None:
        """Work costs more on another core, so a worker gets only what may wait or take long."""
        place = self._place_to_renew()
        if limits.is_busy():
            # Or the page would soon ask again by POST, which costs more.
            await self._send({"busy": True})

        def work() -> tuple[Outcome, Update | None]:
            if place:
                limits.renew(place)
            outcome = handle(self.state.token, self.viewer, message, self.meter, self.state)
            # Only the answer to a move has no notices, which come from the cache.
            if message.is_move and _is_near(outcome.state, message.seen.step):
                return outcome, None
            return outcome, self.screen.answer(message, outcome)

        try:
            outcome, answer = await in_line(work)
        except limits.LimitError as error:
            with self.screen.speaking():
                refusal = {"refusal": error.sentence, "retry_after": error.retry_after}
            await self._send({"reply": message.id} | refusal)
            return
        try:
            # First, so that a slow channel layer cannot keep the mover waiting.
            if answer is None:
                answer = self.screen.answer(message, outcome)
            await self._show(outcome.state, answer)
        finally:
            if outcome.event:
                await broadcast.send(outcome.event)
        # After a restart everyone arrives at once, and can learn who else has at a heartbeat.
        if (
            arriving
            and outcome.state.abilities.shows_presence
            and not (outcome.event or limits.is_busy())
        ):
            await broadcast.send(broadcast.presence_changed(outcome.state.id))

    async def _await_pulse(self, message: Message) -> None:
        """Outside its turn, so that no move waits behind a batch of heartbeats."""
        beat = heartbeats.Heartbeat(self.state, self.viewer, message, self._place_to_renew())
        pulse, sent = heartbeats.check(beat), self.sent
        with suppress(DatabaseFailure):
            await pulse
        await self._in_turn(self._answer_heartbeat, beat, pulse, sent)
        self.beating = None

    async def _answer_heartbeat(
        self, beat: heartbeats.Heartbeat, pulse: asyncio.Future[heartbeats.Pulse], sent: int
    ) -> None:
        version, found = pulse.result()
        if version is None or not beat.state.version <= version <= self.state.version:
            await self._respond(beat.message)
            return
        # It may have crossed an update on its way, and those steps need not be made again.
        answer = self.screen.update(self.state, self.screen.seen or beat.message.seen)
        # What has been sent meanwhile is newer than these notices.
        if found and self.sent == sent:
            answer["notices"] = self.screen.notices(found)
        await self._show(self.state, answer | {"reply": beat.message.id})

    async def _show(self, state: TableState, update: Update) -> None:
        self.state = state
        if state.must_prove_again(self.viewer):
            await self.close(TRY_AGAIN)
        else:
            await self._send(update)

    async def _send(self, update: Update) -> None:
        self.sent += 1
        await self.base_send({"type": "websocket.send", "text": orjson.dumps(update).decode()})

    def _place_to_renew(self) -> str:
        if monotonic() - self.renewed_at < RENEW_PLACE_EVERY:
            return ""
        self.renewed_at = monotonic()
        return self.place

    def _mark_gone(self) -> None:
        for seat in self.state.seats_of(self.viewer):
            presence.mark_gone(self.state, seat)
        for player_id in seatless(self.state, self.viewer):
            presence.mark_onlooker(self.state, player_id, here=False)

    def _caller(self) -> admissions.Caller:
        scope: Any = self.scope
        peer = scope["client"][0] if scope.get("client") else ""
        forwarded = dict(scope["headers"]).get(b"x-forwarded-for", b"").decode("latin-1")
        return admissions.Caller(
            scope["url_route"]["kwargs"]["token"],
            scope["cookies"],
            limits.address_from(peer, forwarded),
        )

    async def _admit(self) -> None:
        viewer, self.state, who, self.place = await admissions.admit(self._caller())
        self.viewer = replace(viewer, device_language=socket_language(self.scope))
        self.screen, self.meter = Screen(self.viewer), limits.Meter(who, lasting=True)
        self.renewed_at = monotonic()

    async def _leave(self) -> None:
        layer = self.channel_layer
        if self.place:
            await with_cache(lambda: limits.give_up(self.place))
            await layer.group_discard(broadcast.group_of(self.state.id), self.channel_name)
        # A layer forgets a channel only when a wait on it is cancelled.
        with suppress(TimeoutError):
            async with asyncio.timeout(0):
                while self.channel_name in layer.channels:
                    await layer.receive(self.channel_name)


def _is_near(state: TableState, step: int | None) -> bool:
    """Whether a screen at `step` can be brought up to date without holding up the others."""
    return step is not None and len(state.moves) - step <= FEW_STEPS
