"""Notes who is here, and finds what has changed, for many sockets in a few round trips."""

from typing import NamedTuple

from games.players import limits
from games.players.viewer import Viewer
from games.tables.access import Visit, refusals
from games.tables.live import presence
from games.tables.live.load import load
from games.tables.operations.dispatch import sightings_in
from games.tables.play.presence import Presence, Sighting
from games.tables.play.protocol import Message
from games.tables.play.state import TableState
from games.tables.render.updates import Screen
from games.tables.sockets.batches import Batcher
from games.tables.storage import sql


class Heartbeat(NamedTuple):
    state: TableState
    """As the socket last heard of it."""
    viewer: Viewer
    message: Message
    place: limits.Place


class Pulse(NamedTuple):
    version: int | None
    """The stored one. None if the table is gone."""
    presence: Presence | None
    """At a friends' table."""


def will_do(message: Message, screen: Screen, state: TableState, arriving: bool) -> bool:
    """Whether a batched check can answer `message`, with no read of the whole table."""
    if screen.seen:
        return message.do == "beat" and not arriving
    # After a restart most pages have missed nothing, and so can share their round trips.
    return message.do == "sync" and load.is_busy and screen.resume(state, message.seen)


def check_all(beats: list[Heartbeat]) -> list[Pulse | Exception]:
    sightings: dict[str, Sighting] = {}
    for state, viewer, message, _ in beats:
        sightings |= sightings_in(state, viewer, message)
    presence.record(sightings)
    limits.renew(beat.place for beat in beats)
    versions = sql.read_versions({beat.state.id for beat in beats})
    found = iter(
        presence.presence_at_each([b.state for b in beats if b.state.abilities.shows_presence])
    )
    pulses = [
        Pulse(versions.get(state.id), next(found) if state.abilities.shows_presence else None)
        for state, *_ in beats
    ]
    # An onlooker has no seat to lose, so only this shuts one out who has missed a recheck.
    refused = refusals(Visit(s.token, viewer) for s, viewer, *_ in beats if not s.seats_of(viewer))
    return [
        refused.get(Visit(beat.state.token, beat.viewer), pulse)
        for beat, pulse in zip(beats, pulses, strict=True)
    ]


check = Batcher(check_all).submit
