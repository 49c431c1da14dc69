"""What becomes of the packs that a player made.

Merging moves them all, and their links stay good. Nothing is dropped to meet the limit on packs.
A download has each one whole.
Erasing or pruning the player deletes them, by cascade. Other people keep their own copies, and the
cards of the games that they played.
"""

from typing import Any

from games.players.models import Player
from games.players.registry import PlayerData, register

DOWNLOADED = ("title", "language", "sets", "question", "yes", "no", "created_at")


def merge(source: Player, target: Player) -> None:
    source.packs.update(maker=target)


def download(player: Player) -> dict[str, Any]:
    return {
        "packs": [
            {"link": each.url} | {field: getattr(each, field) for field in DOWNLOADED}
            for each in player.packs.order_by("pk")
        ]
    }


register("packs", PlayerData(fields=("OwnPack.maker",), merge=merge, download=download))
