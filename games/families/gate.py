"""Keeps a family's tables from those whom it has shut out. The tables know nothing of it."""

import re
from collections.abc import Callable, Collection
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseFailure
from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from games.families.models import FamilyTable, Member, Removal
from games.families.tables import RECHECK
from games.players.identity import current_viewer, viewer_for_cookie
from games.tables.live import broadcast
from games.tables.live.batches import Batcher
from games.tables.live.threads import in_worker
from games.tables.models import Seat
from games.tables.storage import store
from games.tables.views.consumer import TRY_AGAIN, TableConsumer
from gofish_site import errors

AT_A_TABLE = re.compile(r"/t/([A-Za-z0-9_-]{1,32})/")


def is_shut(path: str, players_here: Callable[[], Collection[int]]) -> bool:
    address = AT_A_TABLE.match(path)
    return bool(address and shut_among([address[1]], players_here))


def shut_among(tokens: Collection[str], players_here: Callable[[], Collection[int]]) -> set[str]:
    """Tables that are no family's cost one query, and the session is not read for them."""
    kept = FamilyTable.objects.filter(table__token__in=tokens)
    if not (rows := list(kept.values_list("table__token", "family", "closed"))):
        return set()
    theirs = {"player__in": list(players_here())}
    member_of = set(Member.objects.filter(**theirs).values_list("family", flat=True))
    if not (rows := [row for row in rows if row[1] not in member_of]):
        return set()
    removed_from = set(Removal.objects.filter(**theirs).values_list("family", flat=True))
    shut = {token for token, family, _closed in rows if family in removed_from}
    closed = {token for token, _family, closed in rows if closed}
    # A guest keeps the games that they have played.
    played = Seat.objects.filter(**theirs).values_list("game__table__token", flat=True)
    shut |= closed - set(played.filter(game__table__token__in=closed))
    # Removal takes a seat away, so one still held is a guest's who shares a device or an account.
    held = played.filter(game__table__token__in=shut, game__table__game=F("game"), left=False)
    return shut - set(held)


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


def _kept_by_families(tokens: list[str]) -> list[bool]:
    wanted = filter(store.TOKEN.fullmatch, tokens)
    kept = FamilyTable.objects.filter(table__token__in=list(wanted))
    found = set(kept.values_list("table__token", flat=True))
    return [token in found for token in tokens]


_is_a_familys = Batcher(_kept_by_families, pause_for_each=0).submit


class GatedConsumer(TableConsumer):
    """A table's socket, which is looked at as it opens and whenever its family loses someone."""

    async def connect(self) -> None:
        if await self._is_shut():
            await self.close()
        else:
            await super().connect()

    async def presence_changed(self, event: broadcast.Event) -> None:
        if event.get(RECHECK) and await self._is_shut():
            await self.close(TRY_AGAIN)
        else:
            await super().presence_changed(event)

    async def _is_shut(self) -> bool:
        scope: Any = self.scope
        cookie = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        return await _is_a_familys(scope["url_route"]["kwargs"]["token"]) and await in_worker(
            lambda: is_shut(scope["path"], lambda: viewer_for_cookie(cookie).players)
        )
