"""What follows from who is here: who is host, who answers a request, and who is stood in for."""

from dataclasses import dataclass
from typing import NamedTuple

from games.tables.play.chatter import Chatter
from games.tables.play.requests import Loss, Outsiders, Progress, RequestState, Wish
from games.tables.play.state import SeatState, TableState

HERE_FOR = 15
"""Seconds for which one heartbeat counts. Browsers send one every 10."""
GONE_BEFORE_STAND_IN = 30
IDLE_BEFORE_STAND_IN = 60
HOST_AWAY_LIMIT = 5 * 60
RELOAD_TAKES = 3
"""Seconds for which a closed page may only be loading again, and its seat is still guarded."""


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

    def allowing_for(self, interrupted_at: float, now: float) -> "Sighting":
        """Unknown is not absent: whoever's heartbeat may have been lost counts as heard then."""
        if now < self.here_until or (self.at > interrupted_at and not self.guessed):
            return self
        at = max(self.at, interrupted_at)
        return Sighting(at, interrupted_at + HERE_FOR, guessed=self.guessed)


@dataclass(frozen=True, slots=True)
class Presence:
    state: TableState
    now: float
    sightings: dict[int, Sighting]
    """By seat number, for each of the table's people."""
    askers: dict[int, Sighting]
    """By player, since they have no seat."""
    outsiders: Outsiders
    chatter: Chatter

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
        """While a seat's holder is here only they can lend it. The host undoes a removal."""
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
        if sighting.prompted_for == moment_of(self.state):
            return max(0, sighting.prompted_at + IDLE_BEFORE_STAND_IN - self.now)
        return None


def moment_of(state: TableState) -> tuple[int, int]:
    return state.number, len(state.moves)
