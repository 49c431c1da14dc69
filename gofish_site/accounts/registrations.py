"""The order in which apps merge, download, erase and prune. See each one's `player_data.py`."""

from games.players.registry import PlayerData, registered

ORDER = (
    "players",
    # Before tables, so that a class's tables are deleted whole.
    "classes",
    "packs",
    "keepsakes",
    # Before tables, which move or delete the games that its attempts refer to.
    "dailydeal",
    "tables",
    # After tables, since it removes the codes of those that an erasure has shut.
    "lobby",
    "accounts",
    # Last, so that it prunes any family that the pruning of players has left empty.
    "families",
)


def in_order() -> list[PlayerData]:
    """Raises ValueError for an app that has registered and has no place in ORDER."""
    return [registered[label] for label in sorted(registered, key=ORDER.index)]
