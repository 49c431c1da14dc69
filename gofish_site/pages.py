"""The pages that belong to no app."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.rules import CLASSIC
from games.players.identity import current_player, preferences_of
from games.tables.forms import SetupForm
from games.tables.storage import store
from games.tables.storage.queries import games_waiting
from games.tables.wording.rules import rules_described


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    context = {
        "form": SetupForm.as_last_time(player),
        "preferences": preferences_of(request),
        "waiting": games_waiting(player, most=2) if player else [],
    }
    return render(request, "site/home.html", context)


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    """The classic rules, or with `?table=` those in force at that table."""
    token = request.GET.get("table")
    rules = store.load(token).setup.rules if token else CLASSIC
    context = {
        "rules": rules,
        "token": token,
        "house_rules": rules_described(rules),
        "small_table_hand": rules.hand_size(2),
        "large_table_hand": rules.hand_size(4),
        "majority": rules.total_books // 2 + 1,
    }
    return render(request, "site/how_to_play.html", context)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"art/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    content = {
        "name": _("Go Fish"),
        "start_url": "/",
        # A standalone iOS app has cookies of its own, so saved games would seem lost.
        "display": "browser",
        "background_color": "#1C93AC",
        "theme_color": "#8FD5F3",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("art/icon-192.png"))
