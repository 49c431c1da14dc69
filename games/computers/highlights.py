"""The questions of a finished game that one seat will want to hear about again."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from games.computers.review import Moment
from games.computers.skill import Judgement
from games.engine.events import Asked, Booked, DrewLucky
from games.engine.view import View


@dataclass(frozen=True, slots=True)
class Haul:
    """A question that brought the rank asked for, from a hand or from the pond."""

    number: int
    """Counted from 0 among all the game's questions."""
    asked: Asked
    made_book: bool


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """The book that put the winner ahead for good or, in a shared win, drew the last one level."""

    number: int
    """Of the latest question by then, or 0."""
    booked: Booked


def best_catch(end: View, own_numbers: Collection[int]) -> Haul | None:
    return max((c for c in _catches(end) if c.number in own_numbers), key=_size, default=None)


def worst_loss(end: View) -> Haul | None:
    """The biggest catch taken from the viewer's hand. The turning point only if it is the one."""
    told = turning_point(end).number
    losses = (c for c in _catches(end) if c.asked.target == end.seat and c.asked.given)
    return max(losses, key=lambda catch: (catch.number != told, _size(catch)), default=None)


def worst_miss(marks: Collection[Judgement]) -> Moment | None:
    """The missed sure catch that cost most skill."""
    missed = (mark for mark in marks if mark.missed)
    worst = max(missed, key=lambda mark: mark.weight * mark.loss, default=None)
    return worst.missed if worst else None


def turning_point(end: View) -> TurningPoint:
    """`end` is of a finished game."""
    books, questions, points = [0] * end.seats, 0, []
    for event in end.log:
        questions += isinstance(event, Asked)
        if isinstance(event, Booked):
            rivals = max(count for seat, count in enumerate(books) if seat != event.seat)
            decides = books[event.seat] <= rivals or len(end.winners) > 1
            if event.seat in end.winners and decides:
                points.append(TurningPoint(max(questions - 1, 0), event))
            books[event.seat] += 1
    return points[-1]


def _catches(end: View) -> Iterator[Haul]:
    places = (place for place, event in enumerate(end.log) if isinstance(event, Asked))
    for number, (place, asked) in enumerate(zip(places, end.questions, strict=True)):
        after = end.log[place + 1 : place + 3]
        lucky = bool(after) and isinstance(after[0], DrewLucky)
        if asked.given or lucky:
            outcome = after[1:] if lucky else after[:1]
            yield Haul(number, asked, any(isinstance(each, Booked) for each in outcome))


def _size(catch: Haul) -> tuple[int, int]:
    """A book is worth two cards. Of equals, the later mattered more."""
    return len(catch.asked.given) + 2 * catch.made_book, catch.number
