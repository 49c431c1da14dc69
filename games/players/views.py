from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.players.forms import save_preferences
from games.players.identity import ensure_player, player_here, ward_here
from games.players.pace_names import PACE_NAMES
from games.players.preferences import TABLE_SWITCHES, TIPS, Preferences


def wants_json(request: HttpRequest) -> bool:
    return request.headers.get("Accept") == "application/json"


def next_page(request: HttpRequest, default: str = "/") -> str:
    """The page named by `next`, provided that it is on this site."""
    address = request.POST.get("next") or request.GET.get("next", "")
    safe = address.startswith("/") and address.isprintable()
    return address if safe and url_has_allowed_host_and_scheme(address, None) else default


def page_asked_for(request: HttpRequest) -> str:
    """Where to come back to. An address that was posted to may not open by itself."""
    return request.get_full_path() if request.method == "GET" else "/"


def player_gone(request: HttpRequest) -> HttpResponse:
    note = _("That player is no longer on this device.")
    if wants_json(request):
        return JsonResponse({"refusal": note}, status=409)
    messages.info(request, note)
    return redirect("home")


@require_http_methods(["GET", "HEAD", "POST"])
def settings_panel(request: HttpRequest) -> HttpResponse:
    """`player` names whose settings these are, if not the present player's."""
    key = request.POST.get("player", request.GET.get("player"))
    if request.method == "POST" and wants_json(request) and (ward := ward_here(request, key)):
        switched = {name: request.POST[name] for name in TABLE_SWITCHES if name in request.POST}
        return JsonResponse(save_preferences(ward, switched).to_json())
    player = player_here(request, key)
    if key and not player:
        return player_gone(request)
    if request.method == "POST":
        preferences = save_preferences(player or ensure_player(request), request.POST)
        if wants_json(request):
            return JsonResponse(preferences.to_json())
        return redirect(next_page(request))
    context = {
        "whose": player,
        "preferences": Preferences.from_json(player.preferences if player else None),
        "paces": PACE_NAMES,
        "back": next_page(request),
    }
    return render(request, "players/settings.html", context)


@require_POST
def tip_seen(request: HttpRequest) -> HttpResponse:
    key = request.POST.get("player")
    if player := ward_here(request, key) or player_here(request, key):
        seen = {*player.tips_seen, *request.POST.get("tips", "").split()}
        player.tips_seen = [tip for tip in TIPS if tip in seen]
        player.save(update_fields=["tips_seen"])
    return JsonResponse({})
