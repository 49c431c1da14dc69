"""Dates and waits."""

from datetime import date, datetime

from django.utils import dateformat
from django.utils.timesince import TIME_STRINGS, timeuntil
from django.utils.translation import npgettext_lazy, pgettext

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
    if day.year == today.year:
        # Translators: A date in Django's letters: j day, n month's number, M or b short month, F
        # month, Y year. Put a backslash before any other letter from a to z.
        return dateformat.format(day, pgettext("date format", "j M"))
    return dateformat.format(day, pgettext("date format", "j M Y"))


def long_date(day: date) -> str:
    return dateformat.format(day, pgettext("date format", "j F"))


def weekday_letter(day: date) -> str:
    # Translators: A calendar's headings from Monday on: seven, with spaces between them.
    return pgettext("weekday letters", "M T W T F S S").split()[day.weekday()]
