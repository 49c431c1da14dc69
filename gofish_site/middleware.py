from contextlib import suppress
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, Error
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRefresh

from games.players.household import switch_to
from games.players.identity import current_player, lost_its_player, player_here
from games.players.languages import device_language
from games.players.limits import LimitError
from games.players.views import player_gone
from games.tables.access import TableClosedError
from games.tables.play.refusals import NoSuchTableError, UnreadableGameError
from games.tables.play.secrecy import CurtainError, SealedGameError
from games.tables.views.curtain import curtain_page
from games.tables.wording.regions import region_from
from gofish_site import errors
from gofish_site.cookies import Handler
from gofish_site.languages import language_for


def never_store_pages(get_response: Handler) -> Handler:
    """Pages are personal and go stale with every move, so the Back button must fetch them anew."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "private, no-store")
        return response

    return middleware


def in_readers_language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        with (
            translation.override(device_language(request), deactivate=True),
            region_from(request.headers.get("Accept-Language", "")),
        ):
            try:
                translation.activate(language_for(request))
            except errors.DATABASE_FAILURES as error:
                return errors.unavailable(request, error)
            return get_response(request)

    return middleware


class DrawnForMiddleware(MiddlewareMixin):
    """A page drawn for one player never acts for another, picked since or still to be made."""

    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        key = request.POST.get("drawn_for", request.headers.get("Drawn-For"))
        if key is None:
            return None
        drawn = player_here(request, key)
        if drawn == current_player(request) and (drawn or not key):
            return None
        if request.method != "POST":
            return HttpResponseClientRefresh()
        if not drawn:
            return player_gone(request)
        if "switch_back" in request.POST:
            switch_to(request, drawn)
            return None
        context = {"drawn": drawn, "fields": list(request.POST.lists())}
        return render(request, "players/which.html", context, status=409)


class ApologiseMiddleware(MiddlewareMixin):
    """Turns the failures that any view can meet into a page that says what to do next."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        match error:
            case _ if isinstance(error, errors.DATABASE_FAILURES):
                return errors.unavailable(request, error)
            case DatabaseError() | ObjectDoesNotExist() | NoSuchTableError() if _overtaken(request):
                return errors.overtaken(request)
            case CurtainError():
                return curtain_page(request, error)
            case SealedGameError():
                return errors.sealed(request, error.results_url)
            case TableClosedError():
                return errors.table_closed(request, str(error.advice))
            case NoSuchTableError():
                return errors.not_found(request, error)
            case LimitError():
                return errors.too_many(request, error)
            case UnreadableGameError():
                return errors.logged(errors.unreadable_game(request), str(error))
        return None


def _overtaken(request: HttpRequest) -> bool:
    """If the database cannot say, the first error stands."""
    with suppress(Error):
        return lost_its_player(request)
    return False
