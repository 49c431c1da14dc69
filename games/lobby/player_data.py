"""What becomes of codes and waiting rooms. A code names no player, and goes with its table.

Erasing removes the codes of the player's own tables.
Pruning removes tables that were never started, and any that an interrupted erasure has left.
"""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.lobby.models import Code
from games.players.models import Player
from games.players.registry import PlayerData, PruneJob, register
from games.tables.models import Game, Table
from games.tables.operations import delete
from games.tables.play.kinds import KINDS_WITH_A_LOBBY

UNSTARTED_TABLE_KEPT = timedelta(days=7)


def erase(player: Player) -> None:
    Code.objects.filter(table__in=delete.erased_tables()).delete()


def _unstarted_tables() -> QuerySet[Table]:
    """A rematch's waiting room is not one: its table holds the earlier games."""
    since = timezone.now() - UNSTARTED_TABLE_KEPT
    dealt = Game.objects.filter(table=OuterRef("pk"), started_at__isnull=False)
    quiet = Table.objects.filter(~Exists(dealt), kind__in=KINDS_WITH_A_LOBBY, changed_at__lt=since)
    return quiet.exclude(code__opened_at__gte=since) | delete.erased_tables()


def _remove_tables(keys: list[int]) -> int:
    return delete.delete_tables(keys, still_among=_unstarted_tables())


register(
    "lobby",
    PlayerData(
        erase=erase,
        prune=(
            PruneJob(
                "Tables never started", _unstarted_tables, _remove_tables, delete.TABLES_AT_A_TIME
            ),
        ),
    ),
)
