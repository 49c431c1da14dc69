"""The language of each request, and the picker that changes it."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.players.forms import save_preferences
from games.players.identity import player_here, players_here
from games.players.language_names import LANGUAGES
from games.players.languages import device_language, pick_for_device
from games.players.models import Player
from games.players.preferences import Preferences
from games.players.views import next_page, player_gone
from games.tables.access import viewer_at
from games.tables.operations.commit import announce
from games.tables.play import sharing
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.storage import bulk, store


def language_for(request: HttpRequest) -> str:
    """A page's script names the page's own language, so that nothing it fetches is in another."""
    if (asked := request.headers.get("Page-Language", "").lower()) in LANGUAGES:
        return asked
    reader = reader_of(request)
    chosen = reader and Preferences.from_json(reader.preferences).language
    return chosen or device_language(request)


def reader_of(request: HttpRequest) -> Player | None:
    """The present player, except at a table where several people share this device."""
    if "_reader" not in vars(request):
        known = request.session.session_key is not None
        key = _holder(request) if known and len(players_here(request)) > 1 else None
        vars(request)["_reader"] = player_here(request, key) if known else None
    reader: Player | None = vars(request)["_reader"]
    return reader


@require_POST
def pick(request: HttpRequest) -> HttpResponse:
    """It stores no player. Unless others play here, it is also the whole device's choice."""
    key, language = request.POST.get("player"), request.POST.get("language", "")
    player = player_here(request, key)
    if key and not player:
        return player_gone(request)
    response = redirect(next_page(request))
    if language not in LANGUAGES:
        messages.info(request, _("Please pick one of the languages shown."))
        return response
    if player:
        save_preferences(player, {"language": language})
        for token in bulk.latest_tokens(bulk.present_seats(player)):
            announce(token)
    if len(players_here(request)) < 2:
        pick_for_device(response, language)
    return response


def _holder(request: HttpRequest) -> str | None:
    """The key of whoever a table's page is for: its holder, or the seat that a look back names."""
    if not request.path_info.startswith("/t/"):
        return None
    with suppress(Resolver404, NoSuchTableError, UnreadableGameError):
        named = resolve(request.path_info).kwargs
        viewer = viewer_at(request, named["token"])
        if "number" in named:
            seats = store.load(named["token"], int(named["number"])).seats_of(viewer)
            seat = next((each for each in seats if str(each.number) == named.get("seat")), None)
        else:
            state = store.load(named["token"])
            seat = sharing.in_charge(state, viewer) if state.game else None
        return str(seat.player_id) if seat and seat.player_id not in viewer.borrowed else None
    return None
