"""All that a board shows besides one seat's view. Nothing in it is secret."""

from dataclasses import dataclass

from games.players.identity import Viewer
from games.players.preferences import Preferences
from games.tables.play.secrecy import require_may_see
from games.tables.play.state import Options, SeatState, TableState
from games.tables.wording.voice import Voice


@dataclass(frozen=True, slots=True)
class Scene:
    token: str
    number: int
    options: Options
    seats: tuple[SeatState, ...]
    own: SeatState | None
    preferences: Preferences
    voice: Voice

    @classmethod
    def of(cls, state: TableState, viewer: Viewer) -> "Scene":
        require_may_see(state, viewer)
        own = state.seat_of(viewer)
        preferences = own.preferences if own else Preferences()
        voice = Voice(
            names=tuple([seat.name for seat in state.seats]),
            faces=tuple([seat.face for seat in state.seats]),
            you=own.number if own else None,
            pictures=preferences.pictures,
            pairs=state.setup.rules.pairs,
        )
        return cls(state.token, state.number, state.options, state.seats, own, preferences, voice)

    @property
    def others(self) -> tuple[SeatState, ...]:
        return tuple(self.seats[number] for number in self.voice.others)
