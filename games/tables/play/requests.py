"""People without a seat: what each has asked for, how that stands, and why they lost their own."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from games.tables.play.state import SeatState, TableState

ANSWER_WITHIN = 10 * 60
"""Seconds."""


class Wish(StrEnum):
    RETURN = auto()
    """To be a seated person on this device too: see `operations.loans`."""
    TAKE_OVER = auto()
    """A computer's seat and cards."""
    JOIN = auto()
    """Any seat in the next game to be dealt."""


class Reply(StrEnum):
    NONE = ""
    YES = auto()
    """Only a wish to join is kept after a yes. The others are met at once."""
    NO = auto()


class Progress(Enum):
    OPEN = auto()
    QUEUED = auto()
    DECLINED = auto()
    UNANSWERED = auto()
    SEAT_GONE = auto()
    GAME_GONE = auto()
    SEATED = auto()


class Loss(StrEnum):
    """Why someone who had a seat has none."""

    MOVED = auto()
    """Only stored before version 0.3.0, when a seat could move to another device."""
    REMOVED = auto()
    LEFT_OUT = auto()


@dataclass(frozen=True, slots=True)
class RequestState:
    id: int
    game_number: int
    player_id: int
    name: str
    face: str
    wish: Wish
    number: int | None
    holder_id: int | None
    reply: Reply
    asked_at: float
    name_key: str

    def seat_in(self, state: TableState) -> SeatState | None:
        """The seat asked for, while it is still whose it was."""
        if self.wish is Wish.RETURN:
            return next((seat for seat in state.people if seat.player_id == self.holder_id), None)
        computers = (seat for seat in state.seats if seat.is_computer)
        return next((seat for seat in computers if seat.number == self.number), None)

    def progress(self, state: TableState, now: float) -> Progress:
        if self.wish is not Wish.RETURN and state.seat_of_player(self.player_id):
            return Progress.SEATED
        if self.game_number != state.number:
            return Progress.GAME_GONE
        if self.reply:
            return Progress.QUEUED if self.reply is Reply.YES else Progress.DECLINED
        if self.wish is not Wish.JOIN and not self.seat_in(state):
            return Progress.SEAT_GONE
        return Progress.OPEN if now - self.asked_at < ANSWER_WITHIN else Progress.UNANSWERED


@dataclass(frozen=True, slots=True)
class Outsiders:
    """Each mapping is by player."""

    requests: dict[int, RequestState] = field(default_factory=dict)
    """The oldest first."""
    losses: dict[int, Loss] = field(default_factory=dict)

    def that_are(self, progress: Progress, state: TableState, now: float) -> list[RequestState]:
        return [each for each in self.requests.values() if each.progress(state, now) is progress]
