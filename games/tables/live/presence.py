"""Who is at a table just now, what they last called out, and what has just happened to them.

All of it lives in the expiring cache and none of it raises the version, so it is right again
within one heartbeat of any crash.
"""

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.core.cache import cache

from games.tables.play.requests import Loss, Outsiders, Progress, RequestState, Wish
from games.tables.play.seating import Happening
from games.tables.play.state import SeatState, TableState
from games.tables.storage.outsiders import copies_of

HERE_FOR = 15
"""Seconds for which one heartbeat counts. Browsers send one every 10."""
GONE_BEFORE_STAND_IN = 30
IDLE_BEFORE_STAND_IN = 60
HOST_AWAY_LIMIT = 5 * 60
SIGHTING_KEPT = 24 * 60 * 60
REACTION_KEPT = 6
ANSWER_KEPT = 10 * 60
RELOAD_TAKES = 3
"""Seconds for which a closed page may only be loading again, and its seat is still guarded."""
NEWS_KEPT = 20
MOST_NEWS = 3
REMATCH_QUESTION_KEPT = 5 * 60


class Sighting(NamedTuple):
    at: float
    here_until: float
    prompted_for: tuple[int, int] | None = None
    """The game and step at which their own screen began to wait for them."""
    prompted_at: float = 0
    guessed: bool = False

    @property
    def gone_from(self) -> float:
        """Someone not heard of since a restart has one heartbeat in which to speak up."""
        return self.at + HERE_FOR if self.guessed else self.here_until


class Reaction(NamedTuple):
    kind: str
    id: int


class NewsItem(NamedTuple):
    id: str
    at: float
    what: Happening
    player_id: int | None
    name: str
    name_key: str = ""


@dataclass(frozen=True, slots=True)
class Presence:
    """Each mapping is by seat number."""

    state: TableState
    now: float
    sightings: dict[int, Sighting]
    reactions: dict[int, Reaction]
    answered: dict[int, int] = field(default_factory=dict)
    """The last step of this game that each person has answered for themselves."""
    outsiders: Outsiders = field(default_factory=Outsiders)
    askers: dict[int, Sighting] = field(default_factory=dict)
    """By player, since they have no seat."""
    news: tuple[NewsItem, ...] = ()
    rematch_wanted: bool = False
    """Someone tapped "Play again" while another was missing."""

    def is_here(self, seat: SeatState) -> bool:
        sighting = self.sightings.get(seat.number)
        return sighting is not None and self.now < sighting.here_until

    @property
    def deserted(self) -> bool:
        return not any(map(self.is_here, self.state.people))

    @property
    def missing(self) -> list[SeatState]:
        people = self.state.people
        return [seat for seat in people if self.now >= self.sightings[seat.number].gone_from]

    @property
    def joiners(self) -> list[RequestState]:
        return self.outsiders.that_are(Progress.QUEUED, self.state, self.now)

    @property
    def missing_joiners(self) -> list[RequestState]:
        return [each for each in self.joiners if self.now >= self.askers[each.player_id].gone_from]

    @property
    def open_requests(self) -> list[RequestState]:
        return self.outsiders.that_are(Progress.OPEN, self.state, self.now)

    def who_answers(self, request: RequestState) -> list[SeatState]:
        """While a seat's holder is here only they can give it up. The host undoes a removal."""
        holder = request.seat_in(self.state) if request.wish is Wish.RETURN else None
        if holder and self._guarded_for(holder) > 0:
            return [holder]
        removed = self.outsiders.losses.get(request.player_id) is Loss.REMOVED
        if removed or not (holder or self.state.game):
            return [seat for seat in self.state.people if seat in (self.host, holder)]
        return list(self.state.people)

    def _guarded_for(self, seat: SeatState) -> float:
        return self.sightings[seat.number].gone_from + RELOAD_TAKES - self.now

    @property
    def changes_in(self) -> float | None:
        """Seconds until a clock next changes what the table is asked."""
        held = (each.seat_in(self.state) for each in self.open_requests if each.wish is Wish.RETURN)
        clocks = [self.stand_in_due_in, *(self._guarded_for(seat) for seat in held if seat)]
        return min((seconds for seconds in clocks if seconds and seconds > 0), default=None)

    @property
    def host_passes_in(self) -> float | None:
        """Seconds until the powers of a host who is away pass to someone who is here."""
        host = self.host
        if not host or self.is_here(host):
            return None
        return max(0, self.sightings[host.number].at + HOST_AWAY_LIMIT - self.now)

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
    """It reads the database only when the copy of the table's seat requests has lapsed."""
    return presence_at_each([state])[0]


def presence_at_each(states: list[TableState]) -> list[Presence]:
    """In two trips to the cache, however many there are."""
    copies = copies_of({state.id for state in states})
    wanted = [_Keys.of(state, copies[state.id]) for state in states]
    found = cache.get_many({key for keys in wanted for key in keys.all})
    now = time.time()
    return [
        _presence_from(found, keys, state, copies[state.id], now)
        for state, keys in zip(states, wanted, strict=True)
    ]


class _Keys(NamedTuple):
    here: dict[int, str]
    asking: dict[int, str]
    told: dict[int, str]
    said: str
    news: str
    rematch: str | None

    @classmethod
    def of(cls, state: TableState, outsiders: Outsiders) -> "_Keys":
        people = state.people
        return cls(
            {seat.number: _key("here", state.id, seat.player_id) for seat in people},
            {player: _key("here", state.id, player) for player in outsiders.requests},
            {s.number: _answer_key(state, s) for s in people if s.preferences.answer_self},
            _key("reactions", state.id, None),
            _key("news", state.id, None),
            _key("rematch", state.id, state.number) if state.over else None,
        )

    @property
    def all(self) -> list[str]:
        of_people = *self.here.values(), *self.asking.values(), *self.told.values()
        return [*of_people, self.said, self.news, *([self.rematch] if self.rematch else [])]


def _presence_from(
    found: dict[str, Any], keys: _Keys, state: TableState, outsiders: Outsiders, now: float
) -> Presence:
    here, asking, told, said, news, rematch = keys
    for key in (*here.values(), *asking.values()):
        if key not in found:
            # Nothing is known after a restart, so their absence counts from now.
            found[key] = Sighting(now, now, guessed=True)
            cache.add(key, found[key], SIGHTING_KEPT)
    sightings, askers, answered = (
        {number: found[key] for number, key in group.items() if key in found}
        for group in (here, asking, told)
    )
    return Presence(
        state,
        now,
        sightings,
        {n: each for n, (at, each) in found.get(said, {}).items() if now - at < REACTION_KEPT},
        answered=answered,
        outsiders=outsiders,
        askers=askers,
        news=tuple(item for item in found.get(news, ()) if now - item.at < NEWS_KEPT),
        rematch_wanted=rematch in found,
    )


def here_among(places: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    """Of these pairs of a table's key and a player's, those who are there now."""
    keys = {_key("here", table, player): (table, player) for table, player in places}
    now = time.time()
    return {keys[key] for key, seen in cache.get_many(keys).items() if now < seen.here_until}


def sightings_of(
    state: TableState, players: Iterable[int | None], waiting: float | None = None
) -> dict[str, Sighting]:
    """For `record`. Their screen has been `waiting` so many seconds for them at this step."""
    now = time.time()
    prompted = None if waiting is None else _moment(state)
    sighting = Sighting(now, now + HERE_FOR, prompted, now - (waiting or 0))
    return {_key("here", state.id, player): sighting for player in players}


def record(sightings: dict[str, Sighting]) -> None:
    if sightings:
        cache.set_many(sightings, SIGHTING_KEPT)


def mark_here(state: TableState, seat: SeatState, waiting: float | None = None) -> None:
    mark_all_here(state, [seat], waiting)


def mark_all_here(
    state: TableState, seats: Iterable[SeatState], waiting: float | None = None
) -> None:
    """Those who share a device come and go together."""
    record(sightings_of(state, [seat.player_id for seat in seats], waiting))


def mark_gone(state: TableState, seat: SeatState) -> None:
    now = time.time()
    cache.set(_key("here", state.id, seat.player_id), Sighting(now, now), SIGHTING_KEPT)


def mark_onlooker(state: TableState, player_id: int, *, here: bool = True) -> None:
    """They may be waiting for the next game, which is dealt only to those who are here."""
    now = time.time()
    sighting = Sighting(now, now + HERE_FOR if here else now)
    cache.set(_key("here", state.id, player_id), sighting, SIGHTING_KEPT)


def react(state: TableState, seat: SeatState, reaction: Reaction) -> None:
    """One key for the table, since every heartbeat reads it."""
    key = _key("reactions", state.id, None)
    cache.set(key, cache.get(key, {}) | {seat.number: (time.time(), reaction)}, REACTION_KEPT)


def note_answer(state: TableState, seat: SeatState, step: int) -> None:
    """A second tab that is further behind takes nothing back."""
    key = _answer_key(state, seat)
    cache.set(key, max(step, cache.get(key, 0)), ANSWER_KEPT)


def tell(state: TableState, news: list[tuple[Happening, SeatState]]) -> None:
    if news:
        now, key = time.time(), _key("news", state.id, None)
        items = [
            NewsItem(secrets.token_hex(4), now, what, s.player_id, s.name, s.name_key)
            for what, s in news
        ]
        cache.set(key, [*cache.get(key, []), *items][-MOST_NEWS:], NEWS_KEPT)


def want_rematch(state: TableState) -> None:
    cache.set(_key("rematch", state.id, state.number), True, REMATCH_QUESTION_KEPT)


def _moment(state: TableState) -> tuple[int, int]:
    return state.number, len(state.moves)


def _answer_key(state: TableState, seat: SeatState) -> str:
    return _key(f"answered:{state.number}", state.id, seat.number)


def _key(kind: str, table_id: int, whose: int | None) -> str:
    return f"{kind}:{table_id}:{whose}"
