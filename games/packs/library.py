"""Finding a pack, whoever made it."""

from games.packs import built_in
from games.packs.pack import Pack
from games.players.languages import active_language
from games.players.models import Player


def find(key: str) -> Pack | None:
    """The whole pack as it now stands, which may have more sets than a game uses."""
    return built_in.find(key, active_language())


def offered_to(player: Player | None) -> list[Pack]:
    return built_in.offered(active_language())
