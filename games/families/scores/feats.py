"""What each seat did in a finished game that might be a family's record."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TypeAlias

from games.engine.cards import Card, Rank, rank_of
from games.engine.events import Drew, DrewLucky, Reason
from games.engine.view import View


class Feat(StrEnum):
    BOOKS = "books"
    PAIRS = "pairs"
    """Apart from books, which are twice as hard to make."""
    LUCK = "luck"
    """The longest odds at which the rank asked for was fished: 19 is one chance in 19."""
    TRIPS = "trips"
    """Times sent to the pond. Missing helps, so the smallest player has the best chance."""


Feats: TypeAlias = dict[str, tuple[int, Rank]]
"""By kind, its size and the rank that it was about, if any."""


def feats_in(end: View, deck: Sequence[Card], *, ordinary_cards: bool = True) -> list[Feats]:
    """For each seat. Nothing of size 0 is listed.

    A lucky catch is shown as its creature, so it counts only with the ordinary cards.
    """
    draws = [event for event in end.log if isinstance(event, Drew | DrewLucky)]
    pond = deck[end.rules.hand_size(end.seats) * end.seats :]
    trips, luck = [0] * end.seats, [(0, "")] * end.seats
    for draw in draws:
        if isinstance(draw, DrewLucky) and ordinary_cards:
            face = end.rules.face_of(draw.card)
            odds = round(len(pond) / sum(end.rules.face_of(card) == face for card in pond))
            if odds > max(luck[draw.seat][0], 1):
                luck[draw.seat] = odds, rank_of(draw.card)
        trips[draw.seat] += isinstance(draw, DrewLucky) or draw.reason is Reason.GO_FISH
        pond = pond[draw.count if isinstance(draw, Drew) else 1 :]
    made = Feat.PAIRS if end.rules.pairs else Feat.BOOKS
    every = (
        {made: (len(books), ""), Feat.LUCK: luck[seat], Feat.TRIPS: (trips[seat], "")}
        for seat, books in enumerate(end.books)
    )
    return [{kind.value: feat for kind, feat in each.items() if feat[0]} for each in every]
