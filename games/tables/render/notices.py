"""What a friends' table shows beside the game: who is away, reactions, and questions to answer."""

from math import ceil
from typing import Any

from django.template.loader import render_to_string

from games.players.identity import Viewer
from games.tables.live import presence
from games.tables.play.state import TableState
from games.tables.wording.voice import name_tag


def notices_for(state: TableState, viewer: Viewer) -> dict[str, Any] | None:
    return notices_in(presence.presence_at(state), viewer) if state.options.friends else None


def notices_in(room: presence.Presence, viewer: Viewer) -> dict[str, Any]:
    state = room.state
    own, host, due_in = state.seat_of(viewer), room.host, room.stand_in_due_in
    questions = questions_in(room, viewer)
    return {
        "away": [seat.number for seat in state.people if seat != own and not room.is_here(seat)],
        "host": host.number if host else None,
        "reactions": [{"seat": seat, **said._asdict()} for seat, said in room.reactions.items()],
        "answered": {str(seat): step for seat, step in room.answered.items()},
        "html": render_to_string("tables/_notices.html", questions) if questions else "",
        "recheck": ceil(due_in) if due_in else None,
    }


def questions_in(room: presence.Presence, viewer: Viewer) -> dict[str, Any]:
    """The context of `_notices.html`, or nothing if it would show nothing."""
    state = room.state
    own, awaited = state.seat_of(viewer), state.awaited
    can_stand_in = own is not None and own != awaited and room.stand_in_due_in == 0
    questions = {
        "absentee": name_tag(awaited.name) if can_stand_in and awaited else "",
        "requests": _requests(room) if own else [],
        "own_request": None if own else _own_request(room, viewer),
    }
    if not any(questions.values()):
        return {}
    return questions | {"token": state.token, "version": state.version}


def _requests(room: presence.Presence) -> list[dict[str, Any]]:
    names = {seat.number: seat.name for seat in room.state.seats}
    return [
        {
            "seat": number,
            "player": request.player_id,
            "face": request.face,
            "name": name_tag(request.name),
            "holder": name_tag(names[number]),
        }
        for number, request in room.requests.items()
        if room.state.game and not request.declined
    ]


def _own_request(room: presence.Presence, viewer: Viewer) -> presence.SeatRequest | None:
    mine = (each for each in room.requests.values() if each.player_id == viewer.player_id)
    return next(mine, None) if room.state.game else None
