"""All that a screen needs besides the game itself. A socket keeps it from move to move."""

from dataclasses import dataclass
from zlib import crc32

from games.players.identity import Viewer
from games.tables.play.protocol import Seen
from games.tables.play.reading import read_by
from games.tables.play.state import TableState
from games.tables.render import editions, handover
from games.tables.render.board import Cast
from games.tables.render.context import Scene


@dataclass(frozen=True, slots=True)
class Outlook:
    scene: Scene
    cast: Cast
    stage: str
    mark: str
    digest: int
    """Of names and settings. It is the same in every process, which hash() is not."""
    side: str

    @classmethod
    def of(cls, state: TableState, viewer: Viewer) -> "Outlook":
        """Whoever draws from it answers for the viewer's right to see."""
        seats = state.seats_of(viewer)
        with read_by(state, viewer):
            scene = Scene.from_seat(state, state.seat_of(viewer), seats if len(seats) > 1 else ())
            cast = Cast.of(scene)
        voice = scene.voice
        numbers = ".".join([str(seat.number) for seat in seats])
        shown = voice.names, voice.faces, [seat.preferences for seat in seats], cast.language
        # These change the ending's buttons, and have no version of their own.
        leads_on = bool(scene.options.title), scene.options.results_url
        return cls(
            scene,
            cast,
            stage=f"{state.number}-{numbers or 'watching'}" if state.game else "lobby",
            mark=editions.mark(state),
            digest=crc32(repr((shown, cast.title, leads_on)).encode()),
            side=handover.side_mark(scene.own) if scene.shared_by else "",
        )

    def lasts(self, before: TableState, after: TableState) -> bool:
        """Whether only moves lie between the two. On a shared device even they may change it."""
        return bool(
            before.game
            and before.number == after.number
            # Not `==`, which overlooks preferences and who has signed out.
            and before.seats is after.seats
            and before.options is after.options
            and not self.scene.shared_by
        )

    def seen_at(self, state: TableState) -> Seen:
        shown = b"%d %d" % (state.version, editions.past(state, self.scene.own))
        look = f"{self.mark}{crc32(shown, self.digest):x}{self.side}"
        return Seen(self.stage, len(state.moves), look)
