"""The pages that belong to no app."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.utils.translation import activate
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.lobby.chooser import is_newcomer
from games.players.forms import NameForm
from games.players.identity import (
    ensure_player,
    player_to_be,
)
from games.players.language_names import LANGUAGES
from games.players.languages import active_language, direction_of, tag_of
from games.players.views import next_page
from games.tables import access
from games.tables.operations.commit import show_new_name
from games.tables.play.state import Setup
from games.tables.storage import store
from games.tables.views import extensions
from games.tables.wording.rules import rules_described


@require_http_methods(["GET", "HEAD", "POST"])
def your_name(request: HttpRequest) -> HttpResponse:
    names = NameForm(player_to_be(request), request.POST if request.method == "POST" else None)
    if names.is_valid():
        player = ensure_player(request)
        names.save(player)
        show_new_name(player)
        return redirect(next_page(request))
    context = {"names": names, "back": next_page(request), "is_newcomer": is_newcomer(request)}
    return render(request, "players/name.html", context, status=400 if names.errors else 200)


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    """The classic rules, or with `?table=` those in force at that table."""
    setup, seated, page = Setup(), False, None
    if token := request.GET.get("table"):
        viewer = access.viewer_at(request, token)
        access.check(token, viewer)
        state = store.load(token)
        setup, seated = state.setup, bool(state.seats_of(viewer))
        page = extensions.pages.get(state.options.kind)
    rules = setup.rules
    context = {
        "rules": rules,
        "token": token,
        "seated": seated,
        "house_rules": rules_described(rules, setup.pack),
        "pack": setup.pack,
        "small_table_hand": rules.hand_size(2),
        "large_table_hand": rules.hand_size(4),
        "majority": rules.total_books // 2 + 1,
    }
    return (page or render)(request, "site/how_to_play.html", context)


@require_safe
def find_games(request: HttpRequest) -> HttpResponse:
    """For a home-screen app. Games are kept by address, so it gives the one that was opened."""
    address = urlsplit(settings.PUBLIC_URL).netloc or request.get_host()
    return render(request, "site/find_games.html", {"address": address})


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """Browsers fetch it without cookies, so its address names the language."""
    if request.GET.get("language") in LANGUAGES:
        activate(request.GET["language"])
    icons = [
        {"src": static(f"art/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    content = {
        # Translators: The site's and the game's name. Use the name that families know it by.
        "name": _("Go Fish"),
        "lang": tag_of(active_language()),
        "dir": direction_of(active_language()),
        "short_name": _("Go Fish"),
        "id": "/",
        "scope": "/",
        "start_url": "/",
        # An iOS app has cookies of its own. Before iOS 26, this keeps an icon with Safari's games.
        "display": "browser",
        "background_color": "#1C93AC",
        "theme_color": "#8FD5F3",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("art/icon-192.png"))
