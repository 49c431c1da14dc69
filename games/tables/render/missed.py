"""What someone who comes back to a table has missed: reactions left for them, and other turns."""

from itertools import islice
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.html import strip_tags
from django.utils.safestring import SafeString

from games.engine.events import Asked, Booked, Drew
from games.players.viewer import Viewer
from games.tables.live import presence
from games.tables.play import journal
from games.tables.play.presence import RELOAD_TAKES
from games.tables.play.state import TableState
from games.tables.render.emblems import emblem
from games.tables.render.figures import art, portrait_of
from games.tables.render.scene import Scene
from games.tables.storage import reactions
from games.tables.wording.reactions import REACTIONS, left_by
from games.tables.wording.story import Line, story
from games.tables.wording.voice import Voice

MOST_EXCHANGES = 3
"""As many as fit over a phone's water. History has the rest."""


class Row(NamedTuple):
    portrait: str
    words: SafeString
    picture: str


def on_arrival(state: TableState, viewer: Viewer) -> dict[str, Any] | None:
    """Call it before they are marked as here. Someone who only reloads has missed no turn."""
    if not state.abilities.takes_guests or not (own := state.seats_of(viewer)):
        return None
    room = presence.presence_at(state)
    last = room.sightings.get(own[0].number)
    away = last is not None and (last.guessed or room.now - last.here_until > RELOAD_TAKES)
    return missed_by(state, viewer, turns=away)


def missed_by(state: TableState, viewer: Viewer, *, turns: bool) -> dict[str, Any] | None:
    """The notice's markup, and its lines for the voice. Its reactions are told only this once."""
    if not state.game or not (own := state.seats_of(viewer)):
        return None
    voice = Scene.of(state, viewer).voice
    left = [
        Row(
            portrait_of(voice, seat.number),
            left_by(voice.name(seat.number), kinds),
            art(REACTIONS[kinds[-1]][0]),
        )
        for seat, kinds in reactions.take(state, own).items()
    ]
    played = _since_own_turn(state, {seat.number for seat in own}, voice) if turns else []
    if not (rows := [*left, *(_row(each, voice) for each in _chief(played))]):
        return None
    context = {"rows": rows, "token": state.token, "has_more": len(played) > MOST_EXCHANGES}
    return {
        "html": render_to_string("tables/_missed.html", context),
        "lines": [row.words for row in rows],
        "plain_reactions": [SafeString(strip_tags(row.words)) for row in left],
    }


def _since_own_turn(state: TableState, own: set[int], voice: Voice) -> list[list[Line]]:
    """Each question with what came of it. It is an onlooker's story, so a sofa may read it."""
    assert state.game
    view = state.game.view(None)
    exchanges: list[list[Line]] = []
    for line in [] if state.over else story(view, voice, _events_seen(state, own)):
        if isinstance(line.event, Drew):
            continue
        follows = exchanges and exchanges[-1][0].event.seat == line.event.seat
        if follows and not isinstance(line.event, Asked):
            exchanges[-1].append(line)
        else:
            exchanges.append([line])
    return exchanges


def _events_seen(state: TableState, own: set[int]) -> int:
    """Up to the last move that they made themselves. A stand-in's turns are news to them."""
    made = (
        number
        for number, entry in enumerate(state.moves, 1)
        if not journal.by_computer(entry) and journal.move_in(entry).seat in own
    )
    return len(next(islice(state.replay(), max(made, default=0), None)).log)


def _chief(exchanges: list[list[Line]]) -> list[list[Line]]:
    """Books before catches, catches before misses, and then the latest. They keep their order."""

    def weight(place: int) -> tuple[bool, bool, int]:
        events = [line.event for line in exchanges[place]]
        caught = any(isinstance(each, Asked) and each.given for each in events)
        return any(isinstance(each, Booked) for each in events), caught, place

    places = sorted(range(len(exchanges)), key=weight)[-MOST_EXCHANGES:]
    return [exchanges[place] for place in sorted(places)]


def _row(exchange: list[Line], voice: Voice) -> Row:
    first = exchange[0].event
    face = getattr(first, "face", getattr(first, "rank", ""))
    words = SafeString(" ".join(line.text for line in exchange))
    return Row(portrait_of(voice, first.seat), words, emblem(face, voice.pack) if face else "")
