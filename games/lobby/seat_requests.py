"""Asking for a seat: for someone who is late, was removed, or is back in another browser."""

from typing import Any
from zlib import crc32

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.lobby.chooser import Chooser
from games.lobby.guests import friends_table
from games.players import limits
from games.players.household import CannotAddError, switch_to
from games.players.identity import current_device, current_viewer, ensure_player
from games.players.models import Player
from games.tables.links import table_url
from games.tables.live import presence
from games.tables.operations import locks, requests, reseating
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
    sent = request.method == "POST"
    chooser, complaint = Chooser(request, state.seats, sent=sent), ""
    chosen = (request.POST if sent else request.GET).get("target", "")
    try:
        if ask_to_be_someone(request, state):
            return redirect(table_url(state))
        if chooser.is_valid():
            number = seat_wanted(request, state)
            switch_to(request, player := chooser.choose())
            ask_on_behalf(request, state, player, number)
            return redirect(table_url(state))
    except CannotAddError as error:
        complaint = str(error)
    except RefusedError as error:
        complaint, chosen = sentence_for(error.reason), ""

    def choice(seat: SeatState) -> dict[str, Any]:
        return {"number": seat.number, "name": shown_name(seat), "face": seat.face} | {
            "chosen": chosen == str(seat.number)
        }

    here = presence.presence_at(state)
    context = {
        "chooser": chooser,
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
    return render(request, "lobby/ask_for_seat.html", context, status=400 if sent else 200)


def ask_to_be_someone(request: HttpRequest, state: TableState) -> bool:
    """Whether the form said "I am" one of the table's people. Raises RefusedError.

    Whoever asks is nobody new, so the form's name and animal are left unread.
    """
    number = Message.from_fields(request.POST).target
    if not any(seat.number == number and not seat.is_computer for seat in state.seats):
        return False
    number = seat_wanted(request, state)
    ask_on_behalf(request, state, ensure_player(request), number)
    return True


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
    request: HttpRequest, state: TableState, player: Player, number: int | None
) -> None:
    """In the lobby an open seat needs no asking, and the host may add one."""
    viewer, here = current_viewer(request), presence.presence_at(state)
    limits.MOVES.spend(viewer.counted_as)
    # By key, since adding a player has put the epochs in `state` out of date.
    own = [seat for seat in state.seats if seat.player_id in viewer.players]
    # Typing another name is no way back for someone who was removed.
    suspects = [player.pk] if own else viewer.players
    removed = any(here.outsiders.losses.get(key) is Loss.REMOVED for key in suspects)
    squeeze = here.host in own and not state.game
    device = current_device(request)
    with locks.admitted(state.token, viewer):
        if number is None and (squeeze or seating.open_seats(state)) and not removed:
            reseating.sit(state.token, player, squeeze=squeeze)
        else:
            requests.ask(state.token, player, number, device=device, needs_a_yes=removed)


def seating_mark(state: TableState) -> str:
    """A seat's number means what the form showed only while this is the same."""
    return f"{crc32(repr([(seat.number, seat.player_id) for seat in state.seats]).encode()):x}"
