"""What a day's page shows: plain values, with no cards among them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from dailydeal import days
from dailydeal.deals import MOST_BOOKS, SCORES, deal_for
from dailydeal.leaderboard import Spread
from dailydeal.models import Deal
from games.tables.wording.rules import LEVELS

EMOJI_A_LINE = 7


@dataclass(frozen=True, slots=True)
class Mark:
    level: str
    books: int


@dataclass(frozen=True, slots=True)
class Bar:
    books: int
    players: int
    percent_of_longest: int
    yours: bool
    marks: list[Mark]


@dataclass(frozen=True, slots=True)
class Standing:
    books: int
    slots: list[bool]
    """One for each book in the pack: whether it is yours."""
    place: str
    level_with: int
    percent_beaten: int | None
    share_text: str


def marks_for(day: date) -> list[Mark]:
    """Looking deals an open day, for its first player to have a target, but never a closed one."""
    deal = Deal.objects.filter(day=day).first() if days.is_closed(day) else deal_for(day)
    marks = deal.marks if deal else {}
    return [Mark(str(name), marks[level]) for level, name in LEVELS.items() if level in marks]


def chart(spread: Spread, marks: list[Mark], own_books: int | None) -> list[Bar]:
    """Most books first, like the list. A bar for one player is still long enough to see."""
    longest = max(spread.players)
    return [
        Bar(
            books=books,
            players=(players := spread.players[books]),
            percent_of_longest=max(3, round(100 * players / longest)) if players else 0,
            yours=books == own_books,
            marks=[mark for mark in marks if mark.books == books],
        )
        for books in reversed(SCORES)
    ]


def standing(day: date, books: int, spread: Spread, link: str) -> Standing:
    return Standing(
        books=books,
        slots=[slot < books for slot in range(MOST_BOOKS)],
        place=spread.place_name(books),
        level_with=max(0, spread.players[books] - 1),
        percent_beaten=spread.percent_beaten(books),
        share_text=share_text(day, books, link),
    )


def share_text(day: date, books: int, link: str) -> str:
    """It says how many books and never which, so it spoils nothing."""
    catch = "🐠" * books + "🌊" * (MOST_BOOKS - books)
    lines = (
        _("Go Fish Daily Deal {number}").format(number=days.number_of(day)),
        ngettext("I made {books} book!", "I made {books} books!", books).format(books=books)
        if books
        else _("No books for me this time!"),
        catch[:EMOJI_A_LINE],
        catch[EMOJI_A_LINE:],
        link,
    )
    return "\n".join(lines)


def wait_until(moment: datetime) -> str:
    """Rounded up, so that the last minute is not called "0 minutes"."""
    return timeuntil(moment + timedelta(minutes=1, microseconds=-1))
