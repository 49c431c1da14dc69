"""Who is at a table just now, what they last called out, and who is asking for a seat.

All of it lives in the expiring cache and none of it raises the version, so it is right again
within one heartbeat of any crash.
"""

import time
from dataclasses import dataclass, field
from typing import NamedTuple

from django.core.cache import cache

from games.tables.play.state import SeatState, TableState

HERE_FOR = 15
"""Seconds for which one heartbeat counts. Browsers send one every 10."""
GONE_BEFORE_STAND_IN = 30
IDLE_BEFORE_STAND_IN = 60
HOST_AWAY_LIMIT = 5 * 60
SIGHTING_KEPT = 24 * 60 * 60
REACTION_KEPT = 6
ANSWER_KEPT = 10 * 60
REQUEST_KEPT = 10 * 60


class Sighting(NamedTuple):
    at: float
    here_until: float
    prompted_for: tuple[int, int] | None = None
    """The game and step at which their own screen began to wait for them."""
    prompted_at: float = 0


class Reaction(NamedTuple):
    kind: str
    id: int


class SeatRequest(NamedTuple):
    player_id: int
    name: str
    face: str
    declined: bool = False


@dataclass(frozen=True, slots=True)
class Presence:
    """Each mapping is by seat number."""

    state: TableState
    now: float
    sightings: dict[int, Sighting]
    reactions: dict[int, Reaction]
    requests: dict[int, SeatRequest]
    answered: dict[int, int] = field(default_factory=dict)
    """The last step of this game that each person has answered for themselves."""

    def is_here(self, seat: SeatState) -> bool:
        sighting = self.sightings.get(seat.number)
        return sighting is not None and self.now < sighting.here_until

    @property
    def host(self) -> SeatState | None:
        """Who has the host's powers: the host, unless gone for good or away five minutes."""
        people = self.state.people
        host = next((seat for seat in people if seat.player_id == self.state.host_id), None)
        if host and self.now - self.sightings[host.number].at < HOST_AWAY_LIMIT:
            return host
        return next((seat for seat in people if self.is_here(seat)), host)

    @property
    def stand_in_due_in(self) -> float | None:
        """Seconds until a computer may play for the person awaited, if a clock is running."""
        seat = self.state.awaited
        if not seat or seat.is_computer or seat.stand_in:
            return None
        sighting = self.sightings[seat.number]
        if not self.is_here(seat):
            return max(0, sighting.at + GONE_BEFORE_STAND_IN - self.now)
        if sighting.prompted_for == _moment(self.state):
            return max(0, sighting.prompted_at + IDLE_BEFORE_STAND_IN - self.now)
        return None


def presence_at(state: TableState) -> Presence:
    now = time.time()
    here = {seat.number: _key("here", state, seat.player_id) for seat in state.people}
    said = {seat.number: _key("said", state, seat.number) for seat in state.people}
    asked = {seat.number: _key("asked", state, seat.number) for seat in state.seats}
    told = {seat.number: _answer_key(state, seat) for seat in state.people}
    found = cache.get_many([*here.values(), *said.values(), *asked.values(), *told.values()])
    for key in here.values() - found.keys():
        # Nothing is known after a restart, so their absence counts from now.
        found[key] = Sighting(now, now)
        cache.add(key, found[key], SIGHTING_KEPT)
    sightings, reactions, requests, answered = (
        {number: found[key] for number, key in keys.items() if key in found}
        for keys in (here, said, asked, told)
    )
    return Presence(state, now, sightings, reactions, requests, answered)


def mark_here(state: TableState, seat: SeatState, waiting: float | None = None) -> None:
    """`waiting` is how many seconds their screen has been waiting for them at the present step."""
    now = time.time()
    prompted = None if waiting is None else _moment(state)
    sighting = Sighting(now, now + HERE_FOR, prompted, now - (waiting or 0))
    cache.set(_key("here", state, seat.player_id), sighting, SIGHTING_KEPT)


def mark_gone(state: TableState, seat: SeatState) -> None:
    now = time.time()
    cache.set(_key("here", state, seat.player_id), Sighting(now, now), SIGHTING_KEPT)


def react(state: TableState, seat: SeatState, reaction: Reaction) -> None:
    cache.set(_key("said", state, seat.number), reaction, REACTION_KEPT)


def note_answer(state: TableState, seat: SeatState, step: int) -> None:
    """A second tab that is further behind takes nothing back."""
    key = _answer_key(state, seat)
    cache.set(key, max(step, cache.get(key, 0)), ANSWER_KEPT)


def request_seat(state: TableState, number: int, request: SeatRequest) -> None:
    """A person asks for one seat at a time, so this withdraws their other requests."""
    for other, earlier in presence_at(state).requests.items():
        if earlier.player_id == request.player_id:
            drop_request(state, other)
    cache.set(_key("asked", state, number), request, REQUEST_KEPT)


def drop_request(state: TableState, number: int) -> None:
    cache.delete(_key("asked", state, number))


def _moment(state: TableState) -> tuple[int, int]:
    return state.number, len(state.moves)


def _answer_key(state: TableState, seat: SeatState) -> str:
    return _key(f"answered:{state.number}", state, seat.number)


def _key(kind: str, state: TableState, whose: int | None) -> str:
    return f"{kind}:{state.id}:{whose}"
