"""Erasing a player. Each app's `player_data.py` says what that does to what it stores."""

from django.db import transaction

from games.players.models import Player
from games.tables.operations.locks import lock_players
from gofish_site.accounts import registrations


@transaction.atomic
def erase(*players: Player) -> None:
    """An account goes only with the last of its players."""
    _lock_with_their_accounts(*players)
    for player in players:
        for app in registrations.in_order():
            app.erase(player)
        Player.objects.filter(pk=player.pk).delete()


@transaction.atomic
def erase_unless_last(player: Player, others: list[Player]) -> bool:
    """Whether it did. Two tabs that each remove one of two players cannot remove both."""
    _lock_with_their_accounts(player, *others)
    if others_remain := Player.objects.filter(pk__in=[each.pk for each in others]).exists():
        erase(player)
    return others_remain


def _lock_with_their_accounts(*players: Player) -> None:
    """So that of an account's last two players, whoever goes second takes it with them."""
    keys = [each.pk for each in players]
    sharing = Player.objects.filter(user__players__in=keys).values_list("pk", flat=True)
    lock_players(*keys, *sharing)
