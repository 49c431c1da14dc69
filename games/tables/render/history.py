"""History's rows: each question with all that came of it."""

from itertools import islice
from typing import Any

from django.utils.translation import pgettext

from games.engine.events import Asked
from games.engine.view import View
from games.tables.play.state import TableState
from games.tables.render.emblems import emblem
from games.tables.render.figures import art, portrait_of
from games.tables.wording.story import story
from games.tables.wording.voice import Voice


def exchanges_in(
    state: TableState, view: View, voice: Voice, takeovers: dict[int, int]
) -> list[dict[str, Any]]:
    """Oldest first. `takeovers` has the move at which a person took each seat from a computer."""
    places = {seat: _place_in_log(state, move) for seat, move in takeovers.items()}
    starts = sorted({0, *(place for place in places.values() if place < len(view.log))})
    rows: list[dict[str, Any]] = []
    for start, end in zip(starts, [*starts[1:], len(view.log)], strict=True):
        computers = {seat for seat, place in places.items() if start < place}
        for line in islice(story(view, _before_takeover(voice, computers), start), end - start):
            seat = line.event.seat
            if isinstance(line.event, Asked) or not rows or seat != rows[-1]["seat"]:
                robot = seat in computers
                portrait = art("icon-robot", css="icon") if robot else portrait_of(voice, seat)
                face = getattr(line.event, "face", getattr(line.event, "rank", ""))
                shown = emblem(face, voice.pack) if face else ""
                rows.append({"seat": seat, "portrait": portrait, "emblem": shown, "sentences": []})
            rows[-1]["sentences"].append(line.text)
    return rows


def _place_in_log(state: TableState, move: int) -> int:
    return len(next(islice(state.replay(), move, None)).log)


def _before_takeover(voice: Voice, computers: set[int]) -> Voice:
    # Translators: it stands for a player's name, as in "Computer asked Ann for 7s."
    computer = pgettext("a player's name", "Computer")
    names = tuple(computer if seat in computers else name for seat, name in enumerate(voice.names))
    return voice._replace(names=names, you=None if voice.you in computers else voice.you)
