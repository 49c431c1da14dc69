"""Cards are the strings of a game record: a rank, then a suit, as in "10H"."""

from collections.abc import Iterable
from typing import TypeAlias

Rank: TypeAlias = str
Card: TypeAlias = str
Face: TypeAlias = str
"""What a question names: a rank, or under "Ask for one card" one card that stands for a face."""

RANKS: tuple[Rank, ...] = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")


def rank_of(card: Card) -> Rank:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def pack_of(ranks: Iterable[Rank]) -> tuple[Card, ...]:
    return tuple(rank + suit for rank in ranks for suit in SUITS)


_PLACE = {card: place for place, card in enumerate(pack_of(RANKS))}
RANK_OF_FACE: dict[Face, Rank] = {card: rank_of(card) for card in _PLACE} | {r: r for r in RANKS}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Ace to king, and by suit within a rank."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))
