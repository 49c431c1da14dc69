"""Seating another person on a device that already has a seat at a friends' table."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.lobby.guests import friends_table
from games.lobby.seat_requests import ask_on_behalf, seat_wanted, seating_mark
from games.players.forms import NameField, save_preferences
from games.players.household import CannotAddError, add_player, player_named
from games.players.identity import current_viewer, players_here
from games.players.models import Player
from games.players.ready_made import animals_to_give
from games.tables.links import table_url
from games.tables.live import presence
from games.tables.play import seating
from games.tables.play.refusals import Refusal, RefusedError
from games.tables.play.state import TableState
from games.tables.wording.naming import shown_name
from games.tables.wording.refusals import sentence_for


@require_http_methods(["GET", "HEAD", "POST"])
def add_seat(request: HttpRequest, token: str) -> HttpResponse:
    """Once the cards are dealt, the newcomer asks for a seat as anyone else would."""
    state = friends_table(token)
    if not (own := state.seats_of(current_viewer(request))):
        return redirect(table_url(state))
    complaint = ""
    if request.method == "POST":
        try:
            number = seat_wanted(request, state) if "target" in request.POST else None
            if number is None and not seating.has_room(state):
                raise RefusedError(Refusal.NO_ROOM)
            hosting = presence.presence_at(state).host in own
            ask_on_behalf(state, _person(request, state), number, hosting=hosting)
            if not (state.game or hosting or seating.open_seats(state)):
                messages.info(request, _("Every seat is taken, so we have asked the host."))
            return redirect(table_url(state))
        except RefusedError as error:
            complaint = sentence_for(error.reason)
        except forms.ValidationError as error:
            complaint = error.messages[0]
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
        "housemates": housemates_to_seat(request, state),
        "seats": seats,
        "room": seating.has_room(state),
        "seating": seating_mark(state),
        "typed": request.POST.get("name", ""),
        "complaint": complaint,
        "token": token,
        "back": table_url(state),
    }
    return render(request, "lobby/add_seat.html", context, status=400 if complaint else 200)


def housemates_to_seat(request: HttpRequest, state: TableState) -> list[dict[str, Any]]:
    return [
        {"key": player.pk, "name": player.name, "face": player.animal}
        for player in players_here(request)
        if not state.seat_of_player(player.pk)
    ]


def _person(request: HttpRequest, state: TableState) -> Player:
    known = players_here(request)
    if picked := next((each for each in known if str(each.pk) == request.POST.get("player")), None):
        return picked
    if not (name := NameField(required=False).clean(request.POST.get("name"))):
        raise forms.ValidationError(_("Please type their name."))
    taken = {seat.face for seat in state.seats} | {each.animal for each in known}
    animal = next((animal for animal in animals_to_give() if animal not in taken), "")
    player = player_named(known, name) or add_player(request, name, animal)
    if request.POST.get("needs_pictures"):
        save_preferences(player, {"pictures": "1"})
    return player
