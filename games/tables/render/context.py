"""All that a board shows besides one seat's view. Nothing in it is secret."""

from dataclasses import dataclass

from games.players.identity import Viewer
from games.players.preferences import Preferences
from games.tables.play import sharing
from games.tables.play.naming import names_shown
from games.tables.play.secrecy import require_may_see, require_no_curtain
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
    shared_by: tuple[SeatState, ...] = ()
    """The seats that share this device, if there are several. `own` is then its holder."""

    @classmethod
    def of(cls, state: TableState, viewer: Viewer) -> "Scene":
        require_may_see(state, viewer)
        require_no_curtain(state, viewer)
        seats = state.seats_of(viewer) if viewer.housemates else ()
        return cls.from_seat(state, state.seat_of(viewer), seats if len(seats) > 1 else ())

    @classmethod
    def from_seat(
        cls, state: TableState, own: SeatState | None, shared_by: tuple[SeatState, ...] = ()
    ) -> "Scene":
        """The caller answers for the viewer's right to see from `own`."""
        if own:
            preferences = own.preferences
        else:
            preferences = sharing.for_everyone(state, shared_by) if shared_by else Preferences()
        voice = Voice(
            names=names_shown(tuple([(s.name, s.name_key, s.face) for s in state.seats])),
            faces=tuple([seat.face for seat in state.seats]),
            you=own.number if own else None,
            pictures=preferences.pictures,
            pairs=state.setup.rules.pairs,
        )
        return cls(
            state.token,
            state.number,
            state.options,
            state.seats,
            own,
            preferences,
            voice,
            shared_by,
        )

    @property
    def seated(self) -> bool:
        return bool(self.own or self.shared_by)

    @property
    def others(self) -> tuple[SeatState, ...]:
        return tuple(self.seats[number] for number in self.voice.others)
