"""What we learnt, and the first taps that tablets send for it."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from games.classes.learnt import first_taps
from games.groups.forms import posted_key
from games.players import limits
from games.players.identity import current_viewer


@require_POST
def first_tap(request: HttpRequest, token: str) -> HttpResponse:
    viewer = current_viewer(request)
    limits.Meter(viewer.counted_as if viewer.player_id else None).spend(limits.MOVES)
    game, step = posted_key(request, "game"), posted_key(request, "step")
    kept = first_taps.record(token, game, viewer, step, request.POST.get("card", ""))
    return JsonResponse({"kept": kept})
