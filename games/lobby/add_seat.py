"""Seating another person on a device that already has a seat at a friends' table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.lobby.chooser import Chooser
from games.lobby.guests import friends_table
from games.lobby.seat_requests import ask_on_behalf, ask_to_be_someone, seat_wanted, seating_mark
from games.players.household import CannotAddError
from games.players.identity import current_viewer
from games.tables.links import table_url
from games.tables.live import presence
from games.tables.play import seating
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.wording.naming import shown_name
from games.tables.wording.refusals import sentence_for


@require_http_methods(["GET", "HEAD", "POST"])
def add_seat(request: HttpRequest, token: str) -> HttpResponse:
    """Once the cards are dealt, the newcomer asks for a seat as anyone else would."""
    state = friends_table(token)
    if not (own := state.seats_of(current_viewer(request))):
        return redirect(table_url(state))
    chooser, complaint = Chooser(request, state.seats, sent=request.method == "POST"), ""
    try:
        if ask_to_be_someone(request, state):
            return redirect(table_url(state))
        if chooser.is_valid():
            number = seat_wanted(request, state) if "target" in request.POST else None
            if number is None and not seating.has_room(state):
                raise RefusedError(Refusal.NO_ROOM)
            ask_on_behalf(request, state, chooser.choose(), number)
            hosting = presence.presence_at(state).host in own
            if not (state.game or hosting or seating.open_seats(state)):
                messages.info(request, _("Every seat is taken, so we have asked the host."))
            return redirect(table_url(state))
    except RefusedError as error:
        complaint = sentence_for(error.reason)
    except CannotAddError as error:
        complaint = str(error)
    seats = [
        {
            "number": seat.number,
            "name": shown_name(seat),
            "face": seat.face,
            "computer": seat.is_computer,
        }
        for seat in state.seats
        if state.game and not state.over and seat not in own
    ]
    context = {
        "chooser": chooser,
        "seats": seats,
        "room": seating.has_room(state),
        "seating": seating_mark(state),
        "complaint": complaint,
        "token": token,
        "back": table_url(state),
    }
    return render(request, "lobby/add_seat.html", context, status=400 if chooser.is_bound else 200)
