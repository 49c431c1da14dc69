"""Deleting any number of tables, in transactions short enough for others to play through."""

import time

from django.db import transaction
from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Cast, Concat

from games.lobby.models import Code
from games.tables.models import Seat, Table
from games.tables.storage import bulk
from gofish_site.backends import connections

TABLES_AT_A_TIME = 100
ERASED = "~"
"""Begins the token of a table that only waits to be deleted. No address can hold it."""


def clear_away(tables: QuerySet[Table]) -> None:
    """Call inside a transaction that has locked them. With it they all cease to be anybody's.

    The latest go at once. The rest lose their links and names, and go when it has been committed.
    """
    latest = list(tables.order_by("-changed_at").values_list("pk", flat=True)[:TABLES_AT_A_TIME])
    Table.objects.filter(pk__in=latest).delete()
    if tables.update(token=Concat(Value(ERASED), Cast("pk", CharField())), game=None, host=None):
        Code.objects.filter(table__in=set_aside()).delete()
        Seat.objects.filter(game__table__in=set_aside()).update(player=None, name="", face="")
        transaction.on_commit(_delete_all, robust=True)


def set_aside() -> QuerySet[Table]:
    """Any that a crash has left are pruned."""
    return Table.objects.filter(game=None, token__startswith=ERASED)


@transaction.atomic
def _delete(keys: list[int]) -> None:
    tables = Table.objects.filter(pk__in=keys)
    bulk.lock_rows(tables)
    tables.delete()


def _delete_all() -> None:
    while keys := list(set_aside().values_list("pk", flat=True)[:TABLES_AT_A_TIME]):
        began = time.monotonic()
        _delete(keys)
        connections.give_back()
        # SQLite keeps no queue of writers, so those who wait get in only while it is left free.
        time.sleep(2 * (time.monotonic() - began))
