"""A month of one player's results, laid out as a calendar."""

from calendar import Calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from dailydeal.days import FIRST_DAY, ONE_DAY
from games.tables.wording.regions import first_weekday


@dataclass(frozen=True, slots=True)
class Square:
    day: date
    in_month: bool
    has_board: bool
    books: int | None


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    weeks: list[list[Square]]
    earlier: date | None
    later: date | None


def month_of(day: date, results: Mapping[date, int], last_day: date) -> Month:
    """The month of `day`, or the nearest that has deals up to `last_day`."""
    first = min(max(day, FIRST_DAY), last_day).replace(day=1)
    calendar = Calendar(first_weekday())
    weeks = [
        [
            Square(
                each, each.month == first.month, FIRST_DAY <= each <= last_day, results.get(each)
            )
            for each in week
        ]
        for week in calendar.monthdatescalendar(first.year, first.month)
    ]
    following = (first + 31 * ONE_DAY).replace(day=1)
    return Month(
        first,
        weeks,
        earlier=first - ONE_DAY if first > FIRST_DAY else None,
        later=following if following <= last_day else None,
    )
