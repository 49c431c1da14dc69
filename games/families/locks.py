"""Locking a family, in the order that `games.tables.operations.locks` gives. Use a transaction."""

from collections.abc import Collection

from django.core.exceptions import PermissionDenied

from games.families import events
from games.families.exceptions import OvertakenError
from games.families.models import MAKER_FIRST, Claim, Family, FamilyTable, Member, Removal
from games.families.places import has_powers
from games.families.scores.models import RunningTotal
from games.players.models import Player
from games.tables.operations.commit import lock_tables
from games.tables.operations.locks import Groups


def lock(family: Family) -> None:
    """With its tables. Raises OvertakenError if it has gone, or its link has been replaced.

    It leaves the key free, since a game's last move adds to the score while it holds the table.
    Every change takes this lock, so it is also where the family's open pages are told.
    """
    same_link = Family.objects.select_for_update(no_key=True).filter(token=family.token)
    try:
        family.refresh_from_db(from_queryset=same_link)
    except Family.DoesNotExist:
        raise OvertakenError from None
    lock_tables(pk__in=family.tables.values("table"))
    events.announce(family.pk)


def lock_for(you: Member, *, as_maker: bool = False) -> Family:
    """Their family, if they are still in it. Raises OvertakenError and PermissionDenied."""
    lock(family := you.family)
    places = list(family.members.order_by(*MAKER_FIRST).values_list("pk", "player"))
    if (you.pk, you.player_id) not in places:
        raise OvertakenError
    if as_maker and not has_powers(you, places[0][0]):
        raise PermissionDenied
    return family


def lock_people(*keys: int) -> None:
    """Raises Player.DoesNotExist if one has been erased or merged."""
    rows = Player.objects.select_for_update(no_key=True).filter(pk__in=keys).order_by("pk")
    if len(rows.values_list("pk")) < len(set(keys)):
        raise Player.DoesNotExist


def families_of(players: Collection[int]) -> Groups:
    """Every family that knows of them, as a member, a guest or anything else."""
    keys = Member.objects.filter(player__in=players).values("family")
    keys = keys.union(
        Claim.objects.filter(player__in=players).values("family"),
        Removal.objects.filter(player__in=players).values("family"),
        RunningTotal.objects.filter(player__in=players).values("family"),
        FamilyTable.objects.filter(table__games__seats__player__in=players).values("family"),
    )
    tables = FamilyTable.objects.filter(family__in=keys).values("table")
    return Groups(Family.objects.filter(pk__in=keys), tables)
