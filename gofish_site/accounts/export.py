"""What a download holds. Each app's `player_data.py` gives its own part."""

from typing import Any

from django.utils import timezone

from games.players.models import Player
from gofish_site.accounts import registrations

FORMAT = 1


def file_of(player: Player) -> dict[str, Any]:
    """Its games are an iterator, which reads them only as they are asked for."""
    file: dict[str, Any] = {"format": FORMAT, "exported_at": timezone.now()}
    for app in registrations.in_order():
        file |= app.download(player)
    return file


def file_of_household(player: Player, household: list[Player]) -> dict[str, Any]:
    """`player`'s own file, with one of the same form inside it for each of the others."""
    others = (file_of(each) for each in household if each != player)
    return file_of(player) | {"other_players": others}
