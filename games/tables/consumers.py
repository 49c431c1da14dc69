"""One browser's socket to one table. It draws each change for its own seat alone."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic

from django.db import Error as DatabaseFailure

from games.players import limits
from games.players.languages import socket_language
from games.players.viewer import Viewer
from games.tables.live import broadcast
from games.tables.live.load import load
from games.tables.live.threads import in_line, in_worker
from games.tables.operations.dispatch import FEW_STEPS, Outcome, handle
from games.tables.play.presence import HERE_FOR
from games.tables.play.protocol import Message
from games.tables.play.refusals import NoSuchTableError
from games.tables.play.state import TableState
from games.tables.render.updates import Screen, Update
from games.tables.sockets import admissions, attendance, heartbeats
from games.tables.sockets.base import TRY_AGAIN, SiteConsumer


class TableConsumer(SiteConsumer):
    place: limits.Place
    viewer: Viewer
    meter: limits.Meter
    state: TableState
    """The table as last heard of. A move is decided on it only if the database still agrees."""
    screen: Screen
    """It has seen nothing until the browser says how far it has got."""
    sent = 0
    beating = False
    heard_at = float("-inf")
    new_game_at = float("-inf")
    """When it was told of a deal or of the next game's lobby, for which its page loads again."""

    async def admit(self) -> bool:
        caller = admissions.Caller.of(self.scope)
        viewer, self.state, counted_as, self.place = await admissions.admit(caller)
        self.viewer = replace(viewer, device_language=socket_language(self.scope))
        self.screen, self.meter = Screen(self.viewer), limits.Meter(counted_as, lasting=True)
        await self.listen_to(broadcast.group_of(self.state.id))
        return True

    async def disconnect(self, code: int) -> None:
        if self.joined:
            if self._is_awake() and monotonic() - self.new_game_at < HERE_FOR:
                # A page that closes to load a new game has not left.
                await attendance.mark_here(self.state, self.viewer)
            else:
                await attendance.left(self.state, self.viewer)

    # From the browser.

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        message, arriving = Message.from_json(text_data), not self._is_awake()
        self.heard_at = monotonic()
        if not self.beating and heartbeats.will_do(message, self.screen, self.state, arriving):
            self.beating = True
            self.in_background(self._take_pulse(message))
        else:
            await self._respond(message, arriving=arriving)

    async def _respond(self, message: Message, *, arriving: bool = False) -> None:
        if load.is_busy:
            # Or the page would soon ask again by POST, which costs more.
            await self._send({"busy": True})
        try:
            outcome, answer = await in_line(partial(self._carry_out, message))
        except limits.LimitError as error:
            with self.screen.speaking():
                refusal = {"refusal": error.sentence, "retry_after": error.retry_after}
            await self._send({"reply": message.id} | refusal)
            return
        try:
            if outcome.event and outcome.state.must_prove_again(self.viewer):
                # Its own change is about to close this socket, and the page must not send it again.
                await self._send({"reply": message.id})
            # First, so that a slow channel layer cannot keep the mover waiting.
            await self._show(outcome.state, answer or self.screen.answer(message, outcome))
        finally:
            if outcome.event:
                await broadcast.send(outcome.event)
        if arriving and not outcome.event:
            await attendance.arrived(outcome.state)

    def _carry_out(self, message: Message) -> tuple[Outcome, Update | None]:
        """Work costs more in a worker, so it draws the answer only if that may wait or be long."""
        limits.renew([self.place])
        outcome = handle(self.state.token, self.viewer, message, self.meter, self.state)
        # Only the answer to a move has no notices, which come from the cache.
        is_quick = message.is_move and _is_near(outcome.state, message.seen.step)
        return outcome, None if is_quick else self.screen.answer(message, outcome)

    async def _take_pulse(self, message: Message) -> None:
        """Outside its turn, so that no move waits behind a batch of heartbeats."""
        beat = heartbeats.Heartbeat(self.state, self.viewer, message, self.place)
        pulse, sent = heartbeats.check(beat), self.sent
        with suppress(DatabaseFailure, NoSuchTableError):
            # Either is raised again in its turn, which closes the socket.
            await pulse
        await self.in_turn(self._answer_heartbeat, beat, pulse, sent)
        self.beating = False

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

    # From the table's group.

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
        if self._is_awake() and attendance.says_gone(event, self.state, self.viewer):
            await attendance.still_here(self.state, self.viewer)
        elif self.state.abilities.shows_presence:
            found = await attendance.presence_at(self.state)
            await self._send({"notices": self.screen.notices(found)})

    async def access_changed(self, event: broadcast.Event) -> None:
        if await admissions.recheck(admissions.Caller.of(self.scope)) != self.viewer:
            await self.close(TRY_AGAIN)

    # To the browser.

    async def _show(self, state: TableState, update: Update) -> None:
        if state.number != self.state.number or (state.game and not self.state.game):
            self.new_game_at = monotonic()
        self.state = state
        if state.must_prove_again(self.viewer):
            await self.close(TRY_AGAIN)
        else:
            await self._send(update)

    async def _send(self, update: Update) -> None:
        self.sent += 1
        await self.send_json(update)

    def _is_awake(self) -> bool:
        return monotonic() - self.heard_at < HERE_FOR


def _is_near(state: TableState, step: int | None) -> bool:
    """Whether a screen at `step` can be brought up to date without holding up the others."""
    return step is not None and len(state.moves) - step <= FEW_STEPS
