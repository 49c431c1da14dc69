"""Notes who is here, and finds what has changed, for many sockets in a few round trips."""

from typing import NamedTuple

from games.players import limits
from games.players.identity import Viewer
from games.tables.live import presence
from games.tables.live.batches import Batcher
from games.tables.operations.dispatch import sightings_in
from games.tables.play.presence import Presence, Sighting
from games.tables.play.protocol import Message
from games.tables.play.state import TableState
from games.tables.storage import sql


class Heartbeat(NamedTuple):
    state: TableState
    """As the socket last heard of it."""
    viewer: Viewer
    message: Message
    place: str
    """Its place among the limited few, if that is due for renewing."""


class Pulse(NamedTuple):
    version: int | None
    """The stored one. None if the table is gone."""
    presence: Presence | None
    """At a friends' table."""


def check_all(beats: list[Heartbeat]) -> list[Pulse]:
    sightings: dict[str, Sighting] = {}
    for state, viewer, message, _ in beats:
        sightings |= sightings_in(state, viewer, message)
    presence.record(sightings)
    if places := [beat.place for beat in beats if beat.place]:
        limits.renew(*places)
    versions = sql.read_versions({beat.state.id for beat in beats})
    found = iter(
        presence.presence_at_each([b.state for b in beats if b.state.abilities.shows_presence])
    )
    return [
        Pulse(versions.get(state.id), next(found) if state.abilities.shows_presence else None)
        for state, *_ in beats
    ]


check = Batcher(check_all).submit
