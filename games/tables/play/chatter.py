"""What has just been said at a table, beside the game. It decides nothing."""

from typing import NamedTuple

from games.tables.play.seating import Happening


class Reaction(NamedTuple):
    kind: str
    id: int


class NewsItem(NamedTuple):
    id: str
    at: float
    what: Happening
    player_id: int | None
    name: str
    name_key: str


class Chatter(NamedTuple):
    reactions: dict[int, Reaction]
    """By seat number."""
    answered: dict[int, int]
    """By seat number, the last step of this game that each person has answered for themselves."""
    news: tuple[NewsItem, ...]
    rematch_wanted: bool
    """Someone tapped "Play again" while another was missing."""
