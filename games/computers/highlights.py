"""The questions of a finished game that one seat will want to hear about again."""

from collections.abc import Collection, Container, Iterator
from dataclasses import dataclass
from math import inf

from games.computers.review import Moment
from games.computers.skill import Judgement
from games.engine.cards import Rank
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

    number: int | None
    """Of the latest question by then, if one had been asked."""
    booked: Booked
    place: int
    """In the log."""


def best_catch(end: View, own_numbers: Collection[int]) -> Haul | None:
    return max((c for c in _catches(end) if c.number in own_numbers), key=_size, default=None)


def losses(end: View, own_numbers: Container[int]) -> list[Haul]:
    """The catches that took cards from the viewer's hand for good."""
    kept = {
        card
        for event in end.log
        if isinstance(event, Booked) and event.seat == end.seat
        for card in event.cards
    }
    return [
        catch
        for catch in _catches(end)
        if catch.number in own_numbers
        and catch.asked.target == end.seat
        and not kept.issuperset(catch.asked.given)
    ]


def worst_loss(end: View, own_numbers: Container[int], besides: Rank = "") -> Haul | None:
    """The biggest that got away. The turning point only if it is the one."""
    told, gone = turning_point(end).number, _gone_from(end, besides)
    lost = (c for c in losses(end, own_numbers) if c.number >= gone.get(c.asked.rank, inf))
    return max(lost, key=lambda catch: (catch.number != told, _size(catch)), default=None)


def worst_miss(end: View, marks: Collection[Judgement], besides: Rank = "") -> Moment | None:
    """Of the missed sure catches that got away, the one that cost most skill."""
    gone = _gone_from(end, besides)
    missed = [
        (mark.weight * mark.loss, moment)
        for mark in marks
        if (moment := mark.missed) and moment.number >= gone.get(moment.better.rank, inf)
    ]
    return max(missed, key=lambda each: each[0])[1] if missed else None


def turning_point(end: View) -> TurningPoint:
    """`end` is of a finished game."""
    books, questions, points = [0] * end.seats, 0, []
    for place, event in enumerate(end.log):
        questions += isinstance(event, Asked)
        if isinstance(event, Booked):
            rivals = max(count for seat, count in enumerate(books) if seat != event.seat)
            decides = books[event.seat] <= rivals or len(end.winners) > 1
            if event.seat in end.winners and decides:
                points.append(TurningPoint(questions - 1 if questions else None, event, place))
            books[event.seat] += 1
    return points[-1]


def _gone_from(end: View, besides: Rank) -> dict[Rank, int]:
    """Each rank of which the viewer made no book, and the question after their last catch of it."""
    assert end.seat is not None
    after = {c.asked.rank: c.number + 1 for c in _catches(end) if c.asked.seat == end.seat}
    ranks = set(end.rules.ranks_in_play) - {besides, *end.books[end.seat]}
    return {rank: after.get(rank, 0) for rank in ranks}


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
