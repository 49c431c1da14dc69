"""Asking for a seat: for someone who is late, was removed, or is back in another browser."""

from typing import Any
from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.lobby.guests import friends_table, introduced, name_form
from games.players import limits
from games.players.forms import NameForm
from games.players.identity import current_viewer, player_to_be
from games.players.models import Player
from games.players.viewer import Viewer
from games.tables.links import table_url
from games.tables.live import presence
from games.tables.operations import requests, reseating
from games.tables.play import seating
from games.tables.play.protocol import Message
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.requests import Loss
from games.tables.play.state import SeatState, TableState
from games.tables.wording.naming import shown_name
from games.tables.wording.refusals import sentence_for

JOIN = "next"
"""The `target` that asks for no seat in particular."""


@require_http_methods(["GET", "HEAD", "POST"])
def ask_for_seat(request: HttpRequest, token: str) -> HttpResponse:
    state = friends_table(token)
    if state.seats_of(current_viewer(request)):
        return redirect(table_url(state))
    names, complaint, chosen = name_form(request, state), "", request.GET.get("target", "")
    if request.method == "POST":
        names, chosen = (
            NameForm(player_to_be(request), request.POST),
            request.POST.get("target", ""),
        )
        try:
            if names.is_valid():
                number = seat_wanted(request, state)
                ask_on_behalf(state, introduced(request, names), number)
                return redirect(table_url(state))
        except RefusedError as error:
            complaint, chosen = sentence_for(error.reason), ""

    def choice(seat: SeatState) -> dict[str, Any]:
        return {"number": seat.number, "name": shown_name(seat), "face": seat.face} | {
            "chosen": chosen == str(seat.number)
        }

    here = presence.presence_at(state)
    context = {
        "names": names,
        "complaint": complaint,
        "people": [choice(seat) for seat in state.people],
        "computers": [choice(seat) for seat in state.seats if seat.is_computer and not state.over],
        "room": seating.has_room(state),
        "joining": chosen == JOIN,
        "dealt": state.game is not None,
        "deserted": here.deserted,
        "seating": seating_mark(state),
        "token": token,
        "back": table_url(state),
    }
    return render(
        request, "lobby/ask_for_seat.html", context, status=400 if names.is_bound else 200
    )


def seat_wanted(request: HttpRequest, state: TableState) -> int | None:
    """None for no seat in particular. Raises RefusedError."""
    number = Message.from_fields(request.POST).target
    if number is None and request.POST.get("target") != JOIN:
        raise RefusedError(Refusal.NO_SEAT_CHOSEN)
    if number is not None and (
        number >= state.setup.seats
        or request.POST.get("seating") not in (None, seating_mark(state))
    ):
        raise RefusedError(Refusal.SEATS_CHANGED)
    return number


def ask_on_behalf(
    state: TableState, player: Player, number: int | None, *, hosting: bool = False
) -> None:
    """In the lobby an open seat needs no asking, and the host may add one."""
    limits.MOVES.spend(Viewer.of(player, player.with_housemates()).counted_as)
    removed = presence.presence_at(state).outsiders.losses.get(player.pk) is Loss.REMOVED
    squeeze = hosting and not state.game
    if number is None and (squeeze or seating.open_seats(state)) and not removed:
        reseating.sit(state.token, player, squeeze=squeeze)
    else:
        requests.ask(state.token, player, number)


def seating_mark(state: TableState) -> str:
    """A seat's number means what the form showed only while this is the same."""
    return f"{crc32(repr([(seat.number, seat.player_id) for seat in state.seats]).encode()):x}"
