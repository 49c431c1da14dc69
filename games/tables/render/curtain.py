"""What a shared device shows between two of its people."""

from django.utils.safestring import SafeString

from games.tables.play.state import SeatState
from games.tables.render.engine import render
from games.tables.render.figures import portrait_of
from games.tables.wording import prompts
from games.tables.wording.voice import Voice


def lifted() -> SafeString:
    return render("curtain")


def fallen(voice: Voice, seat: int, absent: SeatState | None) -> SafeString:
    """`absent` is someone at the device for whom a computer is standing in."""
    return render(
        "curtain",
        words=prompts.pass_to(voice, seat),
        seat=seat,
        face=portrait_of(voice, seat),
        returning=absent and _returning(voice, absent),
    )


def way_back(voice: Voice, absent: SeatState, nudge: bool) -> SafeString:
    return render("prompt", returning=_returning(voice, absent), nudge=nudge)


def _returning(voice: Voice, seat: SeatState) -> SafeString:
    face, name = portrait_of(voice, seat.number), voice.name(seat.number)
    return render("returning", player=seat.player_id, face=face, name=name)
