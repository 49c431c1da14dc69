"""Throwing away an unfinished game against the computer."""

from django.db import transaction
from django.db.models import F, QuerySet

from games.players.models import Player
from games.tables.models import Game, Table
from games.tables.operations.commit import announce
from games.tables.play.kinds import KINDS_WITH_GUESTS


def discardable(player: Player) -> QuerySet[Game]:
    """Not a game with friends, which is theirs too, nor a Daily Deal try, which is the only one."""
    unfinished = Game.objects.filter(seats__player=player, finished_at=None)
    own = unfinished.exclude(table__kind__in=KINDS_WITH_GUESTS)
    return own.exclude(attempt__counted=True)


@transaction.atomic
def discard(player: Player, game_id: int) -> bool:
    """Whether it did. A table that has earlier games keeps them, and shows the last one again."""
    # Under the lock, a last move in another tab has either finished the game or will find it gone.
    tables = Table.objects.filter(pk__in=discardable(player).filter(pk=game_id).values("table"))
    table = tables.select_for_update().first()
    if not table or not discardable(player).filter(pk=game_id).exists():
        return False
    if earlier := table.games.exclude(pk=game_id).order_by("number").last():
        Table.objects.filter(pk=table.pk).update(game=earlier, version=F("version") + 1)
        table.games.filter(pk=game_id).delete()
        announce(table.token)
    else:
        table.delete()
    return True
