"""The one order in which rows are locked, so that no two changes can each wait for the other.

1. Groups of people who share tables, such as families.
2. Tables. A group is always locked with all of its tables.
3. Players.

Each kind is locked in the order of its keys. A change may skip a kind, but never goes back to one.
It checks people's rights after it has its locks, since they may have changed while it waited.
"""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db import connection, transaction
from django.db.models import QuerySet

from games.players.models import Player
from games.players.viewer import Viewer
from games.tables import access
from games.tables.models import Seat, SeatRequest, Table
from games.tables.storage import store


class Groups(NamedTuple):
    rows: QuerySet[Any]
    table_keys: QuerySet[Any, Any]


_finders: list[Callable[[Collection[int]], Groups]] = []


def add_groups(find: Callable[[Collection[int]], Groups]) -> None:
    """Call in `AppConfig.ready`. `find` gives the groups that a change to some players touches."""
    _finders.append(find)


@contextmanager
def admitted(token: str, viewer: Viewer) -> Iterator[None]:
    """A transaction in which `viewer` cannot lose the right to a table. Raises TableClosedError."""
    with transaction.atomic():
        store.lock(token)
        access.check(token, viewer)
        yield


def lock_players(*players: int) -> None:
    """With their groups and tables. On SQLite a transaction already runs alone."""
    groups = [find(players) for find in _finders]
    tables = Seat.objects.filter(player__in=players).values("game__table")
    tables = tables.union(
        SeatRequest.objects.filter(player__in=players).values("game__table"),
        Table.objects.filter(host__in=players).values("pk"),
        *(each.table_keys for each in groups),
    )
    kinds = [
        # A game's last move adds to its group's score while it holds the table.
        *((each.rows, True) for each in groups),
        (Table.objects.filter(pk__in=tables), False),
        (Player.objects.filter(pk__in=players), False),
    ]
    while connection.features.has_select_for_update:
        with transaction.atomic():
            held = [(rows, _keys(rows.select_for_update(no_key=weak))) for rows, weak in kinds]
            if all(_keys(rows) <= keys for rows, keys in held):
                return
            # They joined or sat down somewhere meanwhile. Rolling back lets go of every lock.
            transaction.set_rollback(True)


def _keys(rows: QuerySet[Any]) -> set[int]:
    return set(rows.order_by("pk").values_list("pk", flat=True))
