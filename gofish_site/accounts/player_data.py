"""This app stores nothing of its own.

Pruning erases the players whom nobody can come back to.
"""

from games.players.registry import PlayerData, PruneJob, register
from gofish_site.accounts.pruning import remove_players, unseen_players

register(
    "accounts",
    PlayerData(prune=(PruneJob("Players long unseen", unseen_players, remove_players, batch=20),)),
)
