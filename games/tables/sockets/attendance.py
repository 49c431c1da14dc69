"""Tells a table that somebody's page has opened or closed.

A busy process tells nobody, since after a restart everyone arrives at once. The others then learn
of an arrival at their next heartbeat, and of a departure when its presence lapses.
"""

from contextlib import suppress

from django.conf import settings
from django.db import Error as DatabaseFailure

from games.players.viewer import Viewer
from games.tables.live import broadcast, presence
from games.tables.live.load import load
from games.tables.live.threads import with_cache
from games.tables.operations.dispatch import seatless
from games.tables.play.presence import Presence
from games.tables.play.state import TableState
from games.tables.sockets.batches import Batcher

_read_together = Batcher(presence.presence_at_each, pause_for_each=0).submit


async def presence_at(state: TableState) -> Presence:
    """A table's sockets all ask at once, so they share their trips to Redis."""
    if settings.REDIS_URL:
        return await _read_together(state)
    return await with_cache(lambda: presence.presence_at(state))


async def arrived(state: TableState) -> None:
    if state.abilities.shows_presence and not load.is_busy:
        await broadcast.send(broadcast.presence_changed(state.id))


async def left(state: TableState, viewer: Viewer) -> None:
    if not state.abilities.shows_presence or not viewer.player_id or load.is_busy:
        return
    seats = state.seats_of(viewer)

    def mark_gone() -> None:
        for seat in seats:
            presence.mark_gone(state, seat)
        for player_id in seatless(state, viewer):
            presence.mark_onlooker(state, player_id, here=False)

    with suppress(DatabaseFailure):
        await with_cache(mark_gone)
    if seats:
        gone = {"gone": [seat.player_id for seat in seats]}
        await broadcast.send(broadcast.presence_changed(state.id) | gone)


async def mark_here(state: TableState, viewer: Viewer) -> None:
    """For as long as one heartbeat counts."""
    if state.abilities.shows_presence:
        await with_cache(lambda: presence.mark_all_here(state, state.seats_of(viewer)))


def says_gone(event: broadcast.Event, state: TableState, viewer: Viewer) -> bool:
    """It may have been only another tab or device of theirs that closed."""
    return any(seat.player_id in event.get("gone", ()) for seat in state.seats_of(viewer))


async def still_here(state: TableState, viewer: Viewer) -> None:
    await mark_here(state, viewer)
    await broadcast.send(broadcast.presence_changed(state.id))
