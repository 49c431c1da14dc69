"""A game between two computers with open hands, as frames to step through.

It follows from a seed and is never stored. It has no table, so it can show nothing of a real game.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, pairwise
from random import Random

from games.computers.levels import LEVELS, next_move
from games.engine.cards import Card, Rank, in_order, rank_of
from games.engine.events import Asked, Booked, DrewLucky, Event
from games.engine.game import GameState, deal
from games.engine.rules import Rules

SEATS = 2
OPENING = 8
"""Moves, in which a good deal shows each rule."""
DEALS_TRIED = 40


@dataclass(frozen=True, slots=True)
class Frame:
    """What one tap shows. A book that is made but not yet shown is still in its hand."""

    kind: str
    """deal, question, answer, draw, book or end."""
    game: GameState
    told: int
    """How many events of the game's log have been shown."""
    event: Event | None = None
    lit: tuple[Card, ...] = ()

    def hand(self, seat: int) -> tuple[Card, ...]:
        to_lay = (card for book in self._books_to_come(seat) for card in book.cards)
        return in_order((*self.game.hands[seat], *to_lay))

    def books(self, seat: int) -> tuple[Rank, ...]:
        made = self.game.books[seat]
        return made[: len(made) - len(self._books_to_come(seat))]

    def _books_to_come(self, seat: int) -> list[Booked]:
        later = self.game.log[self.told :]
        return [event for event in later if isinstance(event, Booked) and event.seat == seat]


def frames(rules: Rules, seed: int) -> Iterator[Frame]:
    game = dealt = _good_deal(rules, seed)
    yield Frame("deal", dealt, 0)
    yield from _books(dealt, 0)
    for before, game in pairwise(_played(dealt)):
        told = len(before.log)
        event = game.log[told]
        if isinstance(event, Asked):
            held = tuple(card for card in before.hands[event.seat] if rank_of(card) == event.rank)
            yield Frame("question", before, told, event, held)
            yield Frame("answer", game, told + 1, event, event.given)
        else:
            drawn = before.pond[: len(before.pond) - len(game.pond)]
            yield Frame("draw", game, told + 1, event, drawn)
        yield from _books(game, told + 1)
    yield Frame("end", game, len(game.log))


def _books(game: GameState, start: int) -> Iterator[Frame]:
    for told, event in enumerate(game.log[start:], start + 1):
        assert isinstance(event, Booked)
        yield Frame("book", game, told, event, event.cards)


def _played(game: GameState) -> Iterator[GameState]:
    yield game
    while game.turn is not None:
        game = game.play(next_move(LEVELS["normal"], game.view(game.turn), "demonstration"))
        yield game


@lru_cache(maxsize=64)
def _good_deal(rules: Rules, seed: int) -> GameState:
    return max(islice(_deals(rules, Random(seed)), DEALS_TRIED), key=_merit)


def _deals(rules: Rules, chance: Random) -> Iterator[GameState]:
    """Those in which the two hands have a book between them."""
    while True:
        deck = rules.shuffled_pack(chance)
        held = Counter(map(rank_of, deck[: SEATS * rules.hand_size(SEATS)]))
        if max(held.values()) >= rules.book_size:
            yield deal(deck, SEATS, rules)


def _merit(dealt: GameState) -> tuple[bool, bool, bool, int, bool]:
    """It should open with a catch, and soon show a miss and a book. Dealt books only confuse."""
    *_, later = islice(_played(dealt), OPENING + 1)
    events = later.log[len(dealt.log) :]
    caught = [bool(event.given) for event in events if isinstance(event, Asked)]
    return (
        caught[:1] == [True],
        False in caught[:3],
        any(isinstance(event, Booked) for event in events),
        -len(dealt.log),
        any(isinstance(event, DrewLucky) for event in events),
    )
