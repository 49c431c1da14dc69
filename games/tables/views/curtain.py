"""The page that stands before a game which may not be the reader's, and the tap that opens it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from games.players.household import switch_to
from games.players.identity import borrowed_here, current_viewer, note_sharing, players_here
from games.players.views import next_page, wants_json
from games.tables.links import table_url
from games.tables.play.secrecy import CurtainError, has_lost_company
from games.tables.render.drawing import draw
from games.tables.render.parts import Curtain
from games.tables.render.scene import Scene
from games.tables.storage import store
from games.tables.views import extensions
from games.tables.wording.naming import shown_name
from games.tables.wording.reading import read_by


def curtain_page(request: HttpRequest, error: CurtainError) -> HttpResponse:
    """It has nothing of the game, and no socket to it. An open page loads it afresh."""
    state, seat = error.state, error.seat
    if wants_json(request):
        return JsonResponse({}, status=403)
    if "HX-Request" in request.headers:
        return HttpResponseClientRefresh()
    if request.method == "POST":
        return redirect(table_url(state))
    context = {
        "token": state.token,
        "version": state.version,
        "seated": True,
        "owner": {"player": seat.player_id, "name": shown_name(seat)},
        "next": request.get_full_path(),
        "people": [*players_here(request), *borrowed_here(request)],
        "may_join": state.abilities.takes_guests,
    }
    viewer, page = current_viewer(request), extensions.pages.get(state.options.kind, render)
    if not has_lost_company(state, viewer):
        return page(request, "tables/whose_game.html", context)
    with read_by(state, viewer):
        context |= {
            "curtain": draw(Curtain(Scene.from_seat(state, None).voice, seat.number)),
            "seats": state.seats,
            "start": {"preferences": seat.preferences.to_json()},
        }
        return page(request, "tables/last_curtain.html", context)


@require_POST
def confirm_player(request: HttpRequest, token: str) -> HttpResponse:
    """Whoever tapped their face is the present player from now on."""
    state = store.load(token)
    viewer = current_viewer(request)
    people = {str(each.pk): each for each in (*players_here(request), *borrowed_here(request))}
    player = people.get(request.POST.get("player", str(viewer.player_id)))
    holder = state.seat_of(viewer)
    # An old page may show the face of someone whose seat has gone since.
    if player and holder and holder.player_id == player.pk:
        note_sharing(request, state.id, len(state.seats_of(viewer)))
        switch_to(request, player)
    return redirect(next_page(request, table_url(state)))
