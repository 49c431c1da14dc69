"""Keeps and reads sightings of the people at a table. `play.presence` says what follows from them.

They live in the expiring cache and never raise the version, so they are right again within one
heartbeat of any crash.
"""

import time
from collections.abc import Iterable
from typing import Any, cast

from django.conf import settings
from django.core.cache import cache

from games.tables.live import chatter
from games.tables.play.presence import HERE_FOR, Presence, Sighting, moment_of
from games.tables.play.state import SeatState, TableState
from games.tables.storage.outsiders import copies_of

SIGHTING_KEPT = 24 * 60 * 60


def presence_at(state: TableState) -> Presence:
    """It reads the database only when the copy of the table's seat requests has lapsed."""
    return presence_at_each([state])[0]


def presence_at_each(states: list[TableState]) -> list[Presence]:
    """In the same few trips to the cache, however many there are."""
    copies = copies_of({state.id for state in states})
    people = [{seat.number: _key(s.id, seat.player_id) for seat in s.people} for s in states]
    askers = [{player: _key(s.id, player) for player in copies[s.id].requests} for s in states]
    keys = {key for each in people + askers for key in each.values()}
    found = cache.get_many(keys.union(*map(chatter.keys_at, states)))
    interrupted_at, now = _interrupted_at(), time.time()
    for key in keys - found.keys():
        # Nothing is known after a restart, so their absence counts from now.
        found[key] = tuple(Sighting(now, now, guessed=True))
        cache.add(key, found[key], SIGHTING_KEPT)
    seen = {key: Sighting._make(found[key]).allowing_for(interrupted_at, now) for key in keys}
    return [
        Presence(
            state,
            now,
            {number: seen[key] for number, key in seated.items()},
            {player: seen[key] for player, key in asking.items()},
            copies[state.id],
            chatter.chatter_in(found, state, now),
        )
        for state, seated, asking in zip(states, people, askers, strict=True)
    ]


def _interrupted_at() -> float:
    """The last time at which another process's heartbeats may have been lost."""
    return cast("Any", cache).interrupted_at() if settings.REDIS_URL else 0


def is_in_doubt() -> bool:
    """Whether people may be at a table though `here_among` does not find them."""
    return time.time() < _interrupted_at() + HERE_FOR


def here_among(places: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    """Of these pairs of a table's key and a player's, those known to be there now."""
    keys = {_key(table, player): (table, player) for table, player in places}
    now = time.time()
    found = cache.get_many(keys)
    return {keys[key] for key, seen in found.items() if now < Sighting._make(seen).here_until}


def sightings_of(
    state: TableState, players: Iterable[int | None], waiting: float | None = None
) -> dict[str, Sighting]:
    """For `record`. Their screen has been `waiting` so many seconds for them at this step."""
    now = time.time()
    prompted = None if waiting is None else moment_of(state)
    sighting = Sighting(now, now + HERE_FOR, prompted, now - (waiting or 0))
    return {_key(state.id, player): sighting for player in players}


def record(sightings: dict[str, Sighting]) -> None:
    """As plain tuples, since unpickling any other class imports it."""
    if sightings:
        cache.set_many({key: tuple(each) for key, each in sightings.items()}, SIGHTING_KEPT)


def mark_here(state: TableState, seat: SeatState) -> None:
    mark_all_here(state, [seat])


def mark_all_here(
    state: TableState, seats: Iterable[SeatState], waiting: float | None = None
) -> None:
    """Those who share a device come and go together."""
    record(sightings_of(state, [seat.player_id for seat in seats], waiting))


def mark_gone(state: TableState, seat: SeatState) -> None:
    now = time.time()
    record({_key(state.id, seat.player_id): Sighting(now, now)})


def mark_onlooker(state: TableState, player_id: int, *, here: bool = True) -> None:
    """They may be waiting for the next game, which is dealt only to those who are here."""
    now = time.time()
    record({_key(state.id, player_id): Sighting(now, now + HERE_FOR if here else now)})


def _key(table_id: int, player_id: int | None) -> str:
    return f"here:{table_id}:{player_id}"
