from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.players.identity import current_viewer
from games.tables.render.figures import portrait_of
from games.tables.render.scene import Scene
from games.tables.storage import store
from games.tables.wording.naming import shown_name
from gofish_site.keepsakes.collecting import brought_to


@require_safe
def arrivals(request: HttpRequest, token: str, number: str) -> HttpResponse:
    """What a finished game brought each person on this device. The ending fetches it."""
    state = store.load(token, int(number))
    brings = state.over and not state.abilities.is_supervised
    seats = state.seats_of(current_viewer(request)) if brings else ()
    arrived = [
        {
            "kind": kind,
            "name": shown_name(seat),
            "portrait": portrait_of(Scene.from_seat(state, seat).voice, seat.number),
        }
        for seat in seats
        if seat.player_id and state.game_id and (kind := brought_to(seat.player_id, state.game_id))
    ]
    if not arrived:
        return HttpResponse(status=204)
    return render(request, "keepsakes/_arrivals.html", {"arrived": arrived})
