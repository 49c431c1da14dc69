"""Whose day it is. A day is open for the 50 hours in which it is today somewhere on Earth."""

from datetime import date, datetime, timedelta
from datetime import timezone as fixed_offset

from django.http import HttpRequest
from django.utils import timezone

from games.players.timezones import begins_at, zone_for

FIRST_DAY = date(2026, 1, 1)
ONE_DAY = timedelta(days=1)
EARLIEST_ZONE = fixed_offset(timedelta(hours=14))
LATEST_ZONE = fixed_offset(timedelta(hours=-12))


def today_for(request: HttpRequest) -> date:
    return timezone.localdate(timezone=zone_for(request))


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def closes_at(day: date) -> datetime:
    return begins_at(day + ONE_DAY, LATEST_ZONE)


def oldest_open_day() -> date:
    return timezone.localdate(timezone=LATEST_ZONE)


def has_begun(day: date) -> bool:
    return day <= timezone.localdate(timezone=EARLIEST_ZONE)


def is_closed(day: date) -> bool:
    return day < oldest_open_day()
