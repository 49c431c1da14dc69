"""What players would lose if they were erased."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Exists, OuterRef, Q

from games.classes.models import SchoolClass
from games.families.models import Member
from games.packs.models import OwnPack
from games.players.models import Player
from games.tables.models import Seat


def has_any() -> Q:
    """A teacher, or a pack's maker, may never have sat at a table."""
    player = OuterRef("pk")
    return Q(
        Exists(Seat.objects.filter(player=player))
        | Exists(Member.objects.filter(player=player))
        | Exists(OwnPack.objects.filter(maker=player))
        | Exists(SchoolClass.objects.filter(teacher=player))
    )


def warning_for(players: Sequence[Player]) -> dict[str, Any]:
    """The context of `accounts/_belongings.html`."""
    return {
        "classes": SchoolClass.objects.filter(teacher__in=players).order_by("pk"),
        "packs": OwnPack.objects.filter(maker__in=players).count(),
        "has_pond": Seat.real().filter(player__in=players, books__isnull=False).exists(),
    }
