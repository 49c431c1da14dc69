"""A forecast of a seat's final lead in books, against which practice questions are judged.

It sees every hand, which takes much of the luck out of the judging. The player being tuned never
consults it.
"""

from typing import TypeAlias

from games.computers.memory import PLACE, Memory
from games.engine.cards import rank_of
from games.engine.game import GameState

Layout: TypeAlias = tuple[int, ...]
"""Where one rank's cards are and who has shown them, with roughly how big the pond is."""
Critic: TypeAlias = dict[Layout, float]
"""What a rank in each layout adds to the lead."""

POND_BAND = 6


def lead(game: GameState, seat: int) -> float:
    """The seat's books, less the mean of the others'."""
    own = len(game.books[seat])
    return own - (sum(map(len, game.books)) - own) / (len(game.books) - 1)


def layouts(game: GameState, seat: int, memory: Memory) -> list[Layout]:
    """One for each rank still in play."""
    hands = []
    for hand, shown in zip(game.hands, memory.shown, strict=True):
        holdings = [-1 if count else 0 for count in shown]
        for card in hand:
            holdings[PLACE[rank_of(card)]] += 2
        hands.append(holdings)
    own, pond = hands.pop(seat), -(-len(game.pond) // POND_BAND)
    ranks = zip(memory.unbooked, own, zip(*hands, strict=True), strict=True)
    return [(pond, left, mine, *sorted(theirs)) for left, mine, theirs in ranks if left]
