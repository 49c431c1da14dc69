from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from games.players.identity import current_viewer
from games.tables.play.secrecy import require_may_see
from games.tables.render.missed import missed_by
from games.tables.storage import store


@require_POST
def missed(request: HttpRequest, token: str) -> HttpResponse:
    """For a page that was hidden. It knows whether turns went by unwatched."""
    turns = request.POST.get("turns") == "1"
    state, viewer = store.load(token), current_viewer(request)
    require_may_see(state, viewer)
    return JsonResponse({"missed": missed_by(state, viewer, turns=turns)})
