"""Keeps a family's tables from those whom it has shut out. The tables know nothing of it."""

import re
from collections.abc import Callable, Collection
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseFailure
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from games.players.identity import current_viewer, viewer_for_cookie
from games.tables.live.threads import in_worker
from games.tables.models import Seat
from gofish_site import errors
from gofish_site.families.models import FamilyTable, Member, Removal

AT_A_TABLE = re.compile(r"/t/([A-Za-z0-9_-]{1,32})/")


def is_shut(path: str, players_here: Callable[[], Collection[int]]) -> bool:
    """A table that is no family's costs one query, and the session is not read for it."""
    if not (address := AT_A_TABLE.match(path)):
        return False
    kept = FamilyTable.objects.filter(table__token=address[1])
    for family, table, closed in kept.values_list("family", "table", "closed"):
        players = list(players_here())
        if Member.objects.filter(family=family, player__in=players).exists():
            return False
        if Removal.objects.filter(family=family, player__in=players).exists():
            return True
        # A guest keeps the games that they have played.
        return closed and not Seat.objects.filter(game__table=table, player__in=players).exists()
    return False


class TableGateMiddleware(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_view: Any) -> HttpResponse | None:
        try:
            shut = is_shut(request.path_info, lambda: current_viewer(request).players)
        except DatabaseFailure as error:
            return errors.logged(errors.unavailable(request), f"The database failed: {error}")
        if not shut:
            return None
        advice = _("It belongs to a family, and only its members can open it now.")
        return errors.apology(404, _("This table is closed"), advice)


class SocketGate:
    """Goes inside Channels' `CookieMiddleware`."""

    def __init__(self, inner: Any) -> None:
        self.inner = inner

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        cookie = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        try:
            shut = await in_worker(
                lambda: is_shut(scope["path"], lambda: viewer_for_cookie(cookie).players)
            )
        except DatabaseFailure:
            # The browser falls back on polling, which reports the fault.
            shut = True
        if shut:
            await receive()
            await send({"type": "websocket.close"})
        else:
            await self.inner(scope, receive, send)
