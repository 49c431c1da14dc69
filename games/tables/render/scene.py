"""All that a board shows besides one seat's view. Nothing in it is secret."""

from dataclasses import dataclass
from zlib import crc32

from django.urls import reverse
from django.utils.functional import cached_property

from games.players.languages import active_language
from games.players.preferences import Preferences
from games.players.viewer import Viewer
from games.tables.play import sharing
from games.tables.play.secrecy import require_may_see, require_no_curtain
from games.tables.play.state import Options, SeatState, TableState
from games.tables.render import page_version
from games.tables.render.figures import hats_for
from games.tables.render.nameplates import name_breaks
from games.tables.render.parts import Sitter
from games.tables.wording.naming import names_shown, shown_title
from games.tables.wording.voice import Voice


@dataclass(frozen=True)
class Scene:
    """It is worded in the language that was active when it was made. No move changes it, except
    on a shared device, so a socket keeps it."""

    token: str
    number: int
    options: Options
    seats: tuple[SeatState, ...]
    own: SeatState | None
    shared_by: tuple[SeatState, ...]
    """The seats that share this device, if there are several. `own` is then its holder."""
    preferences: Preferences
    voice: Voice
    title: str
    page_version: str

    @classmethod
    def of(cls, state: TableState, viewer: Viewer) -> "Scene":
        require_may_see(state, viewer)
        require_no_curtain(state, viewer)
        return cls.unchecked(state, viewer)

    @classmethod
    def unchecked(cls, state: TableState, viewer: Viewer) -> "Scene":
        """Whoever draws from it answers for the viewer's right to see."""
        seats = state.seats_of(viewer)
        return cls.from_seat(state, state.seat_of(viewer), seats if len(seats) > 1 else ())

    @classmethod
    def from_seat(
        cls, state: TableState, own: SeatState | None, shared_by: tuple[SeatState, ...] = ()
    ) -> "Scene":
        """The caller answers for the viewer's right to see from `own`."""
        if own:
            preferences = state.preferences_of(own)
        else:
            preferences = sharing.for_everyone(state, shared_by) if shared_by else Preferences()
        faces = tuple([seat.face for seat in state.seats])
        own_hats = tuple([seat.preferences.hat for seat in state.seats])
        voice = Voice(
            names=names_shown(tuple([(s.name, s.name_key, s.face) for s in state.seats])),
            faces=faces,
            you=own.number if own else None,
            pack=state.pack,
            pairs=state.setup.rules.pairs,
            language=active_language(),
            hats=own_hats if state.abilities.is_supervised else hats_for(faces),
        )
        return cls(
            token=state.token,
            number=state.number,
            options=state.options,
            seats=state.seats,
            own=own,
            shared_by=shared_by,
            preferences=preferences,
            voice=voice,
            # A table's code has the title's place in the bar.
            title="" if state.abilities.has_code else shown_title(state.options),
            page_version=page_version.mark(state),
        )

    @property
    def seated(self) -> bool:
        return bool(self.own or self.shared_by)

    @property
    def played_here(self) -> tuple[SeatState, ...]:
        return self.shared_by or ((self.own,) if self.own else ())

    @cached_property
    def sitters(self) -> tuple[Sitter, ...]:
        voice, presence = self.voice, self.options.abilities.shows_presence
        breaks = name_breaks(voice.names)
        return tuple(
            Sitter(
                number=number,
                name_lines=(name[: breaks[number]], name[breaks[number] :]),
                face=seat.face,
                hat=voice.hats[number],
                stand_in=seat.stand_in,
                robot=seat.stand_in or (presence and seat.is_computer),
                may_be_away=presence and not seat.is_computer and number != voice.you,
                pairs=voice.pairs,
                language=voice.language,
                books_url=reverse("books", args=[self.token]) if number == voice.you else "",
            )
            for number, (seat, name) in enumerate(zip(self.seats, voice.names, strict=True))
        )

    @cached_property
    def digest(self) -> int:
        """Of what can change with no new version. It is the same in every process."""
        settings = [seat.preferences for seat in self.played_here], self.voice.language
        leads_on = bool(self.options.title), self.options.results_url
        shown = (
            self.voice.names,
            self.voice.faces,
            settings,
            self.title,
            leads_on,
            self.voice.pack.digest,
        )
        return crc32(repr(shown).encode())
