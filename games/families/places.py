"""As which member a browser plays in a family, and who looks after it.

A `viewer` here is one with no loan applied, such as `viewer_anywhere` gives.
"""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.families.models import Family, Member
from games.players.devices import devices_of
from games.players.models import Access, Player
from games.players.sql import placeholders, select
from games.players.viewer import Viewer
from games.tables.access import scope_of_table

LOAN_HAS_POWERS_AFTER = timedelta(days=14)
ROLE_IS_FREE_AFTER = timedelta(days=30)


def scope_of(family_id: int) -> str:
    return f"family {family_id}"


def scopes_of_tables(tokens: Collection[str], members: Collection[int]) -> dict[str, str]:
    """For `access.add_scope`."""
    rows = families_at(tokens)
    for player in members:
        theirs = Member.objects.filter(player=player).values_list("family", flat=True)
        rows = [row for row in rows if row[1] in theirs]
    return {token: scope_of(key) for token, key, _closed in rows}


def families_at(tokens: Collection[str]) -> list[tuple[str, int, bool]]:
    """The token and family of each that is a family's, and whether the family has closed it."""
    statement = f"""
        SELECT t.token, k.family_id, k.closed FROM tables_table t
        JOIN families_familytable k ON k.table_id = t.id
        WHERE t.token IN ({placeholders(tokens)})
    """
    return select(statement, *tokens)


def loans_in(family: Family) -> QuerySet[Access]:
    """With those for one of its tables."""
    tokens = family.tables.values_list("table__token", flat=True)
    return Access.objects.filter(scope__in=[scope_of(family.pk), *map(scope_of_table, tokens)])


def playing_in(family_id: int, members: Collection[int], viewer: Viewer) -> int | None:
    """Which of these players the browser is there: whoever is picked, or else one on loan."""
    inside = viewer.within({scope_of(family_id)})
    candidates = (inside.player_id, viewer.player_id, *sorted(inside.borrowed))
    return next((key for key in candidates if key in members), None)


def places_of(viewer: Viewer) -> list[Member]:
    """The browser's one place in each of its families, in the order of joining."""
    if not (keys := {viewer.player_id, *(loan.player for loan in viewer.loans)} - {None}):
        return []
    found = list(Member.objects.filter(player__in=keys).select_related("family").order_by("pk"))

    def is_played(member: Member) -> bool:
        relatives = {each.player_id for each in found if each.family_id == member.family_id}
        return playing_in(member.family_id, relatives, viewer) == member.player_id

    return list(filter(is_played, found))


def place_in(family_id: int, viewer: Viewer) -> Member | None:
    return next((each for each in places_of(viewer) if each.family_id == family_id), None)


def has_powers(you: Member, maker: int) -> bool:
    """`maker` is the key of that member. A loan of them has none while they come themselves."""
    return you.pk == maker and (not you.is_on_loan or _away_for(you.player, LOAN_HAS_POWERS_AFTER))


def may_take_over(you: Member, maker: Member) -> bool:
    return you != maker and not you.is_on_loan and _away_for(maker.player, ROLE_IS_FREE_AFTER)


def _away_for(player: Player, spell: timedelta) -> bool:
    """From every device of their own. A loan may be in anybody's hands."""
    since = timezone.localdate() - spell
    if player.seen_on >= since:
        return False
    return not devices_of(player).filter(seen_on__gte=since).exists()
