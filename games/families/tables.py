"""What a change to a family does to its tables. Call these with the family locked."""

from django.db.models import QuerySet
from django.urls import reverse

from games.families.models import Family
from games.tables import access
from games.tables.models import Table
from games.tables.operations import titles
from games.tables.operations.commit import announce

MOST_IN_USE = 8
"""Enough for every member to play at once."""


def tables_of(family: Family) -> QuerySet[Table]:
    return Table.objects.filter(family_table__family=family, game__isnull=False)


def show_title(family: Family) -> None:
    titles.set_title(tables_of(family), **family.table_title)
    _announce(family)


def close_all(family: Family) -> None:
    """Their links can no longer be trusted. A game is played out, and the next is elsewhere."""
    still_open = tables_of(family).filter(family_table__closed=False)
    for token in still_open.values_list("token", flat=True):
        titles.set_results_url(
            Table.objects.filter(token=token), reverse("keep-table", args=[token])
        )
    family.tables.update(closed=True)
    recheck_sockets(family)
    _announce(family)


def recheck_sockets(family: Family) -> None:
    """Somebody may have lost the right to a table that they have open."""
    access.recheck_sockets(family.tables.values_list("table", flat=True))


def _announce(family: Family) -> None:
    latest = tables_of(family).order_by("-changed_at", "-pk")
    for token in latest.values_list("token", flat=True)[:MOST_IN_USE]:
        announce(token)
