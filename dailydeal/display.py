"""What a day's page shows: plain values, with no cards among them."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.utils import timezone
from django.utils.translation import get_language_bidi, ngettext
from django.utils.translation import gettext as _

from dailydeal import days
from dailydeal.deals import SCORES, deal_for
from dailydeal.leaderboard import Spread
from dailydeal.models import Deal
from games.tables.wording.times import wait


@dataclass(frozen=True, slots=True)
class Bar:
    books: int
    players: int
    percent_of_longest: int
    yours: bool
    is_par: bool


@dataclass(frozen=True, slots=True)
class Standing:
    books: int
    spread: Spread
    share_text: str

    @property
    def fish(self) -> range:
        """One for each book, to draw where its creature is not known."""
        return range(self.books)

    @property
    def place(self) -> str:
        return self.spread.place_name(self.books)

    @property
    def level_with(self) -> int:
        return max(0, self.spread.players[self.books] - 1)


def deal_shown(day: date) -> Deal | None:
    """Looking deals an open day, for its first player to have a target, but never a closed one."""
    return Deal.objects.filter(day=day).first() if days.is_closed(day) else deal_for(day)


def chart(spread: Spread, par: int | None, own_books: int | None) -> list[Bar]:
    """From the best result to the least. A bar for one player is still long enough to see."""
    longest = max(spread.players)
    made = [books for books in SCORES if spread.players[books]]
    return [
        Bar(
            books=books,
            players=(players := spread.players[books]),
            percent_of_longest=max(3, round(100 * players / longest)) if players else 0,
            yours=books == own_books,
            is_par=books == par,
        )
        for books in reversed(SCORES)
        if made and made[0] <= books <= made[-1]
    ]


def share_text(
    day: date, books: int, link: str, par: int | None, skill: int | None, marks: str = ""
) -> str:
    """It says how many books and never which, so it spoils nothing."""
    made = ngettext("I made {books} book!", "I made {books} books!", books).format(books=books)
    figures = (
        "" if par is None else _("Target {par}").format(par=par),
        "" if skill is None else _("Skill {skill} of 100").format(skill=skill),
    )
    lines = (
        _("Go Fish Daily Deal {number}").format(number=days.number_of(day)),
        "🎣" + "🐠" * books,
        made if books else _("0 books: the fish were shy!"),
        marks,
        " · ".join(filter(None, figures)),
    )
    # A message takes each line's direction from its first letter, which may be a Latin one.
    mark = "\u200f" if get_language_bidi() else ""
    return "\n".join(filter(None, [*(line and mark + line for line in lines), link]))


def wait_until(moment: datetime) -> str:
    """Rounded up, so that the last minute is not called "0 minutes"."""
    hours = (moment - timezone.now()) / timedelta(hours=1)
    # Minutes matter only near the end.
    depth = 1 if 3 <= hours < 23 else 2
    return wait(moment + timedelta(minutes=1, microseconds=-1), depth=depth)
