"""Links that other apps offer at a table, in its menu and at the end of a game."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from games.tables.play.state import Options


class Link(NamedTuple):
    id: str
    """Of its element in the ending."""
    url: str
    label: str


Offer: TypeAlias = Callable[[str, Options, bool], Link | None]

_offers: list[Offer] = []


def add_offer(offer: Offer) -> None:
    """Call in `AppConfig.ready`. `offer(token, options, seated)` gives a link, or None.

    It runs in the reader's language while a board is drawn, so it must not use the database.
    """
    _offers.append(offer)


def links_at(token: str, options: Options, *, seated: bool) -> tuple[Link, ...]:
    return tuple(link for offer in _offers if (link := offer(token, options, seated)))
