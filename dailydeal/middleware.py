from collections.abc import Callable
from typing import Any

from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from dailydeal import scoring
from games.players.identity import players_here

PAGES_THAT_NAME_GAMES = ("home", "me", "table")


class LapseMiddleware(MiddlewareMixin):
    """A try whose day has closed is called practice before any page can offer it to its player."""

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *_: Any) -> None:
        page = request.resolver_match.url_name if request.resolver_match else None
        if page in PAGES_THAT_NAME_GAMES:
            for player in players_here(request):
                scoring.lapse_overdue(player)
