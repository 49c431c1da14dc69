"""What came of a question. The coach tells it apart from the mark, since much of it is luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from games.engine.events import Asked, Booked, DrewLucky, Event


@dataclass(frozen=True, slots=True)
class Outcome:
    hit: bool
    fished: bool
    """It missed, and the draw was the card asked for."""
    made_book: bool
    """With the cards that were handed over."""
    taken_at: int | None
    """Where in the log the rank was next taken from the asker, unless it had made a book first."""


def outcome_of(log: Sequence[Event], place: int) -> Outcome:
    """Of the question at `place` in the log."""
    asked = log[place]
    assert isinstance(asked, Asked)
    following = next(iter(log[place + 1 : place + 2]), None)
    fished, made_book = isinstance(following, DrewLucky), isinstance(following, Booked)
    taken_at = None
    for later, event in islice(enumerate(log), place + 1, None):
        match event:
            case Booked(asked.seat, asked.rank):
                break
            case Asked(target=asked.seat) if event.given and event.rank == asked.rank:
                taken_at = later
                break
    return Outcome(bool(asked.given), fished, made_book, taken_at)
