"""Deleting games and tables, in transactions short enough for others to play through."""

import time

from django.db import transaction
from django.db.models import CharField, Exists, F, OuterRef, QuerySet, Value
from django.db.models.functions import Cast, Concat

from games.players.models import Player
from games.tables.models import Game, Seat, Table
from games.tables.operations.commit import announce
from games.tables.storage import bulk

TABLES_AT_A_TIME = 100
ERASED = "~"
"""Begins the token of a table that only waits to be deleted. No address can hold it."""


@transaction.atomic
def delete_game(key: int, still_among: QuerySet[Game]) -> bool:
    """Whether it did. A table that has earlier games keeps them, and shows the last one again."""
    game = still_among.filter(pk=key)
    # Under the lock, a last move in another tab has either finished the game or will find it gone.
    table = Table.objects.filter(pk__in=game.values("table")).select_for_update().first()
    if not table or not game.exists():
        return False
    if earlier := table.games.exclude(pk=key).order_by("number").last():
        Table.objects.filter(pk=table.pk).update(game=earlier, version=F("version") + 1)
        table.games.filter(pk=key).delete()
        announce(table.token)
    else:
        table.delete()
    return True


@transaction.atomic
def delete_tables(keys: list[int], still_among: QuerySet[Table]) -> int:
    """Returns how many it deleted."""
    bulk.lock_rows(Table.objects.filter(pk__in=keys))
    return still_among.filter(pk__in=keys).delete()[1].get(Table._meta.label, 0)


def delete_players(players: QuerySet[Player]) -> None:
    """For players who belong to a group. Any seat that they still have becomes nobody's."""
    players.delete()


def erase_unshared_tables(player: Player) -> None:
    """Those at which nobody else has sat. Call it in a transaction, after `lock_players`.

    All lose their links and the player's name now, and one batch is deleted. Deleting thousands
    would hold up every move on SQLite, so the rest go once the transaction is committed.
    """
    own_seats = Seat.objects.filter(player=player)
    people = Seat.objects.filter(game__table=OuterRef("pk"), player__isnull=False)
    unshared = Table.objects.filter(~Exists(people.exclude(player=player)))
    shut = {"token": Concat(Value(ERASED), Cast("pk", CharField())), "game": None, "host": None}
    # Apart, since a database would read every table to find those that are either.
    unshared.filter(pk__in=own_seats.values("game__table")).update(**shut)
    unshared.filter(host=player).update(**shut)
    own_seats.filter(game__table__in=erased_tables()).update(player=None, name="", face="")
    if _delete_a_batch() == TABLES_AT_A_TIME:
        transaction.on_commit(_delete_the_rest, robust=True)


def erased_tables() -> QuerySet[Table]:
    """Those that wait to be deleted. Pruning takes any that a crash has left."""
    return Table.objects.filter(game=None, token__startswith=ERASED)


def _delete_a_batch() -> int:
    """Returns how many it found."""
    if keys := list(erased_tables().values_list("pk", flat=True)[:TABLES_AT_A_TIME]):
        delete_tables(keys, erased_tables())
    return len(keys)


def _delete_the_rest() -> None:
    while True:
        began = time.monotonic()
        if not _delete_a_batch():
            return
        # SQLite keeps no queue of writers, so those who wait get in only while it is left free.
        time.sleep(2 * (time.monotonic() - began))
