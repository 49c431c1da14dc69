"""Dates and waits."""

from datetime import date, datetime

from babel.dates import format_date
from django.utils.timesince import TIME_STRINGS, timeuntil
from django.utils.translation import npgettext_lazy

from games.tables.wording.regions import home_locale, readers_locale

# Django's own have one case only, and a number even where Arabic has a dual.
_UNITS = TIME_STRINGS | {
    # Translators: It fills {wait} and the like: "in 2 days". Give those sentences all one case.
    "day": npgettext_lazy("wait", "%(num)d day", "%(num)d days", "num"),
    "hour": npgettext_lazy("wait", "%(num)d hour", "%(num)d hours", "num"),
    "minute": npgettext_lazy("wait", "%(num)d minute", "%(num)d minutes", "num"),
}


def wait(until: datetime, depth: int = 2) -> str:
    return timeuntil(until, time_strings=_UNITS, depth=depth)  # type: ignore[arg-type]


def short_date(day: date, today: date) -> str:
    return _dated(day, "MMMd" if day.year == today.year else "yMMMd")


def long_date(day: date, today: date | None = None) -> str:
    """With its year, if that is not `today`'s."""
    return full_date(day) if today and today.year != day.year else _dated(day, "MMMMd")


def full_date(day: date) -> str:
    return format_date(day, "long", readers_locale())


def weekday_letter(day: date) -> str:
    return format_date(day, "ccccc", home_locale())


def _dated(day: date, skeleton: str) -> str:
    locale = readers_locale()
    return format_date(day, locale.datetime_skeletons[skeleton], locale)
