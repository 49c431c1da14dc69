from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods, require_POST

from games.players.forms import save_preferences
from games.players.identity import current_player, ensure_player, preferences_of
from games.players.preferences import PACES, TIPS


def wants_json(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def next_page(request: HttpRequest, default: str = "/") -> str:
    """The page named by `next`, provided that it is on this site."""
    address = request.POST.get("next") or request.GET.get("next", "")
    safe = address.startswith("/") and address.isprintable()
    return address if safe and url_has_allowed_host_and_scheme(address, None) else default


@require_http_methods(["GET", "HEAD", "POST"])
def settings_panel(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        preferences = save_preferences(ensure_player(request), request.POST)
        if wants_json(request):
            return JsonResponse(preferences.to_json())
        return redirect(next_page(request))
    context = {"preferences": preferences_of(request), "paces": PACES, "back": next_page(request)}
    return render(request, "players/settings.html", context)


@require_POST
def tip_seen(request: HttpRequest) -> HttpResponse:
    if player := current_player(request):
        seen = {*player.tips_seen, *request.POST.get("tips", "").split()}
        player.tips_seen = [tip for tip in TIPS if tip in seen]
        player.save(update_fields=["tips_seen"])
    return JsonResponse({})
