"""Keepsakes are handed out when a pond or an ending is shown, so that no move waits for them."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, Max, Min, OuterRef, QuerySet

from games.packs.pack import STANDARD
from games.players.models import Player
from games.tables.models import Seat
from gofish_site.keepsakes.kinds import GROWN, KINDS, Kind, brought_by
from gofish_site.keepsakes.models import Keepsake


def collect(player_id: int) -> None:
    """One keepsake for each finished game that has brought none yet, however long ago it was."""
    if not _unrewarded(player_id).exists():
        return
    with transaction.atomic():
        # Another tab, a merge or an erasure finishes first.
        if not Player.objects.select_for_update().filter(pk=player_id).exists():
            return
        owned, new = owned_by(player_id), []
        seats = _unrewarded(player_id).order_by("game__finished_at", "game")
        for game_id, number in list(seats.values_list("game", "number")):
            # Reading a game's books is the slow part, and matters only until all are caught.
            wants_more = not all(owned[kind.key] for kind in GROWN.values())
            kind = brought_by(_caught(game_id, number) if wants_more else (), owned)
            owned[kind.key] += 1
            new.append(Keepsake(player_id=player_id, game_id=game_id, kind=kind.key))
        Keepsake.objects.bulk_create(new)


def owned_by(player_id: int) -> Counter[str]:
    """How many of each kind: the latest arrival, the first ever, and then back from the latest."""
    kinds = Keepsake.objects.filter(player=player_id).values("kind")
    counted = kinds.annotate(count=Count("pk"), first=Min("pk"), last=Max("pk")).order_by("-first")
    latest = max((row["last"] for row in counted), default=None)
    oldest = min((row["first"] for row in counted), default=None)
    rows = sorted(counted, key=lambda row: (row["last"] != latest, row["first"] != oldest))
    return Counter({row["kind"]: row["count"] for row in rows})


def brought_to(player_id: int, game_id: int) -> Kind | None:
    collect(player_id)
    found = Keepsake.objects.filter(player=player_id, game_id=game_id).first()
    return KINDS[found.kind] if found else None


def _unrewarded(player_id: int) -> QuerySet[Seat]:
    given = Keepsake.objects.filter(player=player_id, game_id=OuterRef("game"))
    return Seat.real().filter(~Exists(given), player=player_id, books__isnull=False)


def _caught(game_id: int, number: int) -> Iterable[str]:
    """A pack's books are not creatures, and a damaged game has none."""
    seat = Seat.objects.filter(game=game_id, number=number, game__pack__in=STANDARD)
    books: Any = seat.values_list("game__snapshot__books", flat=True).first()
    try:
        return list(books[number].split())
    except (LookupError, TypeError, AttributeError):
        return ()
