"""What becomes of a player's keepsakes.

Merging keeps both ponds whole, so someone may then have two of a kind.
A download says how many of each kind they have. Erasing or pruning deletes them, by cascade.
"""

from typing import Any

from games.players.models import Player
from games.players.registry import PlayerData, register
from gofish_site.keepsakes.collecting import collect, owned_by


def merge(source: Player, target: Player) -> None:
    source.keepsakes.filter(game_id__in=target.keepsakes.values("game_id")).update(game_id=None)
    source.keepsakes.update(player=target)


def download(player: Player) -> dict[str, Any]:
    collect(player.pk)
    return {"pond": dict(owned_by(player.pk))}


register("keepsakes", PlayerData(fields=("Keepsake.player",), merge=merge, download=download))
