"""A family's condition on who may open its tables."""

from django.db.models import F
from django.utils.translation import gettext_lazy

from games.families.models import Member, Removal
from games.families.places import families_at
from games.tables.access import Visit
from games.tables.models import Seat

ADVICE = gettext_lazy("It belongs to a family, and only its members can open it now.")


def shut_out(visits: list[Visit]) -> list[Visit]:
    """Those whom the family removed, and strangers at a table that it has closed.

    It takes one query if no table is a family's, and at most five for any number of visits.
    """
    rows = families_at({visit.token for visit in visits})
    family_at = {token: family for token, family, _closed in rows}
    closed = {token for token, _family, is_closed in rows if is_closed}

    def known_to_family(model: type[Member | Removal], among: set[Visit]) -> set[Visit]:
        pairs = set(
            model.objects.filter(player__in=_players(among)).values_list("family", "player")
        )
        return {v for v in among if any((family_at[v.token], p) in pairs for p in v.viewer.players)}

    outsiders = {visit for visit in visits if visit.token in family_at}
    if not outsiders or not (outsiders := outsiders - known_to_family(Member, outsiders)):
        return []
    at_closed = {visit for visit in outsiders if visit.token in closed}
    # A guest keeps the games that they have played.
    shut = known_to_family(Removal, outsiders) | (at_closed - _with_a_seat(at_closed))
    # Removal takes a seat away, so one still held is a guest's who shares a device or an account.
    return list(shut - _with_a_seat(shut, game__table__game=F("game"), left=False))


def _with_a_seat(visits: set[Visit], **only: object) -> set[Visit]:
    tokens = {visit.token for visit in visits}
    seats = Seat.objects.filter(player__in=_players(visits), game__table__token__in=tokens, **only)
    pairs = set(seats.values_list("game__table__token", "player"))
    return {v for v in visits if any((v.token, player) in pairs for player in v.viewer.players)}


def _players(visits: set[Visit]) -> set[int]:
    return {player for visit in visits for player in visit.viewer.players}
