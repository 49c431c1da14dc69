"""Erasing a player. Each app's `player_data.py` says what that does to what it stores."""

from django.db import transaction

from games.players.models import Player
from games.tables.operations.player_seats import lock_households
from gofish_site.accounts import registrations


@transaction.atomic
def erase(player: Player) -> None:
    """An account goes only with the last of its players."""
    lock_households(player)
    for app in registrations.in_order():
        app.erase(player)
    Player.objects.filter(pk=player.pk).delete()


@transaction.atomic
def erase_unless_last(player: Player) -> bool:
    """Whether it did. Two tabs that each remove one of two players cannot delete the account."""
    [household] = lock_households(player)
    if others_remain := len(household) > 1:
        erase(player)
    return others_remain


@transaction.atomic
def erase_household(player: Player) -> None:
    [household] = lock_households(player)
    for each in household:
        erase(each)
